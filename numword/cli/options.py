"""Options that several commands share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from numword import console

if TYPE_CHECKING:
    from numword.config.project import Project

MAX_JOBS = 60
"""Windows cannot wait on more processes."""

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


class OutputFile(click.Path):
    """A file to write. A slip such as `--out tiers.yaml` must not cost the user that file."""

    def __init__(self, suffix: str) -> None:
        super().__init__(dir_okay=False, readable=False)
        self._suffix = suffix

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(str(super().convert(value, param, ctx)))
        if path.suffix.lower() not in ("", self._suffix) and path.is_file() and path.stat().st_size:
            self.fail(f"{path} exists, and is no {self._suffix} file. Choose another.", param, ctx)
        return path


@dataclass(frozen=True)
class Request:
    """What the user asked to have generated."""

    config: Path | None
    jobs: int | None

    def project(self) -> "Project":
        """Load the settings, and print any notices about them."""
        from numword.config.project import load_project

        project = load_project(self.config)
        console.notice(*project.notices)
        return project


def generating(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options of all that generate, as one `Request` in its first argument."""

    @click.option(
        "--config", type=FILE, help="Settings file.  [default: ./tiers.yaml, if there is one]"
    )
    @click.option(
        "--jobs",
        type=click.IntRange(1),
        metavar="N",
        help="Processes to use. The result is the same for any number.",
    )
    @wraps(command)
    def with_request(config: Path | None, jobs: int | None, **own: Any) -> None:
        command(Request(config, jobs and min(jobs, MAX_JOBS)), **own)

    return with_request
