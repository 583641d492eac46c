"""Subtraction and division, as sections of questions whose answers are spelt in digits."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import cycle, islice

from numword.config.practice import PracticeSettings
from numword.engines.chain.practice import TABLE, WordSection
from numword.lists.entries import Word, WordList
from numword.rng import Rng

_SUBTRACTIONS = 24


def fact_sections(
    practice: PracticeSettings, seed: str, text: Mapping[str, str]
) -> Iterator[WordSection]:
    """A section for each limit of `minus`, and for each table of `divide`."""
    for limit in practice.minus or ():
        yield _section(numbered(text["minus"], limit), _subtractions(limit, seed))
    for table in practice.divide or ():
        facts = ((f"{table * answer} ÷ {table}", answer) for answer in TABLE)
        yield _section(numbered(text["divide"], table), facts)


def numbered(name: str, number: int) -> str:
    """A section's name with its number filled in."""
    return name.replace("{number}", str(number))


def _subtractions(limit: int, seed: str) -> list[tuple[str, int]]:
    """The answers are spread evenly, where even chance would mostly give small ones."""
    rng = Rng(seed, "minus", limit, "questions")
    answers = islice(cycle(rng.shuffled(range(1, limit))), _SUBTRACTIONS)
    starts = ((rng.between(answer + 1, limit), answer) for answer in answers)
    return list({f"{start} − {start - answer}": answer for start, answer in starts}.items())


def _section(name: str, facts: Iterable[tuple[str, int]]) -> WordSection:
    words = (Word(0, str(answer), str(answer), meaning=question) for question, answer in facts)
    return WordSection(name, WordList(tuple(words), (), "en"), "clue")
