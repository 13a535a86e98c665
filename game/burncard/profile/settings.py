"""What a player has chosen: the options, the casino table and the bet plan.

A field's name is its key in the save, and its annotation says what may be read into it.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from burncard.counting.bets import HOURS, MAX_UNITS, ROUNDS_AN_HOUR, TARGET_RISK_PERCENT, TRIP_HOURS, Bets, Ramp
from burncard.counting.method import Method, MyCount
from burncard.counting.systems import CountingSystem, TrueCounting
from burncard.engine.game import STARTING_BANKROLL
from burncard.engine.money import Chips, Tenths, to_tenths, whole_chips
from burncard.engine.moves import MAX_OTHERS, Bet
from burncard.engine.rules import TOP_LIMIT, GameKind, Rules
from burncard.strategy.advice import BY_CHART, EXACT_PLAY, Judge, Standard


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class CoachMode(StrEnum):
    OFF = "off"
    ON_REQUEST = "on_request"
    AFTER_MISTAKES = "after_mistakes"
    ALWAYS = "always"


class CountDisplay(StrEnum):
    OFF = "off"
    SHOWN = "shown"
    ON_REQUEST = "on_request"
    QUIZ = "quiz"


@dataclass(frozen=True, slots=True)
class Settings:
    speed: Speed = Speed.NORMAL
    large_text: bool = False
    four_colour: bool = False
    left_handed: bool = False
    month_back: Annotated[int, range(13)] = 0  # the month whose card back is in use; 0 for the usual one
    reduced_motion: bool | None = None  # None follows the host
    volume: Annotated[int, range(101)] = 60
    show_totals: bool = True
    show_score: bool = True
    coach: CoachMode = CoachMode.ON_REQUEST
    standard: Standard = Standard.CHART
    count_display: CountDisplay = CountDisplay.OFF
    last_bet: Bet = Bet(box2=Chips(10))  # noqa: RUF009 (a named tuple is immutable)
    last_table: GameKind | None = None
    tips_seen: frozenset[str] = frozenset()
    method: Method = field(default_factory=Method)  # its bets are not used: those belong to a table
    own_system: CountingSystem | None = None  # the player's own tags, kept while they try another system
    own_starts: tuple[CountingSystem, ...] = ()  # named systems that were left with a start of the player's own

    @property
    def system(self) -> CountingSystem:
        return self.method.system

    @property
    def judge(self) -> Judge:
        judges = {Standard.CHART: BY_CHART, Standard.EXACT: EXACT_PLAY, Standard.COUNT: MyCount(self.method)}
        return judges[self.standard]


MOST_CHIPS = 999_999_999
_FIRST_CHIPS = whole_chips(STARTING_BANKROLL)
_BETS_IN_A_REFILL = 20

Others = Annotated[int, range(MAX_OTHERS + 1)]


@dataclass(frozen=True, slots=True)
class NamedTable:
    name: str
    rules: Rules
    others: Others = 0


@dataclass(frozen=True, slots=True)
class TableSetup:
    """The casino table beyond its rules, and the tables saved under a name."""

    others: Others = 0  # other players, from the next shoe
    chips: Annotated[Chips, range(1, MOST_CHIPS + 1)] = _FIRST_CHIPS  # the bankroll last chosen
    named: tuple[NamedTable, ...] = ()

    def refill(self, rules: Rules) -> Tenths:
        """The bankroll last chosen, or more where that would not last at this table."""
        return to_tenths(max(self.chips, _BETS_IN_A_REFILL * rules.min_bet))


Money = Annotated[int, range(1, MOST_CHIPS + 1)]
Spread = Annotated[int, range(1, MAX_UNITS + 1)]  # the top total bet, in units
Hours = Annotated[int, range(1, 10_001)]


@dataclass(frozen=True, slots=True)
class OwnRamp:
    """Units that the player chose. They hold for this spread and for the ramp's boxes."""

    spread: Spread
    ramp: Ramp
    in_use: bool = True  # or set aside for the best bets


@dataclass(frozen=True, slots=True)
class TablePlan:
    """The bets for one table, with its limits, and one way of counting."""

    rules: Rules
    counting: TrueCounting
    counts_aces: bool
    spread: Spread
    unit: Annotated[int, range(1, TOP_LIMIT + 1)] = 1  # in chips
    unit_chosen: bool = False  # by the player; otherwise the plan suits it to the bankroll
    bets: Bets = field(default_factory=Bets)
    priced: bool = False  # the unit and the ramp's units were worked out for these very choices
    own: tuple[OwnRamp, ...] = ()

    @property
    def game(self) -> object:
        """What plans that differ only in their limits have in common."""
        return self.rules.with_plain_surrender().at_limits_of(Rules()), self.counting, self.counts_aces


@dataclass(frozen=True, slots=True)
class PlanChoices:
    """The table that the plan's screen shows, what holds at every table, and each table's own plan."""

    # While these three are None, they follow the casino table.
    rules: Rules | None = None
    others: Others | None = None
    bankroll: Money | None = None
    rounds_an_hour: Annotated[int, range(1, 1001)] = ROUNDS_AN_HOUR
    hours: Hours = HOURS
    trip_money: Money | None = None  # None is a share of the bankroll
    trip_hours: Hours = TRIP_HOURS
    risk_percent: Annotated[int, range(1, 100)] = TARGET_RISK_PERCENT
    plans: tuple[TablePlan, ...] = ()  # the latest last
