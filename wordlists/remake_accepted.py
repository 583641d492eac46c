"""Remake accepted.txt for Spanish, French and German. README.md says where the sources are."""

import argparse
import json
import os
import re
import subprocess
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import yaml
from wordfreq import get_frequency_dict

HERE = Path(__file__).parent
LEFT_OUT = ("blocked/never-on-board.txt", "blocked/never-accepted.txt", "not-words.txt")
SHORTEST, LONGEST = 3, 8

# A rare word of up to four letters is mostly a name or a symbol that happens to be in a dictionary.
SHORT = 4
RAREST_SHORT = 1e-7
# Added to a word in use, so that a form is not refused only because few have written it.
ENDINGS = {
    "es": "s es n d r mos ba bas ban da do ndo ste ron á ás án é ía",
    "fr": "s x e es r z nt ra rai a as ai ais ait i is it ez ons",
    "de": "e em en er es m n r s st t",
}
ONE_SYLLABLE = re.compile("[^aeiouyäöü]*[aeiouäöü]+[^aeiouyäöü]+")
RAREST_COMPOUND = 1.5e-7
DEGREES = ("er", "st", "est")
CASES = ("", "e", "em", "en", "er", "es")
# Most German compounds that end so are surnames or towns.
NAME_END = re.compile("(mann|berg|burg|dorf|heim|bach|feld|furt|stein|land|wald|beck|hardt|rich)s?")

Spellings = Callable[[set[str]], Iterable[str]]
"""Given case-folded candidates, the true spellings of those that a source knows."""


def hunspell_spellings(folders: list[Path], candidates: set[str]) -> list[str]:
    """Names drop out, since Hunspell wants their capital."""
    dictionaries = ",".join(str(folder / "index") for folder in folders)
    return subprocess.run(
        ["hunspell", "-G", "-i", "utf-8", "-d", dictionaries, "-p", os.devnull],
        input="\n".join(candidates),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
    ).stdout.split()


def table_forms(file: Path) -> tuple[set[str], set[str]]:
    """The headwords of a German table of inflections, and all its forms, case-folded."""
    text = file.read_text(encoding="utf-8")
    heads = set(json.loads(text))
    forms = heads.union(re.findall(r'"(\w+)"(?!:)', text))
    forms |= {prefix + verb for verb, prefix in re.findall(r'"\d":\["(\w+)","(\w+)"]', text)}
    # A capital after the first letter marks an abbreviation.
    words = {form for form in forms if form[1:].islower()}
    return set(map(str.casefold, heads & words)), set(map(str.casefold, words))


def german_spellings(noun_file: Path, verb_file: Path, adjective_file: Path) -> Spellings:
    """The tables lack comparatives, short imperatives, long genitives and most compounds."""
    nouns, noun_forms = table_forms(noun_file)
    verbs, verb_forms = table_forms(verb_file)
    adjectives, adjective_forms = table_forms(adjective_file)
    stems = {verb.removesuffix("en") for verb in verbs}
    guesses = {noun + "es" for noun in nouns if ONE_SYLLABLE.fullmatch(noun)}
    guesses |= {word + degree + case for word in adjectives for degree in DEGREES for case in CASES}
    starts = {word for word in nouns | stems | adjectives if len(word) >= SHORTEST}
    ends = {word for word in noun_forms if len(word) >= SHORT and not NAME_END.fullmatch(word)}
    used = {
        word
        for word, share in get_frequency_dict("de", "large").items()
        if word in guesses
        or (
            share >= RAREST_COMPOUND
            and any(word[:cut] in starts and word[cut:] in ends for cut in range(len(word)))
        )
    }
    return (noun_forms | verb_forms | adjective_forms | stems | used).intersection


def read_list(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def used_words(code: str, spellings: Spellings, playable: Callable[[str], bool]) -> set[str]:
    """The source's words that people use, and their regular inflections."""
    frequency = get_frequency_dict(code, "large")
    common = {
        word
        for word, share in frequency.items()
        if (len(word) > SHORT or share >= RAREST_SHORT) and playable(word)
    }
    words = set(spellings(common))
    inflected = {word + ending for word in words for ending in ENDINGS[code].split()}
    return words.union(spellings(set(filter(playable, inflected - common))))


def remake(code: str, spellings: Spellings) -> None:
    folder = HERE / code
    language = yaml.safe_load((folder / "language.yaml").read_text(encoding="utf-8"))
    plain, alphabet = str.maketrans(language["plain"]), set(language["alphabet"])

    def playable(word: str) -> bool:
        tiles = word.translate(plain)
        return SHORTEST <= len(tiles) <= LONGEST and alphabet.issuperset(tiles)

    words = used_words(code, spellings, playable).union(read_list(folder / "more-words.txt"))
    accepted = {word.translate(plain) for word in words if playable(word)}
    accepted -= {word.translate(plain) for name in LEFT_OUT for word in read_list(folder / name)}
    header = "# Bonus words. Made by remake_accepted.py; their licence is in licences/."
    text = "\n".join([header, *sorted(accepted), ""])
    (folder / "accepted.txt").write_text(text, encoding="utf-8", newline="\n")
    print(f"{code}: {len(accepted)} accepted words")


def main() -> None:
    parser = argparse.ArgumentParser(description="Rewrite accepted.txt for each language named.")
    for code in ("es", "fr"):
        parser.add_argument(
            f"--{code}", type=Path, nargs="+", metavar="DIR", help="holds index.aff and index.dic"
        )
    parser.add_argument(
        "--de", type=Path, nargs=3, metavar=("NOUNS", "VERBS", "ADJECTIVES"), help="JSON tables"
    )
    options = parser.parse_args()
    if not any(vars(options).values()):
        parser.error("name a source with --es, --fr or --de")
    if options.es:
        remake("es", partial(hunspell_spellings, options.es))
    if options.fr:
        remake("fr", partial(hunspell_spellings, options.fr))
    if options.de:
        remake("de", german_spellings(*options.de))


if __name__ == "__main__":
    main()
