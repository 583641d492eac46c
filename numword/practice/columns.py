"""Chooses the column of a table that holds the words."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from numword.errors import InputError
from numword.practice.entries import Entry, Remark, quoted, skipped
from numword.practice.headings import is_column_heading, names_words
from numword.practice.lines import read_lines, unmarked
from numword.practice.spelling import letters_of, objection, tidy
from numword.practice.tables import Row

EVERY_COLUMN = "all"

_HEADER_WITHIN = 10
"""Rows, as titles may stand above the header."""


def read_table(rows: Sequence[Row], wanted: str | None, path: Path) -> Iterator[Entry | Remark]:
    """Each word in the table, and a remark on what is left out."""
    wanted = wanted and _folded(tidy(wanted))
    top = _header_index(rows, wanted)
    header = Row(0, ()) if top is None else rows[top]
    above, body = ([], rows) if top is None else (rows[: top + 1], rows[top + 1 :])
    yield from (skipped(_whole(row), "it looks like a heading") for row in above)
    if not body:
        return

    used = [c for c in range(max(len(r.cells) for r in body)) if any(r.cell(c) for r in body)]
    if wanted:
        columns = _wanted_columns(wanted, header, body, used, path)
    else:
        columns = _word_columns(header, body, used, path)
    if len(columns) < len(used):
        yield Remark(body[0].line, f"took the words from column {_name(columns[0], header, body)}.")
    cells = []
    for row in body:
        own = [Entry(row.line, row.cell(column)) for column in columns if row.cell(column)]
        if row.cells == header.cells and len(header.filled) > 1:
            yield skipped(_whole(row), "it repeats the heading")
        elif not own:
            yield skipped(_whole(row), "it has nothing in the column of words")
        else:
            cells += own
    yield from read_lines(cells, cells=True)


def _header_index(rows: Sequence[Row], wanted: str | None) -> int | None:
    """The header is the first row that is as wide as the table, if it reads like one."""
    if len(rows) < 2:
        return None
    wide = 2 * sum(len(row.filled) > 1 for row in rows) >= len(rows)
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        if wanted and not wanted.isdecimal() and wanted in map(_folded, row.filled):
            return index
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        if len(row.filled) > 1:
            below = rows[index + 1 : index + 1 + _HEADER_WITHIN]
            if any(map(_is_known_heading, row.filled)) or _stands_out(row, below):
                return index
            if not below or len(row.filled) >= len(below[0].filled):
                return None
        elif not wide and _is_known_heading(row.filled[0]):
            return index if index == 0 or rows[index - 1].line < row.line - 1 else None
    return None


def _is_known_heading(cell: str) -> bool:
    # "A short word" is more likely a meaning than a heading.
    return is_column_heading(cell) and not re.match("(?i)(an?|the) ", cell)


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is all text with capitals, above columns of numbers or of lower case."""
    if len(below) < 2 or not all(cell[0].isupper() for cell in row.filled):
        return False
    columns = ([r.cell(c) for r in below if r.cell(c)] for c, cell in enumerate(row.cells) if cell)
    return any(
        cells and 3 * sum(not cell[0].isupper() for cell in cells) > 2 * len(cells)
        for cells in columns
    )


def _wanted_columns(
    wanted: str, header: Row, body: Sequence[Row], used: list[int], path: Path
) -> list[int]:
    named = [column for column in used if _folded(header.cell(column)) == wanted]
    numbered = [column for column in used if wanted in (str(column + 1), chr(ord("a") + column))]
    if chosen := (named or numbered)[:1]:
        return chosen
    if wanted == EVERY_COLUMN:
        return used
    columns = ", ".join(_name(column, header, body) for column in used)
    raise InputError(f"{path}: has no column {quoted(wanted)}. Give --column one of: {columns}.")


def _word_columns(header: Row, body: Sequence[Row], used: list[int], path: Path) -> list[int]:
    if len(body) == 1 and not header.cells:
        return used
    wordy = [column for column in used if _holds_words([row.cell(column) for row in body])]
    named = [column for column in used if names_words(header.cell(column))]
    candidates = [column for column in named if column in wordy] or named or wordy or used
    if len(candidates) == 1:
        return candidates
    columns = ", ".join(_name(column, header, body) for column in candidates)
    line = header.line or body[0].line
    raise InputError(
        f"{path}:{line}: the words could be in any of the columns {columns}. "
        f"Choose one, as in --column {candidates[0] + 1}, or take every cell with --column all."
    )


def _holds_words(cells: Sequence[str]) -> bool:
    """Whether most of a column could be targets, and not numbers or sentences."""
    heads = [re.split("[,/(=]", unmarked(cell))[0].strip() for cell in cells if cell]
    fit = sum(head.count(" ") < 2 and not objection(letters_of(head, "en")) for head in heads)
    return 2 * fit >= len(heads)


def _name(column: int, header: Row, body: Sequence[Row]) -> str:
    """A column's number, with its heading or else its first cell."""
    first = header.cell(column) or next(row.cell(column) for row in body if row.cell(column))
    return f"{column + 1} ({quoted(first)})"


def _whole(row: Row) -> Entry:
    return Entry(row.line, ", ".join(row.filled))


def _folded(heading: str) -> str:
    return " ".join(heading.casefold().split())
