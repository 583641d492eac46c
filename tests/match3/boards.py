"""Stages drawn as text, for tests."""

from numword.match3.stage import Match3Stage


def stage_of(drawing, **keys):
    """A stage from rows of digits with spaces between them."""
    rows = tuple(drawing.split())
    plain = {"mode": "gems", "number": 1, "tier": 1, "kinds": 6, "seed": 1, "goal": 10_000}
    return Match3Stage(**{**plain, "size": len(rows), "board": rows, "solution": (), **keys})
