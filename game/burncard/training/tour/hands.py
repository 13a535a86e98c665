"""A test of playing hands: one box and a flat bet, until enough decisions have been made."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from burncard.engine.cards import DECK, RANKS
from burncard.engine.casino import Casino
from burncard.engine.decision import Decision
from burncard.engine.errors import IllegalMoveError
from burncard.engine.events import Event
from burncard.engine.legality import PLAYS
from burncard.engine.money import Chips
from burncard.engine.moves import Action, Bet
from burncard.engine.record import Record
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import finish
from burncard.strategy.chart import chart_move

_BET = Chips(10)
_TENS = "TJQK"
_DEALS = 10**9


@dataclass(frozen=True, slots=True)
class HandsTest:
    """A picked hand reads "T5 v 9", or "T5 v 9 4" to fix the next cards too. With none, the shoe is honest."""

    decisions: int
    moves: tuple[Action, ...] = PLAYS  # those taught so far
    picked: tuple[str, ...] = ()


class Run:
    """One go at a test. Action.DEAL starts each round."""

    def __init__(self, test: HandsTest, rules: Rules, seed: int) -> None:
        self.test = test
        self.made: list[tuple[Decision, Action]] = []
        self._shoes = _shoes(test, rules, random.Random(seed))
        self.game = next(self._shoes)

    @property
    def finished(self) -> bool:
        """The last round is always played out."""
        return len(self.made) >= self.test.decisions and self.game.round is None

    def decision(self) -> Decision | None:
        """Among the moves that have been taught."""
        decision = self.game.decision()
        if decision is None or decision.about_insurance:
            return decision
        return decision._replace(legal=tuple(move for move in decision.legal if move in self.test.moves))

    def by_the_chart(self, decision: Decision) -> Action:
        """At once, since every stop's chart is a stored one."""
        return finish(chart_move(decision))

    def apply(self, move: Action) -> list[Event]:
        """A deal may replace `game` with a new shoe, and its events then begin with the shuffle."""
        if decision := self.decision():
            events = self.game.apply(move)
            self.made.append((decision, move))
            return events
        if move is not Action.DEAL or self.finished:
            raise IllegalMoveError("There is no hand to play.")
        shuffle = []
        if self.game.finished or (self.test.picked and self.game.moves):
            self.game = next(self._shoes)
            shuffle = self.game.events
        return shuffle + self.game.apply(Bet(box2=max(_BET, self.game.rules.min_bet)))


def _shoes(test: HandsTest, rules: Rules, generator: random.Random) -> Iterator[Casino]:
    """Only `random()` is drawn on, since it alone is the same in every version of Python."""
    while True:
        for hand in sorted(test.picked, key=lambda _: generator.random()) or [""]:
            cards = _stacked(hand, generator) if hand else ()
            yield Casino(Record(GameKind.CASINO, rules, int(generator.random() * _DEALS), cards=cards))


def _stacked(hand: str, generator: random.Random) -> tuple[str, ...]:
    """The cards in the order dealt. The hole card is any that gives the dealer no blackjack."""
    held, _, up, *drawn = hand.split()
    left = sorted(DECK, key=lambda _: generator.random())

    def take(ranks: str) -> str:
        ranks = ranks.replace("T", _TENS)
        return str(left.pop(next(place for place, card in enumerate(left) if card.rank in ranks)))

    cards = [take(rank) for rank in (held[0], up, held[1], *drawn)]
    barred = {"A": _TENS, "T": "A"}.get(up, "")
    cards.insert(3, take("".join(rank for rank in RANKS if rank not in barred)))
    return tuple(cards)
