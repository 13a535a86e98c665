"""Exercises that are dealt at a table: playing hands, and counting the rounds that others play."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from burncard.counting.systems import HI_LO
from burncard.engine.cards import DECK, RANKS
from burncard.engine.events import Event
from burncard.engine.game import Casino, Record
from burncard.engine.moves import PLAYS, Action, Bet
from burncard.engine.rules import Chips, GameKind, Rules
from burncard.jobs import Job, finish
from burncard.strategy.chart import chart_move
from burncard.training.hands import HandQuestion
from burncard.training.numbers import CountQuestion
from burncard.training.sitting import Exercise, Given

_BET = Chips(10)
_TENS = "TJQK"
_DEALS = 10**9


class ReadyToDeal:
    """The step between rounds, which earns no mark. Its answer is Action.DEAL."""

    accepted = None


def random_deal(generator: random.Random) -> int:
    """Only `random()` is drawn on, since it alone is the same in every version of Python."""
    return int(generator.random() * _DEALS)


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
        while decision := game.decision() or game.others_decision():
            events += game.apply(finish(chart_move(decision)))
        return events
