"""The files of a new project."""

import json
import re
import secrets
from importlib import metadata
from pathlib import Path
from string import Template
from urllib.parse import urlsplit
from urllib.request import url2pathname

from numword.config import project, schema
from numword.errors import InputError
from numword.files import BUILT_IN, write_file

WORKFLOW = ".github/workflows/pages.yml"
REQUIREMENTS = "requirements.txt"

_STARTER = BUILT_IN / "templates" / "starter"


def start_project(folder: Path) -> tuple[list[Path], list[str]]:
    """Write the starter files, but over nothing. Returns what was written, and any notices."""
    if (folder / project.FILE_NAME).exists():
        cause = "exists already. Edit it, or start in another folder."
        raise InputError(f"{folder / project.FILE_NAME}: {cause}")
    words = re.findall("[a-z0-9]+", folder.resolve().name.lower())
    site_id = ("_".join(words) or "game")[:40] + f"_{secrets.token_hex(4)}"
    installer = _installer()
    files = {
        project.FILE_NAME: Template(_read("tiers.yaml").decode())
        .safe_substitute(id=site_id)
        .encode(),
        schema.FILE_NAME: schema.settings_schema().encode(),
        "words.txt": _read("words.txt"),
        ".gitignore": b"/dist/\n",
        WORKFLOW: _read("pages.yml"),
        **(installer or {REQUIREMENTS: _read(REQUIREMENTS)}),
    }
    paths = {folder / name: content for name, content in files.items()}
    new = [path for path in paths if not path.exists()]
    notices = [f"Left {path} as it was." for path in paths if path not in new]
    if not installer:
        notices.append(
            f"For GitHub Pages, say in {folder / REQUIREMENTS} where numword comes from."
        )
    for path in new:
        write_file(path, paths[path])
    return new, notices


def _read(name: str) -> bytes:
    return (_STARTER / name).read_bytes()


def _installer() -> dict[str, bytes]:
    """Files with which a workflow installs this very numword, if pip noted where it came from.

    The bare name will not do: on a package index it may be someone else's.
    """
    match json.loads(metadata.distribution("numword").read_text("direct_url.json") or "{}"):
        case {"url": url, "vcs_info": {"vcs": vcs, "commit_id": commit}} if _is_remote(url):
            return {REQUIREMENTS: f"numword @ {vcs}+{url}@{commit}\n".encode()}
        case {"url": url, "archive_info": _} if _is_remote(url):
            return {REQUIREMENTS: f"numword @ {url}\n".encode()}
        case {"url": url, "archive_info": _}:
            wheel = Path(url2pathname(urlsplit(url).path))
            if wheel.is_file():
                return {REQUIREMENTS: f"./{wheel.name}\n".encode(), wheel.name: wheel.read_bytes()}
    return {}


def _is_remote(url: str) -> bool:
    return urlsplit(url).scheme != "file"
