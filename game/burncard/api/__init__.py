"""Burn Card for scripts: each function does what the command of its name does.

An answer's fields are the command's JSON keys, and `to_json()` gives that object. Bad input raises `BadInputError`.

>>> import burncard
>>> burncard.odds("A7", up="9", rules="strip").best
'hit'
"""

from burncard.api.answer import Answer
from burncard.api.charts import Chart, chart
from burncard.api.comparisons import CellChange, Comparison, RuleChange, compare
from burncard.api.deals import Solution, solve
from burncard.api.decisions import Odds, odds
from burncard.api.index_lists import IndexPlay, Indices, indices
from burncard.api.inputs import shorthand
from burncard.api.plans import Plan, PlannedCount, RampStep, plan
from burncard.api.replays import PlayedHand, PlayedRound, Replay, replay
from burncard.api.reviews import GradedMove, Review, review
from burncard.api.simulations import SimulatedCount, Simulation, simulate
from burncard.engine.errors import BadInputError

__all__ = [
    "Answer",
    "BadInputError",
    "CellChange",
    "Chart",
    "Comparison",
    "GradedMove",
    "IndexPlay",
    "Indices",
    "Odds",
    "Plan",
    "PlannedCount",
    "PlayedHand",
    "PlayedRound",
    "RampStep",
    "Replay",
    "Review",
    "RuleChange",
    "SimulatedCount",
    "Simulation",
    "Solution",
    "chart",
    "compare",
    "indices",
    "odds",
    "plan",
    "replay",
    "review",
    "shorthand",
    "simulate",
    "solve",
]
