"""Joins style sheets, and brings the fonts and pictures that they name into the site."""

import posixpath
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import unquote

from numword import media
from numword.config.site import Colours
from numword.errors import InputError
from numword.files import read_text
from numword.site.assets import FOLDER, Assets
from numword.site.templates import Templates

_PART = re.compile(
    r"""(?P<comment>/\*.*?\*/)
    | @import\s+"(?P<sheet>[\w./-]+\.css)";
    | url\(\s*(?P<quote>["']?)(?P<url>[^\n]*?)(?P=quote)\s*\)
    | "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*'""",
    re.DOTALL | re.VERBOSE,
)
_NOT_A_FILE = re.compile(r"[a-z]+:|[#/]|$", re.IGNORECASE)


def game_styles(
    templates: Templates, modes: Iterable[str], colours: Colours, assets: Assets
) -> str:
    """The core's sheets, those of the modes that are on, and then the palette."""
    joiner = _Joiner(templates.path, templates.text, assets)
    names = ["css/main.css", *(f"css/modes/{mode}.css" for mode in modes)]
    palette = " ".join(f"--{name}: {colour};" for name, colour in colours)
    return "".join(map(joiner.join, filter(templates.exists, names))) + f":root {{ {palette} }}\n"


def own_styles(path: Path, assets: Assets) -> str:
    """A publisher's sheet, whose paths start from its own folder."""
    find = path.parent.joinpath
    return _Joiner(find, lambda n: read_text(find(n), media.MAX_BYTES), assets).join(path.name)


class _Joiner:
    def __init__(
        self, find: Callable[[str], Path], read: Callable[[str], str], assets: Assets
    ) -> None:
        self._find = find
        self._read = read
        self._assets = assets
        self._joined: set[str] = set()

    def join(self, name: str) -> str:
        """A sheet with its imports in place. No sheet is included twice."""
        if name in self._joined:
            return ""
        self._joined.add(name)
        return _PART.sub(lambda part: self._rewrite(part, name), self._read(name)) + "\n"

    def _rewrite(self, part: re.Match[str], sheet: str) -> str:
        def beside(name: str) -> str:
            return posixpath.normpath(posixpath.join(posixpath.dirname(sheet), name))

        if part["comment"]:
            return part[0] if part[0].startswith("/*!") else ""  # "/*!" marks a licence
        if part["sheet"]:
            return self.join(beside(part["sheet"]))
        if part["url"] is None or _NOT_A_FILE.match(part["url"]):
            return part[0]
        path = self._find(beside(unquote(re.split("[?#]", part["url"])[0])))
        if not (path.is_file() and media.media_type(path).startswith(("image/", "font/"))):
            line = part.string.count("\n", 0, part.start()) + 1
            cause = f"there is no picture or font {path}. Give its path from the style sheet."
            raise InputError(f"{self._find(sheet)}:{line}: {cause}")
        url = self._assets.file_url(path).removeprefix(f"{FOLDER}/")  # the sheet is there too
        return f'url("{url}")'
