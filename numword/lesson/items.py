"""Makes items of a section's entries. Each is used whole, or reported whole."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction

from numword.findings import Cause, Finding
from numword.lesson.endings import forms_of
from numword.lesson.model import ASKS, Entry, Item, Question, Remark, Word, skipped
from numword.lesson.signs import NUMBER
from numword.lexicon.spelling import letters_of, lower, tidy
from numword.lexicon.words import Lexicon

_SHORTEST = 2
_SIGNS = str.maketrans("−–×xX·÷:", "--****//", " ")
_ARITHMETIC = re.compile(r"[0-9]{1,9}(?:[-+*/][0-9]{1,9})+")
_BLANK = re.compile(r"[_□☐]|(?<!\w)\?(?!$)|[-+−×÷] ?\?")


def items_of(
    entries: Iterable[Entry], language: str, lexicon: Lexicon, *, literal: bool
) -> list[Item | Remark]:
    """Endings are spelt out, unless the list is `literal`, and a repeat is reported."""
    made = [each for e in entries for each in _items(e, language, lexicon, literal=literal)]
    seen: dict[object, Item] = {}
    for index, item in enumerate(made):
        if isinstance(item, Remark):
            continue
        if (first := seen.setdefault(sameness(item, language), item)) is not item:
            made[index] = skipped(item.line, item, Cause.DOUBLED.of(line=first.line))
    return made


def kept_of(made: Iterable[Item | Remark], language: str) -> tuple[Item, ...]:
    """Which spelling of a repeated item is shown must not depend on the order of the list."""
    kept: dict[object, Item] = {}
    for each in made:
        if not isinstance(each, Remark):
            kept[sameness(each, language)] = each
        elif each.finding.cause is Cause.DOUBLED and isinstance(repeat := each.subject, Item):
            first = kept[key := sameness(repeat, language)]
            kept[key] = replace(first, text=max(first.text, repeat.text))
    return tuple(kept.values())


def _items(
    entry: Entry, language: str, lexicon: Lexicon, *, literal: bool
) -> Iterator[Item | Remark]:
    text, clue = " ".join(entry.text.split()), " ".join(entry.clue.split())
    if question := question_of(entry.line, text, clue):
        fault = _fault_of(question)
        yield skipped(entry.line, question, fault) if fault else question
        return
    forms = [tidy(text)] if literal else forms_of(entry.line, tidy(text), language, lexicon)
    for form in forms:
        if isinstance(form, Remark):
            yield form
        elif objection := _objection_to(form, letters := letters_of(form, language)):
            typed = Entry(entry.line, text if form == tidy(text) else form, clue)
            yield skipped(entry.line, typed, objection)
        else:
            yield Word(entry.line, form, letters, clue)


def question_of(line: int, text: str, clue: str) -> Question | None:
    """The question that an entry is, on whichever side it has its answer."""
    if NUMBER.fullmatch(text) and clue and not clue.isdecimal():
        return Question(line, clue, text)
    return Question(line, text, clue) if NUMBER.fullmatch(clue) and ASKS.search(text) else None


def sameness(item: Item, language: str) -> object:
    """What two items share if one repeats the other. `its` and `it's` differ; `Its` does not."""
    if isinstance(item, Question):
        return item.answer, item.text
    return item.letters, lower(item.text, language).replace("’", "'").casefold()


def _objection_to(text: str, letters: str) -> Finding | None:
    if text.startswith("-"):
        return Cause.ONLY_AN_ENDING.of()
    if stray := next((char for char in letters if not char.isalpha()), None):
        if unicodedata.category(stray).startswith("M"):
            return Cause.JOINED_SIGNS.of()
        return Cause.HAS_DIGIT.of() if stray.isdigit() else Cause.NOT_A_LETTER.of(sign=stray)
    return Cause.TOO_SHORT.of(fewest=_SHORTEST) if len(letters) < _SHORTEST else None


def _fault_of(question: Question) -> Finding | None:
    if not question.answer.isdecimal():
        return Cause.ANSWER_NOT_WHOLE.of()
    if _BLANK.search(question.text) or "=" in question.text.rstrip("=?"):
        return Cause.ANSWER_NOT_ALONE.of()
    if not _ARITHMETIC.fullmatch(written := question.text.translate(_SIGNS)):
        return None
    try:
        result = sum(map(_product, re.findall("[-+]?[^-+]+", written)))
    except ZeroDivisionError:
        return Cause.DIVIDES_BY_ZERO.of()
    if str(result) == question.answer.lstrip("0").zfill(1):
        return None
    return Cause.WRONG_ANSWER.of(question=question.text, result=str(result))


def _product(term: str) -> Fraction:
    product = Fraction(1)
    for sign, number in re.findall("([*/]?)([-+]?[0-9]+)", term):
        product = product / int(number) if sign == "/" else product * int(number)
    return product
