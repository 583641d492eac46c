"""Generate puzzle stages, prove them solvable, and write a game that plays them.

`__all__` is the public API. It is imported on first use, so that `numword --help` stays quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numword.api import Written, build, generate, link, load, render, verify, worksheet
    from numword.config.project import Project
    from numword.contract.verify import Failure
    from numword.errors import InputError, NumwordError, UnprovenError
    from numword.links.share import Link
    from numword.pack import Pack

__version__ = "1.2.1"

__all__ = [
    "Failure",
    "InputError",
    "Link",
    "NumwordError",
    "Pack",
    "Project",
    "UnprovenError",
    "Written",
    "build",
    "generate",
    "link",
    "load",
    "render",
    "verify",
    "worksheet",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'numword' has no attribute {name!r}")
    return getattr(import_module("numword.api"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
