"""Chooses the column of a table that holds the words."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median_low

from numword.errors import InputError
from numword.practice.entries import HEADING, Entry, Remark, quoted, skipped
from numword.practice.headings import is_column_heading, is_title, names_words
from numword.practice.lines import read_lines, unmarked
from numword.practice.spelling import letters_of, objection, tidy
from numword.practice.tables import Row

EVERY_COLUMN = "all"

_HEADER_WITHIN = 10
"""Rows, as titles may stand above the header."""
_LONGEST_HEADING = 3


def read_table(rows: Sequence[Row], wanted: str | None, path: Path) -> Iterator[Entry | Remark]:
    """Each word in the table, and a remark on what is left out."""
    wanted = wanted and _folded(tidy(wanted))
    top = _header_index(rows, wanted)
    header = Row(0, ()) if top is None else rows[top]
    above, body = ([], rows) if top is None else (rows[: top + 1], rows[top + 1 :])
    yield from (skipped(_whole(row), HEADING) for row in above)
    if not body:
        return

    used = [c for c in range(max(len(r.cells) for r in body)) if any(r.cell(c) for r in body)]
    if wanted:
        columns = _wanted_columns(wanted, header, body, used, path)
    else:
        columns = _word_columns(header, body, used, path)
    if len(columns) < len(used):
        others = ", ".join(_name(c, header, body) for c in used if c not in columns)
        taken = f"took the words from column {_name(columns[0], header, body)}, and not {others}."
        yield Remark(body[0].line, taken if wanted else f"{taken} See --column.")
    cells = []
    for row in body:
        own = [Entry(row.line, row.cell(column)) for column in columns if row.cell(column)]
        if row.cells == header.cells and len(header.filled) > 1:
            yield skipped(_whole(row), "it repeats the heading")
        elif row is body[-1] and _is_total(row):
            yield skipped(_whole(row), "it looks like a total")
        elif not own:
            yield skipped(_whole(row), "it has nothing in the column of words")
        else:
            cells += own
    yield from read_lines(cells, cells=True)


def _header_index(rows: Sequence[Row], wanted: str | None) -> int | None:
    """The row that has the wanted heading, or else a first row that reads like a header."""
    if len(rows) < 2:
        return 0 if rows and sum(map(_is_known_heading, rows[0].filled)) > 1 else None
    top = rows[:_HEADER_WITHIN]
    for index, row in enumerate(top):
        if wanted and not wanted.isdecimal() and wanted in map(_folded, row.filled):
            return index
    width = median_low(len(row.filled) for row in rows)
    for index, row in enumerate(top):
        below = rows[index + 1 : index + 1 + _HEADER_WITHIN]
        if below and sum(map(_is_known_heading, below[0].filled)) > 1:
            continue  # a title, or the upper row of a double header
        if len(row.filled) == 1 and (width > 1 or (is_title(row.filled[0]) and index == 0)):
            continue
        if _reads_as_header(row, below):
            return index
        if len(row.filled) >= width:
            break
    return None


def _reads_as_header(row: Row, below: Sequence[Row]) -> bool:
    if any(len(cell.split()) > _LONGEST_HEADING and cell.islower() for cell in row.filled):
        return False
    columns = (
        (heading, [r.cell(column) for r in below if r.cell(column)])
        for column, heading in enumerate(row.cells)
    )
    stands_out = len(row.filled) > 1 and any(_differs(*column) for column in columns)
    return any(map(_is_known_heading, row.filled)) or (stands_out and _all_alike(row.filled))


def _is_known_heading(cell: str) -> bool:
    # "A short word" is more likely a meaning than a heading.
    return is_column_heading(cell) and not re.match("(?i)(an?|the) ", cell)


def _differs(heading: str, cells: Sequence[str]) -> bool:
    """Whether it is text above numbers, or has a capital above lower case."""
    if len(cells) < 2 or not heading[:1].isalpha():
        return False
    small = sum(cell[0].islower() for cell in cells) if heading[0].isupper() else 0
    return 3 * (small + sum(map(_is_number, cells))) > 2 * len(cells)


def _all_alike(cells: Sequence[str]) -> bool:
    return all(cell[0].isupper() for cell in cells) or all(cell[0].islower() for cell in cells)


def _is_number(cell: str) -> bool:
    return not any(char.isalpha() for char in cell)


def _is_total(row: Row) -> bool:
    first, *others = row.filled
    return first.rstrip(":") in ("Total", "TOTAL") and any(map(_is_number, others))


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
    cells = [cell for row in body for cell in row.filled]
    if not header.cells and (len(body) == 1 or all(unmarked(cell) != cell for cell in cells)):
        return used  # one list, typed across the page or numbered down several columns
    wordy = [column for column in used if _holds_words([row.cell(column) for row in body])]
    named = [column for column in used if names_words(header.cell(column))]
    plainly_named = [column for column in named if " " not in header.cell(column)]
    candidates = plainly_named or [c for c in named if c in wordy] or named or wordy or used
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
