"""Spells out the words that an entry such as `sudden(ly)` or `carry(-ed, -ing)` stands for."""

import re
from collections.abc import Iterator
from itertools import product

from numword import wordlists
from numword.practice.entries import Entry, Remark, skipped

_OR = "\0"
"""Stands between endings, where a comma or a slash would be taken to part two entries."""
_ENGLISH = r"(?:e?s|ed|ing|(?:al)?ly)"
_LOOSE = re.compile(rf" (?=\((?:-\w+(?:[,/] ?-?\w+)*|e|{_ENGLISH})\))")
_SLASHED = re.compile(rf"(?<=\w)/({_ENGLISH}(?:/{_ENGLISH})*)(?![\w/])")
_SEVERAL = re.compile(r"(?<=\w)\(([-\w]+(?:[,/] ?[-\w]+)+)\)")
_OPTIONAL = re.compile(r"\(([^()]*)\)")
_MOST_OPTIONAL = 3
_MOST_ENDINGS = 6


def with_endings_attached(text: str) -> str:
    """A line in which `jump (-ed, -ing)` and `jump/ed/ing` can no longer be taken apart."""
    text = _SLASHED.sub(r"(\1)", _LOOSE.sub("", text))
    return _SEVERAL.sub(lambda found: f"({re.sub('[,/] ?', _OR, found[1])})", text)


def forms_of(entry: Entry, language: str) -> Iterator[Entry | Remark]:
    """Each form. A made-up spelling must not reach a spelling test, so English ones are checked."""
    parts = _OPTIONAL.split(entry.text)
    if len(parts) > 2 * _MOST_OPTIONAL + 1 or entry.text.count(_OR) >= _MOST_ENDINGS:
        yield Entry(entry.line, entry.text.replace(_OR, "/"))
        return
    choices = [
        ["", *(ending.removeprefix("-") for ending in part.split(_OR))] if index % 2 else [part]
        for index, part in enumerate(parts)
    ]
    checked = len(parts) == 3 and parts[0] and not parts[2] and language.partition("-")[0] == "en"
    for chosen in product(*choices):
        form = "".join(chosen).strip()
        if spelling := _in_english(chosen[0], chosen[1]) if checked else form:
            yield Entry(entry.line, spelling)
        elif form:
            yield skipped(Entry(entry.line, form), "it seems to be no word. Write it in full")


def _in_english(stem: str, ending: str) -> str | None:
    """The word that a stem and an ending make, if there is one."""
    from wordfreq import word_frequency  # slow to import, and few lists have endings

    plain = stem + ending
    if not ending or plain.upper() in wordlists.accepted() or not word_frequency(stem, "en"):
        return plain
    joins = [plain]
    if stem[-1] in "eyEY":  # make, making; baby, babies; happy, happiness
        joins += [stem[:-1] + ending, stem[:-1] + ("I" if stem.isupper() else "i") + ending]
    elif ending[0] in "aeiouyAEIOUY":  # run, running
        joins.append(stem + stem[-1] + ending)
    # The dictionary has only short words, and wordfreq knows misspellings too: the commonest wins.
    frequency, commonest = max((word_frequency(word, "en"), word) for word in joins)
    return commonest if frequency else None
