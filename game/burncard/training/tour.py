"""The tour's stops in order, and the tests that are dealt at their tables. The lessons are in `presentation`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from burncard.counting.bets import Bets, Ramp
from burncard.counting.indices import Index, IndexSet
from burncard.counting.method import Method
from burncard.counting.systems import HI_LO
from burncard.engine.cards import DECK, RANKS
from burncard.engine.events import Event
from burncard.engine.game import Casino, Record
from burncard.engine.money import Chips
from burncard.engine.moves import DOUBLE, HIT, PLAYS, SPLIT, STAND, Action, Bet
from burncard.engine.rules import PRESETS, GameKind, Rules
from burncard.jobs import Job, finish
from burncard.planning.plan import BetPlan, Figures
from burncard.simulation.run import CountSums, Totals
from burncard.strategy.chart import chart_move
from burncard.training.exercises import CountAndBet, CountQuestion
from burncard.training.flash_cards import HandQuestion, IndexCards
from burncard.training.sitting import Exercise, Given, random_deal

_BET = Chips(10)
_TENS = "TJQK"


class ReadyToDeal:
    """The step between rounds, which earns no mark. Its answer is Action.DEAL."""

    accepted = None


@dataclass
class PlayHands(Exercise[HandQuestion | ReadyToDeal]):
    """Hands at one box, for a flat bet, under rules whose chart is stored. The last round is always played out.

    A picked hand reads "T5 v 9", or "T5 v 9 4" to fix the next cards too. With none, the shoe is honest.
    """

    rules: Rules
    moves: tuple[Action, ...] = PLAYS  # those taught so far
    picked: tuple[str, ...] = ()
    retries = True

    def prepare(self) -> Job[None]:
        self._shoes = self._new_shoes()
        self.game = next(self._shoes)
        yield from ()

    @property
    def may_end(self) -> bool:
        return self.game.round is None

    def ask(self) -> HandQuestion | ReadyToDeal:
        decision = self.game.decision()
        if decision is None:
            return ReadyToDeal()
        if not decision.about_insurance:
            decision = decision._replace(legal=tuple(move for move in decision.legal if move in self.moves))
        return HandQuestion(decision, finish(chart_move(decision)))

    def take(self, question: HandQuestion | ReadyToDeal, given: Given, right: bool, late: bool) -> Sequence[Event]:
        """A deal may replace `game` with a new shoe. A shuffle before every picked hand would be too long to watch."""
        if isinstance(question, HandQuestion):
            return self.game.apply(Action(str(given)))
        if given is not Action.DEAL:
            raise ValueError("There is no hand to play.")
        shuffle: Sequence[Event] = ()
        if self.game.finished or (self.picked and self.game.moves):
            self.game = next(self._shoes)
            shuffle = () if self.picked else self.game.events
        return [*shuffle, *self.game.apply(Bet(box2=max(_BET, self.rules.min_bet)))]

    def _new_shoes(self) -> Iterator[Casino]:
        while True:
            for hand in sorted(self.picked, key=lambda _: self.generator.random()) or [""]:
                cards = self._stacked(hand) if hand else ()
                yield Casino(Record(GameKind.CASINO, self.rules, random_deal(self.generator), cards=cards))

    def _stacked(self, hand: str) -> tuple[str, ...]:
        """A picked hand's cards in the order dealt. The hole card is any that gives the dealer no blackjack."""
        held, _, up, *drawn = hand.split()
        left = sorted(DECK, key=lambda _: self.generator.random())

        def take(ranks: str) -> str:
            ranks = ranks.replace("T", _TENS)
            return str(left.pop(next(place for place, card in enumerate(left) if card.rank in ranks)))

        cards = [take(rank) for rank in (held[0], up, held[1], *drawn)]
        barred = {"A": _TENS, "T": "A"}.get(up, "")
        cards.insert(3, take("".join(rank for rank in RANKS if rank not in barred)))
        return tuple(cards)


@dataclass
class CountRounds(Exercise[CountQuestion | ReadyToDeal]):
    """Rounds that two players play by the chart from one honest shoe, with the Hi-Lo count asked after each."""

    rules: Rules
    before: float = 0  # the count as the last round began
    _counted: int = 0

    def prepare(self) -> Job[None]:
        self.game = Casino(Record(GameKind.CASINO, self.rules, random_deal(self.generator), others=1))
        yield from ()

    @property
    def running(self) -> float:
        return HI_LO.running(self.game.unseen(), self.rules.decks)

    def ask(self) -> CountQuestion | ReadyToDeal:
        return CountQuestion(HI_LO, self.running) if len(self.game.results) > self._counted else ReadyToDeal()

    def take(self, question: CountQuestion | ReadyToDeal, given: Given, right: bool, late: bool) -> Sequence[Event]:
        if isinstance(question, CountQuestion) and not isinstance(given, Action):
            self._counted += 1
            return ()
        if isinstance(question, CountQuestion) or given is not Action.DEAL:
            raise ValueError("A round takes a deal, and then a count.")
        game, self.before = self.game, self.running
        events = list(game.apply(Bet(box2=self.rules.min_bet)))
        while game.round:
            events += game.apply(finish(chart_move(game.next_decision())))
        return events


@dataclass(frozen=True, eq=False)
class Stop:
    name: str  # its key in the save, which never changes
    rules: Rules
    test: Exercise[Any] | None  # None for the rehearsal, which is set up at its briefing
    length: int = 20  # the answers that are marked
    differs_from: Rules | None = None  # its lesson marks the cells of the chart that are not as under these rules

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
    Stop("six-decks", _SIX_DECKS, PlayHands(_SIX_DECKS), 30, differs_from=_CLASSIC),
    Stop("running-count", _COUNTED, CountRounds(_COUNTED)),
    Stop("true-count", _COUNTED, CountAndBet(_COUNTED.decks, TAUGHT_RAMP, _COUNTED.min_bet)),
    Stop("index-plays", _COUNTED, IndexCards(_COUNTED, Method(), taught=TAUGHT_INDICES)),
    Stop("rehearsal", _COUNTED, None, 0),
)
STOP_NAMED = {stop.name: stop for stop in STOPS}
LAST_CHART_STOP = STOP_NAMED["six-decks"]  # the stops after it teach counting
REHEARSAL_STOP = STOP_NAMED["rehearsal"]
