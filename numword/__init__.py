"""Generate puzzle stages, prove them solvable, and write a game that plays them."""

__version__ = "1.0.0"
