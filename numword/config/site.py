"""The settings that make the site a publisher's own."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, PlainValidator, ValidationInfo, WithJsonSchema

from numword.config.named_files import existing_file
from numword.config.text import Layer, built_in_text, text_mistakes, wording_mistake
from numword.fields.kinds import (
    ANY_SCALAR,
    LISTED,
    NOT_BLANK,
    OR_NULL,
    SettingsSection,
    TierName,
    about,
    matching,
)
from numword.fields.mistakes import refuse
from numword.options import Host
from numword.system import media

DEFAULT_ID = "numword_crunch"

_HOST = r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]+)?"
_AS_TEXT = WithJsonSchema({"type": "string"})


def _named_file(value: object, info: ValidationInfo) -> Path:
    if not isinstance(value, str):
        raise ValueError("must be the path of one file.")
    return existing_file(value, info, media.MAX_BYTES)


def _picture(value: object, info: ValidationInfo) -> Path:
    path = _named_file(value, info)
    if not media.is_picture(path):
        raise ValueError(f"{path} is not a picture that browsers show. Use {media.PICTURE_KINDS}.")
    return path


def _script(value: object, info: ValidationInfo) -> Path | str:
    if isinstance(value, str) and "://" in value:
        if not re.fullmatch(rf"https?://{_HOST}(/\S*)?", value):
            raise ValueError("must be a file, or an address such as https://example.com/sdk.js.")
        return value
    return _named_file(value, info)


def _wording(value: object) -> object:
    if cause := wording_mistake(value):
        raise ValueError(cause)
    return value


def _known_text(text: Layer) -> Layer:
    refuse(text_mistakes(text, built_in_text()))
    return text


TextSetting = Annotated[
    str | dict[str, str],
    PlainValidator(_wording),
    WithJsonSchema({"type": ["string", "number", "boolean", "object"]}),
]
File = Annotated[Path, PlainValidator(_named_file), _AS_TEXT]
Picture = Annotated[Path, PlainValidator(_picture), _AS_TEXT]
Script = Annotated[Path | str, PlainValidator(_script), _AS_TEXT]
Origin = Annotated[
    str,
    AfterValidator(lambda origin: origin.removesuffix("/")),
    matching(rf"(https?|wss?)://(\*\.)?{_HOST}", "an origin, such as https://example.com"),
]
WebAddress = Annotated[
    str, matching(rf"https?://{_HOST}(/\S*)?", "a full address, such as https://example.com/game/")
]
Colour = Annotated[
    str,
    matching(
        r"#([0-9A-Fa-f]{3}){1,2}", 'a colour in hexadecimal and in plain quotes, as in "#ff8800"'
    ),
]
LanguageTag = Annotated[
    str, matching(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", "a language code, such as de or pt-BR")
]
SiteId = Annotated[
    str,
    matching(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}", "1 to 64 letters, digits, _ or -, such as year_4"),
    ANY_SCALAR,
]


class Colours(SettingsSection):
    """The palette. Lighter and darker shades follow from these."""

    sky: Colour = about("The top of the page's gradient.")
    blush: Colour = about("The bottom of the page's gradient.")
    yellow: Colour = about("The first tile colour. Keep tile colours light: `ink` is on them.")
    magenta: Colour = about("The second tile colour.")
    cyan: Colour = about("The third tile colour.")
    green: Colour = about("The fourth tile colour.")
    gold: Colour = about("The chain's trail, and stars.")
    ink: Colour = about("Text and outlines. Keep it dark.")


class SiteSettings(SettingsSection):
    """How the site looks, and what it is called."""

    id: SiteId = about("Names the players' saves. Make it unique, and never change it once live.")
    title: Annotated[str, NOT_BLANK, ANY_SCALAR] = about("The game's name.", max_length=80)
    description: Annotated[str, ANY_SCALAR] = about(
        "A sentence for link previews and search engines.", max_length=500
    )
    url: Annotated[WebAddress | None, OR_NULL] = about(
        "Where the game is published. Link previews and worksheets need it.", default=None
    )
    lang: LanguageTag = about("The language that the page declares. To translate, use `language`.")
    unlock_all: bool = about("Open every stage from the start.")
    offline: bool = about("Let the site play without a connection after one visit.")
    logo: Annotated[Picture | None, OR_NULL] = about(
        "A picture in place of the built-in logo.", default=None
    )
    background: Annotated[Picture | None, OR_NULL] = about(
        "A picture in place of the built-in landscape and worlds.", default=None
    )
    icon: Annotated[Picture | None, OR_NULL] = about(
        "For the tab and the home screen; best a square PNG of 512 pixels.",
        default=None,
    )
    preview: Annotated[Picture | None, OR_NULL] = about(
        "A picture for link previews; best a PNG or JPEG of 1200 by 630 pixels.", default=None
    )
    colours: Colours
    css: Annotated[File | None, OR_NULL] = about(
        "A style sheet of your own, applied last.", default=None
    )
    text: Annotated[dict[str, dict[str, TextSetting]], AfterValidator(_known_text)] = about(
        "Text to replace, by section and key: see `numword defaults templates/text.yaml`."
    )
    tier_names: dict[str, TierName] = about("New names for tiers, by their present names.")
    scripts: Annotated[tuple[Script, ...], LISTED] = about(
        "Extra scripts, as files or addresses. They run in order, before the game.", max_length=20
    )
    origins: Annotated[tuple[Origin, ...], LISTED] = about(
        "Other origins that those scripts may load from and talk to.", max_length=100
    )
    policy: bool = about(
        "Give the page a Content-Security-Policy. Ad scripts cannot run under one.", default=True
    )
    host: Annotated[Host | None, OR_NULL] = about(
        "The portal or learning platform to build for, as with `--host`.", default=None
    )


class PlaySettings(SettingsSection):
    """Choices for a classroom."""

    relaxed: bool = about("Start stages without a clock, and give stars by mistakes and hints.")
    lowercase: bool = about("Show letters in lower case.")
    running_sum: Annotated[bool | None, OR_NULL] = about(
        "Show a chain's sum while it is drawn, in every tier or in none. "
        "With `null` each tier decides, and a hint or relaxed play shows it."
    )
    saves: Literal["device", "visit"] = about(
        "Keep progress on the `device`, or only for the `visit`, as on shared tablets."
    )
    players: bool = about(
        "Ask who is playing, and keep each name's progress and results on the device.",
        default=False,
    )


class ScoringSettings(SettingsSection):
    """Points and penalties in Math Sums and Word Search."""

    tile_points: int = about("Points for each tile of a match, times the combo.", ge=0, le=1_000)
    bonus_points: int = about("Points for a bonus word, times the combo.", ge=0, le=1_000)
    penalty_seconds: int = about("Seconds that a wrong chain costs.", ge=0, le=60)
    combo_seconds: int = about("A match within this time raises the combo by two.", ge=0, le=60)
    combo_max: int = about("The highest combo.", ge=1, le=9)
