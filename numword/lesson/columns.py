"""Decides the layout of a table, and which of its columns is which. Where in doubt, it asks."""

import re
from collections.abc import Sequence

from numword.errors import InputError, refusal
from numword.findings import Cause, quoted
from numword.lesson.reading import Layout, Reading
from numword.lesson.signs import mark_of
from numword.lesson.table import Column, Table, folded

_EVERY_COLUMN = "all"


def layout_of(table: Table, how: Reading) -> Layout:
    """The layout that was named, or else the one that the cells show."""
    headings = [folded(column.heading) for column in table.columns]
    if how.layout:
        return how.layout
    if folded(how.column or "") == _EVERY_COLUMN and _EVERY_COLUMN not in headings:
        return "columns" if table.header else "words"
    if how.column or how.clue_column or how.section_column:
        return "table"
    if _is_pairs(table, how):
        return "pairs"
    are_marked = all(mark_of(cell) for row in table.body for cell in row.filled)
    if len(headings) < 2 or (not table.header and (len(table.body) == 1 or are_marked)):
        return "words"
    has_sections = section_column(table, how, "") or any(row.is_heading for row in table.body)
    if how.sections and not (has_sections or how.wants_clues or len(table.with_role("word")) == 1):
        if not table.with_role("word", "clue") and headings[2:] and _starts_with_names(table):
            return "rows"
        is_titled = table.header or not any(cell[0].islower() for cell in table.full_rows[0].filled)
        if is_titled and sum(column.holds_words for column in table.columns) > 1:
            return "columns"
    return "table"


def is_only_words(table: Table, how: Reading) -> bool:
    """Whether typed text with commas has several words on a line, and is no table."""
    if how.layout or table.with_role("word", "clue", "language") or _is_pairs(table, how):
        return False
    rows, widths = table.full_rows, {len(row.filled) for row in table.full_rows}
    has_facts = len(widths) == 1 < len(rows) and not all(c.holds_words for c in table.columns)
    may_be_pairs = widths == {2} and len(rows) > 2
    has_sections = how.sections and (_starts_with_names(table) or _has_titled_columns(table))
    return not (has_facts or may_be_pairs or has_sections)


def _has_titled_columns(table: Table) -> bool:
    """As a spreadsheet saves them. A typed list has a space after each comma."""
    text, comma = (table.header and table.header.typed) or (" ", "")
    return not table.titles and f"{comma} " not in text and table.full_rows == table.body


def section_column(table: Table, how: Reading, name: str) -> Column | None:
    if how.section_column:
        return _chosen(table, how.section_column, "--section-column", name)
    named = sorted(table.with_role("section"), key=lambda column: not column.holds_labels)
    first = table.columns[:1] if how.sections or not table.header else []
    unnamed = [column for column in first if column.holds_labels and not column.role]
    return next(iter(named + unnamed), None) if table.columns[1:] else None


def word_column(table: Table, others: Sequence[Column], how: Reading, name: str) -> Column:
    if how.column:
        return _chosen(table, how.column, "--column", name)
    named = [column for column in others if column.role == "word"]
    free = [c for c in others if c.role not in ("clue", "sentence", "other")] or list(others)
    wordy = [column for column in free if column.holds_words and not column.holds_labels]
    sums = [c for c in others if c.holds_sums and any(other.holds_numbers for other in others)]
    likely = [c for c in named if " " not in c.heading] or named or wordy or sums or free
    if len(likely) == 1:
        return likely[0]
    finding = Cause.WHICH_COLUMN.of(columns=table.columns, likely=likely, first=likely[0].index + 1)
    raise refusal(f"{name}:{(table.header or table.body[0]).line or 1}", finding)


def clue_column(
    table: Table, words: Column, others: Sequence[Column], how: Reading, name: str
) -> Column | None:
    if how.clue_column:
        return _chosen(table, how.clue_column, "--clue-column", name)
    answers = [column for column in reversed(others) if words.holds_sums and column.holds_numbers]
    roles = ("sentence", "clue") if how.wants_sentences else ("clue", "sentence")
    named = [c for role in roles for c in others if c.role == role]
    if answers or named or (how.wants_clues and len(others) == 1):
        return [*answers, *named, *others][0]
    texts = [c for c in others if not (c.holds_numbers or c.holds_labels or c.role == "other")]
    likely = [column for column in texts if not column.holds_words] or texts
    if len(likely) > 1 and how.wants_clues:
        finding = Cause.WHICH_CLUE_COLUMN.of(
            columns=table.columns, words=words, likely=likely, first=likely[0].index + 1
        )
        raise refusal(f"{name}:{table.body[0].line}", finding)
    return likely[0] if len(likely) == 1 else None


def _chosen(table: Table, wanted: str, option: str, name: str) -> Column:
    typed = folded(wanted)
    headed = [column for column in table.columns if folded(column.heading) == typed]
    numbered = [c for c in table.columns if typed in (str(c.index + 1), chr(ord("a") + c.index))]
    if headed or numbered:
        return (headed or numbered)[0]
    advice = f"Give {option} one of: {', '.join(map(str, table.columns))}."
    raise InputError(f"{name}: has no column {quoted(wanted)}. {advice}")


def _is_pairs(table: Table, how: Reading) -> bool:
    """Whether each row is a word and its clue, whose own commas may have made more cells."""
    if table.header or len(table.columns) < 2 or len(table.full_rows) < 2:
        return False
    (first, second), widths = table.columns[:2], {len(row.filled) for row in table.full_rows}
    is_prose = not (second.holds_words or second.holds_numbers)
    is_clue = is_prose or (how.wants_clues and len(widths) > 1 and not second.holds_labels)
    has_commas = len(widths) > 1 and all(r.typed[1] in ",;" for r in table.body if r.typed)
    return first.holds_words and is_clue and (has_commas or widths == {2})


def _starts_with_names(table: Table) -> bool:
    """Whether the first column differs from the words more than the first row does."""
    first, *others = [table.header, *table.full_rows] if table.header else table.full_rows
    words = [cell for row in others for cell in row.filled[1:]]

    def unlike(names: Sequence[str]) -> float:
        return sum(max(_share(names, sign) - _share(words, sign), 0) for sign in ("^[A-ZÀ-Þ]", " "))

    is_ragged = any(len(row.filled) > len(first.filled) for row in others)
    return is_ragged or unlike([row.filled[0] for row in others]) > unlike(first.filled[1:]) + 0.5


def _share(cells: Sequence[str], pattern: str) -> float:
    return sum(bool(re.search(pattern, cell)) for cell in cells) / (len(cells) or 1)
