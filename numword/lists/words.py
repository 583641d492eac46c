"""Makes words of a list's entries. Each becomes a word, or is reported with its line."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from numword.contract.limits import MAX_CHAIN
from numword.lexicon.spelling import letters_of, lower
from numword.lexicon.words import Lexicon
from numword.lists.clues import as_typed, with_clue
from numword.lists.endings import forms_of
from numword.lists.entries import Entry, Listing, Remark, Word, WordList, quoted, skipped
from numword.lists.questions import is_answer
from numword.lists.reader import MAX_WORDS, refuse_over


def language_of(listings: Iterable[Listing], usual: str) -> str:
    """Turkish if its own letters occur, since its capitals differ. Else the usual language."""
    entries = (entry for listing in listings for entry in listing.entries)
    return "tr" if any(re.search("[ıİğĞ]", entry.text) for entry in entries) else usual


def words_of(
    listing: Listing,
    name: str,
    language: str,
    lexicon: Lexicon,
    *,
    literal: bool = False,
    clues: bool = False,
    longest: int = MAX_CHAIN,
) -> WordList:
    """The words of all sections together. Endings are spelt out, unless the list is `literal`.

    With `clues`, each needs a meaning to be asked by, and may be a number.
    """
    entries = listing.entries
    forms = [f for e in entries for f in ([e] if literal else forms_of(e, language, lexicon))]
    if clues:
        forms = [
            c for form in forms for c in (with_clue(form) if isinstance(form, Entry) else [form])
        ]
    judged = list(
        _judge((form for form in forms if isinstance(form, Entry)), language, longest, clues=clues)
    )
    words = [item for item in judged if isinstance(item, Word)]
    refuse_over(MAX_WORDS, words, name)
    remarks = [item for item in (*forms, *judged) if isinstance(item, Remark)]
    unused = () if clues else _meanings(listing)
    return WordList(tuple(words), (*listing.remarks, *unused, *remarks), language)


def sameness(word: Word, language: str) -> tuple[str, str]:
    """What two entries share if one repeats the other. `its` and `it's` differ; `Its` does not."""
    if is_answer(word):
        return word.letters, word.meaning
    return word.letters, lower(word.text, language).replace("’", "'").casefold()


def _meanings(listing: Listing) -> Iterator[Remark]:
    if meanings := list(
        dict.fromkeys(
            (e.line, e.meaning) for e in listing.entries if e.meaning and not is_answer(e)
        )
    ):
        line, first = meanings[0]
        more = f", and {len(meanings) - 1:,} more" if meanings[1:] else ""
        yield Remark(line, f"left out the meaning {quoted(first)}{more}. See --ask clue.")


def _judge(
    entries: Iterable[Entry], language: str, longest: int, *, clues: bool
) -> Iterator[Word | Remark]:
    seen: dict[tuple[str, str], Word] = {}
    for entry in entries:
        word = Word(entry.line, entry.text, letters_of(entry.text, language), meaning=entry.meaning)
        if reason := _objection_to(word, longest, clues=clues):
            yield skipped(as_typed(entry), reason)
            continue
        first = seen.setdefault(key := sameness(word, language), word)
        if first is not word:
            yield skipped(as_typed(entry), f"it is already on line {first.line}")
            # Which spelling is shown must not depend on the order of the list.
            seen[key] = replace(first, text=max(first.text, entry.text))
    yield from seen.values()


def _objection_to(word: Word, longest: int, *, clues: bool) -> str | None:
    if not is_answer(word):
        return (
            "it is only an ending"
            if word.text.startswith("-")
            else objection(word.letters, longest)
        )
    if not clues:
        return "it is a question. To ask it, add --ask clue"
    return f"a chain holds {MAX_CHAIN} digits" if len(word.letters) > MAX_CHAIN else None


SHORTEST = 2


def objection(letters: str, longest: int = MAX_CHAIN) -> str | None:
    """Why these letters cannot be a target, if they cannot."""
    if stray := next((char for char in letters if not char.isalpha()), None):
        return "it has a digit" if stray.isdigit() else f"`{stray}` is not a letter"
    if len(letters) < SHORTEST:
        return f"a word needs at least {SHORTEST} letters"
    if len(letters) > longest:
        return f"it has {len(letters):,} letters, and a chain holds {longest}"
    return None
