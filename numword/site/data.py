"""The data that the browser loads: how it is written, and how it is read back from a built site."""

import re
from collections.abc import Iterator
from pathlib import Path

from numword.errors import InputError
from numword.files import read_text
from numword.pack import Pack
from numword.packfile import FORMAT, MAX_BYTES, parse_json, parse_pack, to_json

PAGE = "index.html"
MARKER = '<script type="application/json" id="site-data">'
"""Every page of ours has this, which is also how a build tells its own page from another's."""

_SITE_DATA = re.compile(re.escape(MARKER) + "(.*?)</script>", re.DOTALL)
_ASSIGNMENT = re.compile(r'^(?:<script>)?numwordParts\.data\["(\w+)"\] = (.*);$', re.MULTILINE)
_SCRIPT_TAG = re.compile(r'<script [^>]*src="([^":]+)"')
_ESCAPES = {ord(char): f"\\u{ord(char):04x}" for char in "<\u2028\u2029"}


def script_json(value: object) -> str:
    """JSON that is safe inside a <script> element, whatever text it holds."""
    return to_json(value).translate(_ESCAPES)


def data_script(name: str, value: object) -> str:
    """Data as a script, since browsers refuse `fetch()` from `file://`."""
    return f'numwordParts.data["{name}"] = {script_json(value)};\n'


def read_site(folder: Path) -> tuple[Pack, dict[str, object]]:
    """The pack that a site's page leads to, and all the data that its scripts define."""
    page = folder if folder.is_file() else folder / PAGE
    html = read_text(page, MAX_BYTES)
    found = _SITE_DATA.search(html)
    match parse_json(found[1], page) if found else None:
        case {"modes": list(modes)} if all(map(_is_mode, modes)):
            lazy = [url for mode in modes for url in mode["scripts"]]
        case _:
            raise InputError(f"{page}: is not a page that numword built. Run `numword build`.")

    data = dict(_assignments(html, page))
    for url in dict.fromkeys([*_SCRIPT_TAG.findall(html), *lazy]):
        data.update(_assignments(read_text(page.parent / url, MAX_BYTES), page.parent / url))
    tiers = {mode["name"]: mode["tiers"] for mode in modes}
    stages = [stage for mode in tiers for stage in _stages_of(mode, data)]
    return parse_pack({"format": FORMAT, "tiers": tiers, "stages": stages}, page), data


def _is_mode(mode: object) -> bool:
    match mode:
        case {"name": str(), "tiers": _, "scripts": list(urls)}:
            return all(isinstance(url, str) for url in urls)
    return False


def _assignments(source: str, path: Path) -> Iterator[tuple[str, object]]:
    for name, value in _ASSIGNMENT.findall(source):
        yield name, parse_json(value, path)


def _stages_of(mode: str, data: dict[str, object]) -> Iterator[object]:
    """A stage under another mode's name is not one that the browser would play as that mode."""
    stages = data.get(mode)
    for stage in stages if isinstance(stages, list) else ():
        if not isinstance(stage, dict) or stage.get("mode", mode) == mode:
            yield stage
