"""The inputs that `simulate` and `plan` share: how a player counts, bets and plays."""

import re
from collections.abc import Mapping
from typing import TypeAlias

from burncard.counting.bets import MAX_COUNT, MAX_UNITS, BetStep, Ramp
from burncard.counting.systems import SYSTEMS, CountingSystem
from burncard.engine.errors import BadInputError
from burncard.engine.rules import Rules
from burncard.notation.values import as_key, read_choice, read_whole, shown, tidy

Number: TypeAlias = float | str
"""A number, or one as it is typed."""

RampSource: TypeAlias = str | Mapping[int, int]
"""The units from each count up: "1:2,2:4", or {1: 2, 2: 4}."""

SEATS = 7
PLAYS = {"chart": False, "indices": True}


def system_of(name: str | None) -> CountingSystem:
    """By its key, or by its name as the game prints it, with or without the spaces and hyphens."""
    named = {_squeezed(word): system for system in SYSTEMS.values() for word in (system.key, system.name)}
    name = "hi-lo" if name is None else name
    return named.get(_squeezed(str(name))) or read_choice(name, SYSTEMS, "counting system")


def _squeezed(name: str) -> str:
    return as_key(name).replace("_", "")


def plays_indices(play: str) -> bool:
    return read_choice(play, PLAYS, "way to play")


def spread_of(spread: Number) -> int:
    """12, or "1-12"."""
    if isinstance(spread, str) and (ends := re.fullmatch(r"(\d+) ?(?:-|:|to) ?(\d+)", tidy(spread))):
        if ends[1] != "1":
            raise BadInputError(f"--spread {shown(spread)} must start from 1, as in 1-12: --unit gives the least bet")
        spread = ends[2]
    return read_whole(spread, "--spread", 1, MAX_UNITS)


def ramp_of(source: RampSource) -> Ramp:
    if isinstance(source, str):
        pairs = [step.split(":") for step in re.split(r"[,; ]+", re.sub(" ?: ?", ":", tidy(source)).strip(",; "))]
    else:
        pairs = [[str(count), str(units)] for count, units in source.items()]
    if any(len(pair) != 2 for pair in pairs):
        raise BadInputError(f"--ramp must be counts and their units, as in 1:2,2:4,3:8, not {shown(source)}")
    steps: dict[int, int] = {}
    for count, units in pairs:
        if (start := read_whole(count, "a count in --ramp", -MAX_COUNT, MAX_COUNT)) in steps:
            raise BadInputError(f"--ramp has the count {start} twice")
        steps[start] = read_whole(units, "the units in --ramp", 1, MAX_UNITS)
    return Ramp(tuple(map(BetStep._make, sorted(steps.items()))))


def others_of(others: Number, boxes: int = 1) -> int:
    seated = read_whole(others, "--others", 0, SEATS - 1)
    if seated + boxes > SEATS:
        raise BadInputError(f"a table has {SEATS} boxes: too few for {seated} other players and {boxes} of your own")
    return seated


def sit_out_of(count: Number | None) -> int | None:
    return None if count is None else read_whole(count, "--sit-out-below", -MAX_COUNT, MAX_COUNT)


def unit_of(unit: Number, spread: int, rules: Rules) -> int:
    chips = read_whole(unit, "--unit", rules.min_bet, rules.max_bet)
    if spread * chips > rules.max_bet:
        raise BadInputError(
            f"a spread of {spread} units of {chips} chips passes the table's limit of {rules.max_bet};"
            f" --rule max_bet={spread * chips} raises it"
        )
    return chips
