"""Finds the files that a site is made from. A project's own templates/ file wins over ours."""

from dataclasses import dataclass
from pathlib import Path

from numword.system import media
from numword.system.files import BUILT_IN, read_text

_OURS = BUILT_IN / "templates"


@dataclass(frozen=True)
class Templates:
    """Files by their name inside templates/, with forward slashes."""

    project: Path

    @property
    def _folders(self) -> tuple[Path, Path]:
        return self.project / "templates", _OURS

    def path(self, name: str) -> Path:
        """The file that a name stands for. It may not exist."""
        own, ours = (folder / name for folder in self._folders)
        return own if own.is_file() else ours

    def exists(self, name: str) -> bool:
        """Whether there is such a file."""
        return self.path(name).is_file()

    def is_own(self, name: str) -> bool:
        """Whether the project has put a file of its own in the place of ours."""
        path, ours = self.path(name), _OURS / name
        return path != ours and path.resolve() != ours.resolve()

    def text(self, name: str) -> str:
        """A text file's content."""
        path = self.path(name)
        if path == _OURS / name and path.is_file():
            return path.read_text(encoding="utf-8")
        return read_text(path, media.MAX_BYTES)

    def matching(self, pattern: str) -> list[str]:
        """The names that match a glob pattern, in order."""
        paths = (path.relative_to(f) for f in self._folders for path in f.glob(pattern))
        return sorted({path.as_posix() for path in paths if not path.name.startswith(".")})
