"""The rehearsal: whole shoes with nothing shown, to be counted, bet and played against the clock."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from burncard.counting.indices import IndexSet
from burncard.counting.method import Method
from burncard.counting.systems import CountingSystem
from burncard.engine.cards import DECK
from burncard.engine.casino import Casino
from burncard.engine.decision import Decision
from burncard.engine.events import Event, Restocked
from burncard.engine.money import Chips, to_tenths
from burncard.engine.moves import Action, Bet
from burncard.engine.record import Record
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import Job, finish
from burncard.planning.plan import BetPlan
from burncard.strategy.chart import StrategyChart, others_move
from burncard.training.numbers import cards_by_eye, span_of_counts
from burncard.training.sitting import Exercise, Given
from burncard.training.tables import random_deal

ROUNDS_BETWEEN_CHECKS = 2
LEAST_CHECKS = 7  # so that one slip still earns a star
_BETS_IN_HAND = 1000  # of the table's largest: nobody runs short


class CountingSkill(Enum):
    """What a rehearsal asks for. No answer is marked as it is given, because a later one may explain it."""

    COUNT = auto()
    TRUE_COUNT = auto()
    BET = auto()
    PLAY = auto()

    @property
    def accepted(self) -> None:
        return None


class ShoePosition(NamedTuple):
    """Where the rehearsal stood when a question was asked."""

    shoe: int
    round: int  # counted from 1 over all the shoes
    running: float
    unseen: int
    out_of_tray: int  # the unseen cards, and those still lying on the table
    aces: int  # unseen


@dataclass(frozen=True, eq=False)
class Conditions:
    """What a rehearsal holds the player to: a table, a method with its chart and indices there, and a bet plan."""

    rules: Rules
    others: int
    method: Method
    chart: StrategyChart
    indices: IndexSet
    plan: BetPlan

    @property
    def flat(self) -> bool:
        """No count changes the bet, so betting is not put to the test."""
        return len({self.bet(row.at) for row in self.plan.figures.rows}) == 1

    @property
    def system(self) -> CountingSystem:
        return self.method.system

    def count(self, at: ShoePosition, drift: float = 0, betting: bool = False) -> int:
        """The count to play by, or to bet by, for someone whose running count is out by `drift`."""
        if betting:
            return self.method.bet_count_from(at.running + drift, at.unseen, at.aces)
        return self.method.count_from(at.running + drift, at.unseen)

    def by_eye(self, running: float, unseen: int) -> range:
        judged = cards_by_eye(self.method.resolution, unseen, self.rules.decks)
        return span_of_counts([self.method.count_from(running, left) for left in judged])

    def fair_counts(self, at: ShoePosition, drift: float = 0, betting: bool = False) -> list[int]:
        """The counts from any fair reading of the tray, with or without an allowance for the cards on the table."""
        return [
            self.count(at._replace(unseen=judged), drift, betting)
            for left in (at.unseen, at.out_of_tray)
            for judged in cards_by_eye(self.method.resolution, left, self.rules.decks)
        ]

    def bet(self, count: int) -> int:
        """The player keeps their seat, so where the plan sits out they make its least bet."""
        return self.plan.unit * self.plan.bets.ramp.units(count)

    def move(self, decision: Decision, count: int) -> Action:
        return self.indices.action(self.chart, decision.cards, decision.up, decision.legal, count)


class RehearsalAnswer(NamedTuple):
    skill: CountingSkill
    at: ShoePosition
    late: bool
    number: float = 0  # a count, or the chips bet
    play: tuple[Decision, Action] | None = None


class Rehearsal(Exercise[CountingSkill]):
    """Whole shoes, until the count has been asked for often enough. The other players' moves make themselves."""

    def __init__(self, conditions: Conditions) -> None:
        self.conditions, plan, method = conditions, conditions.plan, conditions.method
        table = conditions.rules.to_json(), conditions.others, method.counting, method.counts_aces, method.cells
        self.checksum = zlib.crc32(repr((table, plan.unit, plan.bets.ramp.steps, conditions.indices.every)).encode())

    def prepare(self) -> Job[None]:
        self.answers: list[RehearsalAnswer] = []
        self.rounds = self._shoes = 0
        self._to_ask: list[CountingSkill] = []
        self._open_shoe()
        yield from ()

    @property
    def may_end(self) -> bool:
        return self.game.finished and not self._to_ask

    @property
    def position(self) -> ShoePosition:
        decks, unseen = self.game.rules.decks, self.game.unseen()
        running, out_of_tray = self.conditions.system.running(unseen, decks), decks * len(DECK) - self._in_tray
        number = self.rounds + (self.ask() is CountingSkill.BET)
        return ShoePosition(self._shoes, number, running, sum(unseen), max(sum(unseen), out_of_tray), unseen[0])

    def ask(self) -> CountingSkill:
        if self._to_ask:
            return self._to_ask[0]
        return CountingSkill.PLAY if self.game.round else CountingSkill.BET

    def allowance(self, question: CountingSkill) -> int:
        return 1 if question is CountingSkill.PLAY else 2

    def flawless_answer(self) -> Given:
        conditions, at = self.conditions, self.position
        if decision := self.game.decision():
            return conditions.move(decision, conditions.count(at))
        if self.ask() is CountingSkill.BET:
            return conditions.bet(conditions.count(at, betting=True))
        return at.running if self.ask() is CountingSkill.COUNT else conditions.count(at)

    def take(self, question: CountingSkill, given: Given, right: bool, late: bool) -> Sequence[Event]:
        """The last count of a shoe may replace `game` with a new one."""
        game, answer = self.game, RehearsalAnswer(question, self.position, late)
        if decision := game.decision():
            move = Action(str(given))
            return self._play_on(game.apply(move), answer._replace(play=(decision, move)))
        answer = answer._replace(number=float(given))
        if question is CountingSkill.BET:
            in_tray, events = len(game.discards), game.apply(Bet(box2=Chips(int(given))))
            self.rounds, self._in_tray = self.rounds + 1, in_tray
            return self._play_on(events, answer)
        self.answers.append(answer)
        del self._to_ask[0]
        if self.may_end and sum(each.skill is CountingSkill.COUNT for each in self.answers) < LEAST_CHECKS:
            self._open_shoe()
            return self.game.events
        return ()

    def _play_on(self, so_far: Sequence[Event], answer: RehearsalAnswer) -> list[Event]:
        game, events = self.game, list(so_far)
        self.answers.append(answer)
        while game.others_turn:
            events += game.apply(finish(others_move(game)))
        self.ran_out |= any(isinstance(event, Restocked) for event in events)
        if game.round is None and (game.finished or len(game.results) % ROUNDS_BETWEEN_CHECKS == 0):
            divides = self.conditions.system.by_true_count and game.stock
            self._to_ask = [CountingSkill.COUNT, CountingSkill.TRUE_COUNT] if divides else [CountingSkill.COUNT]
        return events

    def _open_shoe(self) -> None:
        rules, deal = self.conditions.rules, random_deal(self.generator)
        chips = to_tenths(rules.max_bet * _BETS_IN_HAND)
        self.game = Casino(Record(GameKind.CASINO, rules, deal, chips, others=self.conditions.others))
        self._shoes, self._in_tray = self._shoes + 1, 0
        self.ran_out: bool = False  # of cards in the middle of a round of this shoe
