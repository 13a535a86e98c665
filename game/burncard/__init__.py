"""Burn Card for scripts: each function does what the command of its name does.

An answer's fields are the command's JSON keys, and `to_json()` gives that object. Bad input raises `BadInputError`.

>>> import burncard
>>> burncard.odds("A7", up="9", rules="strip").best
'hit'
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "2.0.0"

# ruff: noqa: F405 (the names come from `api`)
__all__ = [
    "Answer",
    "BadInputError",
    "CellChange",
    "Chart",
    "Comparison",
    "GradedMove",
    "IndexPlay",
    "Indices",
    "Journal",
    "MoveValues",
    "Odds",
    "Plan",
    "PlannedCount",
    "PlayedHand",
    "PlayedRound",
    "RampStep",
    "RatedSystem",
    "Replay",
    "Review",
    "RuleChange",
    "SimulatedCount",
    "Simulation",
    "Solution",
    "SolvedPuzzle",
    "Systems",
    "Table",
    "chart",
    "compare",
    "indices",
    "journal",
    "odds",
    "plan",
    "puzzle",
    "replay",
    "review",
    "shorthand",
    "simulate",
    "solve",
    "systems",
]

if TYPE_CHECKING:
    from .api import *  # noqa: F403
else:
    # Loaded at first use: the game imports this package too, and must not wait for what only scripts need.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'burncard' has no attribute {name!r}")
        return getattr(import_module("burncard.api"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
