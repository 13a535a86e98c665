"""The tour's stops in order, each with its rules and its test. Their lessons are in `presentation.lessons`."""

from dataclasses import dataclass, replace
from typing import Any

from burncard.counting.bets import Bets, Ramp
from burncard.counting.indices import Index, IndexSet
from burncard.counting.method import Method
from burncard.engine.moves import DOUBLE, HIT, SPLIT, STAND, Action
from burncard.engine.rules import PRESETS, Chips, Rules
from burncard.planning.plan import BetPlan, Figures
from burncard.simulation.run import CountSums, Totals
from burncard.training.hands import IndexCards
from burncard.training.numbers import CountAndBet
from burncard.training.sitting import Exercise
from burncard.training.tables import CountRounds, PlayHands


@dataclass(frozen=True, eq=False)
class Stop:
    name: str  # its key in the save, which never changes
    rules: Rules
    test: Exercise[Any] | None  # None for the rehearsal, which is set up at its briefing
    length: int = 20  # the answers that are marked

    @property
    def number(self) -> int:
        return STOPS.index(self) + 1


_CLASSIC, _SIX_DECKS = PRESETS["classic"], PRESETS["six_deck_surrender"]
_BEFORE_INSURANCE = replace(_CLASSIC, insurance=False)
_COUNTED = replace(PRESETS["six_deck"], min_bet=Chips(5), penetration=0.85)

# The counting stops teach Hi-Lo at one table. Tests hold these figures to the coach's.
TAUGHT_RAMP = Ramp.through({2: 5, 3: 10, 4: 15})
TAUGHT_INDICES = IndexSet(
    insurance=3,
    plays=(
        Index("hard", 16, 10, 0, STAND, HIT),
        Index("hard", 12, 3, 2, STAND, HIT),
        Index("hard", 12, 2, 3, STAND, HIT),
        Index("hard", 15, 10, 4, STAND, HIT),
        Index("hard", 9, 2, 1, DOUBLE, HIT),
        Index("hard", 10, 10, 4, DOUBLE, HIT),
    ),
)
FULL_TABLE = 5
"""The other players at the rehearsal."""

# Fifty million rounds there, with the rarer counts taken together, so that a learner waits for no simulation.
_TAUGHT_SUMS = {
    -4: CountSums(1, 5_370_498, -1_861_060, 760_904_550),
    -3: CountSums(1, 3_294_089, -613_625, 454_357_475),
    -2: CountSums(1, 5_708_208, -750_560, 779_134_550),
    -1: CountSums(1, 7_838_700, -603_295, 1_062_453_275),
    0: CountSums(1, 13_905_286, -581_970, 1_873_074_950),
    1: CountSums(1, 5_447_752, 149_110, 728_749_500),
    2: CountSums(1, 3_214_364, 265_465, 427_499_275),
    3: CountSums(1, 1_916_666, 270_765, 253_336_375),
    4: CountSums(1, 1_226_981, 241_610, 161_010_150),
    5: CountSums(1, 757_333, 195_980, 98_828_700),
    6: CountSums(1, 487_533, 150_685, 62_934_075),
    7: CountSums(1, 832_590, 349_320, 104_478_450),
}
TAUGHT_PLAN = BetPlan(Figures(Totals(_TAUGHT_SUMS, shoes=3_495_056)), Bets(TAUGHT_RAMP), _COUNTED.min_bet)


def _picked(name: str, moves: tuple[Action, ...], hands: str) -> Stop:
    return Stop(name, _BEFORE_INSURANCE, PlayHands(_BEFORE_INSURANCE, moves, tuple(hands.split(", "))))


STOPS = (
    _picked(
        "hit-or-stand",
        (HIT, STAND),
        "T2 v 5, 94 v 2, T3 v 6, 86 v 4, T5 v 3, 97 v 6, T6 v 2, T7 v 9, 98 v A, T8 v T, "
        "T2 v 3, T2 v 8, 85 v 9, T4 v 7, 96 v A, T6 v 8, T5 v T 4, 43 v 9 T, 52 v 6 7",
    ),
    _picked(
        "doubling",
        (HIT, STAND, DOUBLE),
        "65 v 6, 74 v T, 83 v A, 92 v 8, 64 v 9, 73 v 4, 82 v 7, 54 v 3, 63 v 6, 72 v 2, "
        "64 v T 9, 73 v A, 54 v 7, 63 v 9, 72 v T T, T2 v 5",
    ),
    _picked(
        "soft-hands",
        (HIT, STAND, DOUBLE),
        "A2 v 5, A3 v 9, A4 v 2, A5 v 4 T, A6 v 7, A6 v 3, A6 v 5, A6 v T 3, A7 v 2, A7 v 6, A7 v 8, A7 v A, "
        "A7 v 9, A7 v T 9, A8 v T, A8 v 6",
    ),
    _picked(
        "pairs",
        (HIT, STAND, DOUBLE, SPLIT),
        "AA v 6, AA v T, 88 v 5 T 9, 88 v 9 T A, 88 v T T 9, TT v 6, TT v 5, 55 v 6, 55 v 9, 44 v 4 T, 99 v 6 T 8, "
        "99 v 7, 99 v T, 77 v 4 T 8, 77 v 9, 66 v 3 T 8, 66 v 8, 33 v 5 T T, 22 v 6 T T",
    ),
    Stop("whole-chart", _CLASSIC, PlayHands(_CLASSIC), 30),
    Stop("six-decks", _SIX_DECKS, PlayHands(_SIX_DECKS), 30),
    Stop("running-count", _COUNTED, CountRounds(_COUNTED)),
    Stop("true-count", _COUNTED, CountAndBet(_COUNTED.decks, TAUGHT_RAMP, _COUNTED.min_bet)),
    Stop("index-plays", _COUNTED, IndexCards(_COUNTED, Method(), taught=TAUGHT_INDICES)),
    Stop("rehearsal", _COUNTED, None, 0),
)
STOP_NAMED = {stop.name: stop for stop in STOPS}
LAST_CHART_STOP = STOP_NAMED["six-decks"]  # the stops after it teach counting
REHEARSAL_STOP = STOP_NAMED["rehearsal"]
