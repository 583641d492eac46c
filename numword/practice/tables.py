"""Reads the rows of a list that has columns: delimited text, or an Excel workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from numword.config.practice import MAX_LIST_BYTES
from numword.errors import InputError
from numword.files import MB, read_bytes
from numword.practice.entries import Entry
from numword.practice.headings import is_column_heading
from numword.practice.lines import has_meaning, unmarked
from numword.practice.spelling import tidy

MAX_ROWS = 20_000
MAX_COLUMNS = 100
MAX_UNPACKED = 25 * MB

_DELIMITERS = "\t;|,"
_TABLE_FILES = (".csv", ".tsv")


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        """The text in a column, which a short row may lack."""
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def delimiter_of(lines: Sequence[Entry], path: Path, *, has_columns: bool) -> str | None:
    """What parts the columns of these lines. None if they are a plain list."""
    texts = [re.sub('"[^"]*"', "", unmarked(line.text)) for line in lines]
    # A comma is only the last resort, as meanings are full of them.
    delimiter = next((d for d in _DELIMITERS if 2 * sum(d in t for t in texts) >= len(texts)), None)
    if has_columns or path.suffix.lower() in _TABLE_FILES:
        return delimiter or max(reversed(_DELIMITERS), key=lambda d: sum(d in t for t in texts))
    if delimiter is None or delimiter in "\t|":
        return delimiter
    rows = [unmarked(line.text).split(delimiter) for line in lines if delimiter in line.text]
    headed = len(rows) > 1 and any(map(is_column_heading, rows[0]))
    pairs = len(rows) > 2 and all(len(row) == 2 and row[1] for row in rows)
    explained = any(has_meaning(row[0]) for row in rows)
    return delimiter if (headed or pairs) and not explained else None


def text_rows(lines: Iterable[str], delimiter: str, path: Path) -> list[Row]:
    """The rows of delimited text, in which a quoted cell may span lines."""
    padding = re.compile(f'" (?={re.escape(delimiter)})')
    source = (padding.sub('"', line).removeprefix("|") + "\n" for line in lines)
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(_row(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        cause = "has a stray quotation mark or a huge cell. Remove it, or save the list as .xlsx."
        raise InputError(f"{path}:{line}: {cause}") from error
    return [row for row in rows if row.filled]


def workbook_rows(path: Path) -> tuple[list[Row], str | None]:
    """The rows of the sheet that a workbook opens at, and its name if there are other sheets."""
    content = io.BytesIO(read_bytes(path, MAX_LIST_BYTES))
    try:
        with zipfile.ZipFile(content) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked <= MAX_UNPACKED:
            with warnings.catch_warnings(action="ignore"):  # about styles, which we never read
                return _open_sheet(content)
    except Exception as error:  # a damaged workbook can fail in any of several parsers
        cause = "is not a workbook that can be read. Save it again as .xlsx, with no password."
        raise InputError(f"{path}: {cause}") from error
    cause = f"unpacks to over {MAX_UNPACKED / MB:g} MB. Copy the words to a new workbook."
    raise InputError(f"{path}: {cause}")


def _open_sheet(content: io.BytesIO) -> tuple[list[Row], str | None]:
    from openpyxl import load_workbook  # slow to import, and few lists need it

    book = load_workbook(content, read_only=True, data_only=True)
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
        # Some programs record a wrong size, so the rows are read to their true end.
        sheet.reset_dimensions()
        if rows := list(islice(_filled_rows(sheet.iter_rows(values_only=True)), MAX_ROWS + 1)):
            return rows, sheet.title if len(book.worksheets) > 1 else None
    return [], None


def _filled_rows(rows: Iterable[Sequence[object]]) -> Iterator[Row]:
    for line, values in enumerate(rows, 1):
        if values and (row := _row(line, values)).filled:
            yield row


def _row(line: int, values: Sequence[object]) -> Row:
    return Row(line, tuple(map(_cell_text, values[:MAX_COLUMNS])))


def _cell_text(value: object) -> str:
    if isinstance(value, bool):  # what Excel makes of the words true and false
        return str(value).lower()
    lines = tidy("" if value is None else str(value)).splitlines()
    return ", ".join(" ".join(line.split()) for line in lines if line.strip())
