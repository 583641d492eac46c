"""The settings of a printed book."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema

from numword.config.named_files import existing_file
from numword.fields.kinds import ANY_SCALAR, LISTED, OR_NULL, SettingsSection, about
from numword.system.files import MB

MOST_PER_PAGE = 12
_MAX_PAGE_BYTES = 50 * MB


def _own_page(value: object, info: ValidationInfo) -> Path:
    if not (isinstance(value, str) and value.lower().endswith((".pdf", ".png", ".jpg", ".jpeg"))):
        raise ValueError("must be the path of a PDF, a PNG or a JPEG.")
    return existing_file(value, info, _MAX_PAGE_BYTES)


_OwnPage = Annotated[Path, PlainValidator(_own_page), WithJsonSchema({"type": "string"})]
_Words = Annotated[str, ANY_SCALAR]


class BookSettings(SettingsSection):
    """What `worksheet --book` prints beside the puzzles, and how. Its title is `site.title`."""

    subtitle: _Words = about("For the title page.", max_length=200)
    author: _Words = about("For the title page.", max_length=200)
    copyright: _Words = about("The text of the copyright page.", max_length=2_000)
    introduction: _Words = about("Each line becomes a paragraph.", max_length=20_000)
    contents: bool = about("Print a table of contents.")
    pages: Annotated[tuple[_OwnPage, ...], LISTED] = about(
        "PDFs or pictures of your own, which go before the contents.", max_length=20
    )
    word_order: Literal["listed", "alphabetical", "length"] = about(
        "The order of the words under a puzzle. Hidden words keep theirs."
    )
    word_case: Literal["typed", "upper", "lower"] = about("The letter case of those words.")
    solutions_per_page: Annotated[int | None, OR_NULL] = about(
        "`null` fits as many as are easy to read.", default=None, ge=1, le=MOST_PER_PAGE
    )
    mix: bool = about("Alternate the modes, from easy to hard, in place of a chapter each.")
    art: Annotated[bool | None, OR_NULL] = about(
        "Decorate the pages with line drawings. `null` means yes, except in large print.",
        default=None,
    )
