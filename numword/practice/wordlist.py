"""Reads a teacher's word list. Every entry becomes a word, or is reported with its line."""

import re
from collections.abc import Iterable, Iterator, Sized
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from numword.config.practice import MAX_LIST_BYTES
from numword.errors import InputError
from numword.files import read_text_and_encoding
from numword.practice import tables
from numword.practice.columns import read_table
from numword.practice.endings import forms_of
from numword.practice.entries import Entry, Remark, Word, quoted, skipped
from numword.practice.lines import read_lines
from numword.practice.spelling import letters_of, lower, objection, tidy

MAX_WORDS = 5_000

_WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_FORMATS = (".doc", ".docx", ".numbers", ".ods", ".odt", ".pages", ".pdf", ".rtf", ".xls")
_TWO_SPACES = re.compile(r"[^\W\d]  [^\W\d]")
_NOT_A_LIST = "is not plain text. Save the words as .txt (UTF-8), .csv or .xlsx."
_TOO_MANY = f"is too long: the limit is {MAX_WORDS:,} words. Split it into shorter lists."


@dataclass(frozen=True)
class WordList:
    words: tuple[Word, ...]
    remarks: tuple[Remark, ...]
    language: str


def read_word_list(
    path: Path, column: str | None = None, language: str | None = None, usual: str = "en"
) -> WordList:
    """Read a list. Without a `language` it is in the `usual` one, unless it has Turkish letters."""
    if path.suffix.lower() in _WORKBOOKS:
        items, is_unicode = _read_workbook(path, column), True
    else:
        text, encoding = read_text_and_encoding(path, MAX_LIST_BYTES)
        items, is_unicode = _read_text(text, path, column), encoding.startswith("utf")
    found = list(islice(items, 2 * tables.MAX_ROWS + 1))
    _refuse_over(2 * tables.MAX_ROWS, found, path)
    entries = [item for item in found if isinstance(item, Entry)]
    if not language:
        language = "tr" if any(re.search("[ıİğĞ]", entry.text) for entry in entries) else usual
    if not is_unicode:
        _refuse_garbled(entries, language, path)
    forms = [form for entry in entries for form in forms_of(entry, language)]
    judged = list(_judge((form for form in forms if isinstance(form, Entry)), language))
    words = [item for item in judged if isinstance(item, Word)]
    _refuse_over(MAX_WORDS, words, path)
    remarks = [item for item in (*found, *forms, *judged) if isinstance(item, Remark)]
    return WordList(tuple(words), tuple(remarks), language)


def _read_workbook(path: Path, column: str | None) -> Iterator[Entry | Remark]:
    rows, sheet = tables.workbook_rows(path)
    _refuse_over(tables.MAX_ROWS, rows, path)
    if sheet:
        yield Remark(1, f"read the sheet {quoted(sheet)} only. For another, save with it open.")
    yield from read_table(rows, column, path)


def _read_text(text: str, path: Path, column: str | None) -> Iterator[Entry | Remark]:
    if path.suffix.lower() in _OTHER_FORMATS or "\0" in text or text.startswith("{\\rtf"):
        raise InputError(f"{path}: {_NOT_A_LIST}")
    texts = text.splitlines() or [""]
    _refuse_over(tables.MAX_ROWS, [line for line in texts if line.strip(" \t,;")], path)
    texts = _with_meanings_beside([line and tidy(line) for line in texts])
    filled = list(filter(str.strip, texts))
    gap = 2 if 2 * sum(bool(_TWO_SPACES.search(line)) for line in filled) > len(filled) else 3
    texts = [line and _spaced(line, gap) for line in texts]
    if re.fullmatch("sep=.?", texts[0]):  # Excel's own hint, which is no row
        texts[0] = ""
    lines = [Entry(n, text.strip()) for n, text in enumerate(texts, 1) if text.strip(" \t,;")]
    if lines and (delimiter := tables.delimiter_of(lines, path, has_columns=bool(column))):
        return read_table(tables.text_rows(texts, delimiter, path), column, path)
    return read_lines(lines)


def _with_meanings_beside(texts: list[str]) -> list[str]:
    """Where every other line is indented, it is the meaning of the one above: move it up there."""
    filled = [index for index, text in enumerate(texts) if text.strip()]
    indents = [texts[index][0].isspace() for index in filled]
    if len(filled) >= 4 and indents == [False, True] * (len(filled) // 2):
        for word, meaning in zip(filled[::2], filled[1::2], strict=True):
            texts[word], texts[meaning] = f"{texts[word].strip()} = {texts[meaning].strip()}", ""
    return texts


def _spaced(line: str, gap: int) -> str:
    """A line with single spaces. A wide gap between words lines up a column, as a tab does."""
    wide = rf"(?<=[^\s,;])\s{{{gap},}}"
    cells = (re.sub(wide, "\t", cell.strip()) for cell in line.split("\t"))
    return re.sub(r"[^\S\t]+", " ", "\t".join(cells))


def _refuse_garbled(entries: Iterable[Entry], language: str, path: Path) -> None:
    """Nothing in a file tells Windows' Russian, Greek or Turkish encoding from its Western one."""
    signs = "[ðýþÐÝÞ]" if language.startswith("tr") else "[À-ÿ]{4}"
    if entry := next((entry for entry in entries if re.search(signs, entry.text)), None):
        cause = "looks garbled by an old encoding. Save the list as UTF-8, or as .xlsx."
        raise InputError(f"{path}:{entry.line}: {quoted(entry.text)} {cause}")


def _judge(entries: Iterable[Entry], language: str) -> Iterator[Word | Remark]:
    """Make a word of each entry that can be one. `its` and `it's` are two; `Its` is a repeat."""
    seen: dict[tuple[str, str], Word] = {}
    for entry in entries:
        letters = letters_of(entry.text, language)
        if reason := _only_an_ending(entry.text) or objection(letters):
            yield skipped(entry, reason)
            continue
        key = letters, lower(entry.text, language).replace("’", "'").casefold()
        first = seen.setdefault(key, word := Word(entry.line, entry.text, letters))
        if first is not word:
            yield skipped(entry, f"it is already on line {first.line}")
            # Which spelling is shown must not depend on the order of the list.
            seen[key] = Word(first.line, max(first.text, entry.text), letters)
    yield from seen.values()


def _only_an_ending(text: str) -> str | None:
    return "it is only an ending" if text.startswith("-") else None


def _refuse_over(limit: int, items: Sized, path: Path) -> None:
    if len(items) > limit:
        raise InputError(f"{path}: {_TOO_MANY}")
