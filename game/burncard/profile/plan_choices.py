"""What a player has chosen for the bet plan. Its system, spread and unit are among the settings."""

from dataclasses import dataclass
from typing import Annotated

from burncard.counting.bets import HOURS, MAX_COUNT, MAX_UNITS, ROUNDS_AN_HOUR, TRIP_HOURS
from burncard.counting.systems import SYSTEMS
from burncard.engine.rules import Rules
from burncard.profile.table_setup import MOST_CHIPS, Others

OWN_BETS_KEPT = 6

Chips = Annotated[int, range(1, MOST_CHIPS + 1)]
Count = Annotated[int, range(-MAX_COUNT, MAX_COUNT + 1)]
Units = Annotated[int, range(1, MAX_UNITS + 1)]
Hours = Annotated[int, range(1, 10_001)]


@dataclass(frozen=True, slots=True)
class OwnStep:
    start: Count
    units: Units


@dataclass(frozen=True, slots=True)
class OwnBets:
    """They hold only for the game and the system that they were chosen for, and the steps only for their spread."""

    rules: Rules
    system: Annotated[str, tuple(SYSTEMS)]
    sit_out_below: Count | None = None
    spread: Units | None = None  # None leaves the ramp to the plan
    steps: tuple[OwnStep, ...] = ()


@dataclass(frozen=True, slots=True)
class PlanChoices:
    # While these three are None, they follow the casino table.
    rules: Rules | None = None
    others: Others | None = None
    bankroll: Chips | None = None
    indices: bool = True
    rounds_an_hour: Annotated[int, range(1, 1001)] = ROUNDS_AN_HOUR
    hours: Hours = HOURS
    trip_money: Chips | None = None  # None is a share of the bankroll
    trip_hours: Hours = TRIP_HOURS
    own: tuple[OwnBets, ...] = ()  # the latest first
