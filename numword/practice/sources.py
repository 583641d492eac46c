"""Opens a teacher's list, and hands it to the reader."""

from dataclasses import replace
from pathlib import Path

from numword.config.practice import MAX_LIST_BYTES
from numword.config.wordlists import ENGLISH
from numword.errors import InputError
from numword.lists.entries import GivenList, Listing, Remark, WordList
from numword.lists.reader import read_strings, read_text, read_workbook
from numword.lists.words import language_of, words_of
from numword.system.files import read_bytes, read_text_and_encoding

_WORKBOOKS = (".xlsx", ".xlsm")


def open_list(
    source: Path | GivenList,
    column: str | None,
    *,
    literal: bool,
    encoding: str | None,
    sections: bool = False,
) -> Listing:
    """The sections of a file, or of entries that were given as strings."""
    name = str(source)
    if isinstance(source, GivenList):
        return read_strings(source.texts, name, literal=literal)
    if source.suffix.lower() in _WORKBOOKS:
        content = read_bytes(source, MAX_LIST_BYTES)
        return read_workbook(content, name, column, literal=literal, every_sheet=sections)
    if encoding:
        return read_text(
            _decoded(source, encoding), name, column, literal=literal, sections=sections
        )
    text, guess = read_text_and_encoding(source, MAX_LIST_BYTES)
    listing = read_text(text, name, column, literal=literal, sections=sections)
    if guess.startswith("utf"):
        return listing
    # Nothing in a file tells one old code page from another.
    notice = (
        f"is not UTF-8, so it was read as {guess.removeprefix('sloppy-')}. If letters look wrong, "
        "name its encoding, as in --encoding cp1250, or save it as UTF-8."
    )
    return replace(listing, remarks=(Remark(1, notice), *listing.remarks))


def _decoded(path: Path, encoding: str) -> str:
    try:
        return read_bytes(path, MAX_LIST_BYTES).decode(encoding)
    except UnicodeError as error:
        advice = "Give another --encoding, or leave it out."
        raise InputError(f"{path}: is not in the encoding {encoding}. {advice}") from error


def read_word_list(
    path: Path,
    column: str | None = None,
    language: str | None = None,
    usual: str = "en",
    *,
    literal: bool = False,
    encoding: str | None = None,
) -> WordList:
    """Read a file. Without a `language` it is in the `usual` one, unless it has Turkish letters."""
    listing = open_list(path, column, literal=literal, encoding=encoding)
    language = language or language_of([listing], usual)
    return words_of(listing, str(path), language, ENGLISH, literal=literal)
