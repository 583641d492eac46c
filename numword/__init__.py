"""Generate puzzle stages, prove them solvable, and write a game that plays them.

`__all__` is the public API. It is imported on first use, so that `numword --help` stays quick.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from numword import moved

if TYPE_CHECKING:
    from numword.api import Written, build, generate, load, verify, worksheet
    from numword.config.project import Project
    from numword.contract.failure import Failure
    from numword.errors import InputError, NumwordError, UnprovenError
    from numword.pack import Pack

__version__ = "1.1.1"

__all__ = [
    "Failure",
    "InputError",
    "NumwordError",
    "Pack",
    "Project",
    "UnprovenError",
    "Written",
    "build",
    "generate",
    "load",
    "verify",
    "worksheet",
]


class _Package(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'numword' has no attribute {name!r}")
        return getattr(import_module("numword.api"), name)

    def __setattr__(self, name: str, value: object) -> None:
        if name in __all__ and isinstance(value, ModuleType):
            # A subpackage shares a function's name. The function keeps it, and shows the modules.
            getattr(self, name).__dict__ = vars(value)
        else:
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *__all__]


sys.modules[__name__].__class__ = _Package
moved.install()
