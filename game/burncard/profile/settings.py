"""The player's options. A field's name is its key in the save, and its annotation says what may be read into it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from burncard.counting.my_count import IndexChoices, MyCount
from burncard.counting.systems import SYSTEMS, CountingSystem
from burncard.engine.money import Chips
from burncard.engine.moves import MAX_BET, Bet
from burncard.engine.rules import TOP_LIMIT, GameKind
from burncard.strategy.judge import BY_CHART, EXACT_PLAY, Judge, Standard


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
    reduced_motion: bool | None = None  # None follows the host
    volume: Annotated[int, range(101)] = 60
    show_totals: bool = True
    show_score: bool = True
    coach: CoachMode = CoachMode.ON_REQUEST
    standard: Standard = Standard.CHART
    count_display: CountDisplay = CountDisplay.OFF
    count_system: Annotated[str, tuple(SYSTEMS)] = "hi-lo"
    spread: Annotated[int, range(1, MAX_BET + 1)] = 4  # the top bet, in units
    bet_unit: Annotated[int, range(1, TOP_LIMIT + 1)] = 5  # in chips
    last_bet: Bet = Bet(box2=Chips(10))  # noqa: RUF009 (a named tuple is immutable)
    last_table: GameKind | None = None
    tips_seen: frozenset[str] = frozenset()
    indices: IndexChoices = field(default_factory=IndexChoices)

    @property
    def system(self) -> CountingSystem:
        return SYSTEMS[self.count_system]

    @property
    def my_count(self) -> MyCount:
        return MyCount(self.system, self.indices)

    @property
    def judge(self) -> Judge:
        return {Standard.CHART: BY_CHART, Standard.EXACT: EXACT_PLAY, Standard.COUNT: self.my_count}[self.standard]
