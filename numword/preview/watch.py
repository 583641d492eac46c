"""Tells whether the files that a site is made from have changed."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from numword import media
from numword.config.project import Project

# A log or a report that is written beside the settings must not cause a build.
_SOURCES = {".yaml", *media.TYPES} - {".txt", ".html", ".json"}


def snapshot(project: Project) -> dict[Path, tuple[int, int]]:
    """The time and size of each source, and of files nearby that the settings may come to name."""
    folder = project.folder
    nearby = (p for p in (*folder.glob("*"), *folder.glob("[!.]*/*")) if p.suffix in _SOURCES)
    named = _paths_in(project.settings)
    stamps = {}
    for path in {project.document.path, *named, *nearby, *folder.glob("templates/**/*")}:
        with suppress(OSError):  # it may go at any moment, as editors save by renaming
            status = path.stat()
            stamps[path] = (status.st_mtime_ns, status.st_size)
    return stamps


def _paths_in(value: object) -> Iterator[Path]:
    if isinstance(value, Path):
        yield value
    elif isinstance(value, BaseModel | tuple):  # a model yields its fields as (name, value)
        for part in value:
            yield from _paths_in(part)
