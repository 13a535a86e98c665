"""One go at a rehearsal: what is asked next, and all that has been answered."""

import random
from enum import Enum, auto
from typing import NamedTuple

from burncard.engine.cards import DECK
from burncard.engine.casino import Casino
from burncard.engine.decision import Decision
from burncard.engine.errors import IllegalMoveError
from burncard.engine.events import Event
from burncard.engine.money import Chips, to_tenths
from burncard.engine.moves import Action, Bet, Move
from burncard.engine.record import Record
from burncard.engine.rules import GameKind
from burncard.jobs import finish
from burncard.strategy.chart import others_move
from burncard.training.rehearsal.conditions import Conditions, Position

ROUNDS_BETWEEN_CHECKS = 2
LEAST_CHECKS = 7  # so that one slip still earns a star
_BETS_IN_HAND = 1000  # of the table's largest: nobody runs short
_DEALS = 10**9


class Skill(Enum):
    COUNT = auto()
    TRUE_COUNT = auto()
    BET = auto()
    PLAY = auto()


class Answer(NamedTuple):
    skill: Skill
    at: Position
    late: bool
    number: float = 0  # a count, or the chips bet
    play: tuple[Decision, Action] | None = None


class Run:
    """Whole shoes, until the count has been asked for often enough. The other players' moves make themselves."""

    def __init__(self, conditions: Conditions, seed: int) -> None:
        self.conditions = conditions
        self.answers: list[Answer] = []
        self.rounds = self._shoes = 0
        self._generator = random.Random(seed)
        self._to_ask: list[Skill] = []
        self._open_shoe()

    @property
    def due(self) -> Skill | None:
        """None when it is over."""
        if self._to_ask:
            return self._to_ask[0]
        return Skill.PLAY if self.game.round else None if self.game.finished else Skill.BET

    @property
    def position(self) -> Position:
        decks, unseen = self.game.rules.decks, self.game.unseen()
        running, out_of_tray = self.conditions.system.running(unseen, decks), decks * len(DECK) - self._in_tray
        number = self.rounds + (self.due is Skill.BET)
        return Position(self._shoes, number, running, sum(unseen), max(sum(unseen), out_of_tray))

    def say(self, count: float, late: bool = False) -> list[Event]:
        """The running or true count, whichever is due. If `game` is then a new shoe, the events are its shuffle."""
        if not self._to_ask:
            raise IllegalMoveError("Nobody has asked for the count.")
        self.answers.append(Answer(self._to_ask[0], self.position, late, count))
        del self._to_ask[0]
        checks = sum(answer.skill is Skill.COUNT for answer in self.answers)
        if self._to_ask or not self.game.finished or checks >= LEAST_CHECKS:
            return []
        self._open_shoe()
        return self.game.events

    def bet(self, chips: int, late: bool = False) -> list[Event]:
        if self._to_ask:
            raise IllegalMoveError("Give the count first.")
        answer, in_tray = Answer(Skill.BET, self.position, late, chips), len(self.game.discards)
        events = self._make(Bet(box2=Chips(chips)), answer)
        self.rounds, self._in_tray = self.rounds + 1, in_tray
        return events

    def play(self, move: Action, late: bool = False) -> list[Event]:
        decision = self.game.decision()
        if decision is None:
            raise IllegalMoveError("There is no hand to play.")
        return self._make(move, Answer(Skill.PLAY, self.position, late, play=(decision, move)))

    def answer_flawlessly(self) -> None:
        conditions, at = self.conditions, self.position
        if decision := self.game.decision():
            self.play(conditions.move(decision, conditions.count(at)))
        elif self.due is Skill.BET:
            self.bet(conditions.bet(conditions.count(at)))
        else:
            self.say(at.running if self.due is Skill.COUNT else conditions.count(at))

    def _make(self, move: Move, answer: Answer) -> list[Event]:
        game = self.game
        events = list(game.apply(move))
        self.answers.append(answer)
        while game.others_turn:
            events += game.apply(finish(others_move(game)))
        if game.round is None and (game.finished or len(game.results) % ROUNDS_BETWEEN_CHECKS == 0):
            divides = self.conditions.system.balanced and game.stock
            self._to_ask = [Skill.COUNT, Skill.TRUE_COUNT] if divides else [Skill.COUNT]
        return events

    def _open_shoe(self) -> None:
        rules, deal = self.conditions.rules, int(self._generator.random() * _DEALS)
        chips = to_tenths(rules.max_bet * _BETS_IN_HAND)
        self.game = Casino(Record(GameKind.CASINO, rules, deal, chips, others=self.conditions.others))
        self._shoes, self._in_tray = self._shoes + 1, 0
