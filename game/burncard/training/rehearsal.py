"""The rehearsal: whole shoes with nothing shown, to be counted, bet and played against the clock."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from burncard.counting.indices import IndexSet
from burncard.counting.method import Method
from burncard.counting.systems import CountingSystem
from burncard.engine.cards import DECK, full_shoe
from burncard.engine.events import Event, Restocked
from burncard.engine.game import Casino, Record
from burncard.engine.money import Chips, to_tenths
from burncard.engine.moves import Action, Bet, Decision
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import Job, finish
from burncard.planning.plan import BetPlan
from burncard.strategy.chart import StrategyChart, chart_move
from burncard.training.exercises import AceQuestion, CountQuestion, TrueCountQuestion, cards_by_eye, span_of_counts
from burncard.training.progress import RehearsalChoices
from burncard.training.sitting import LEAVE_SHOE, Exercise, Given, random_deal

LEAST_ROUNDS = 13  # for each shoe chosen: with the count asked every second round, one slip then still earns a star
_BETS_IN_HAND = 1000  # of the table's largest: nobody runs short


class CountingSkill(Enum):
    """What a rehearsal asks for. No answer is marked as it is given, because a later one may explain it."""

    COUNT = auto()
    TRUE_COUNT = auto()
    ACES = auto()
    LEAVE = auto()
    SIT_OUT = auto()
    BOXES = auto()
    BET = auto()  # as a question, it stands for the three before it too
    PLAY = auto()

    @property
    def accepted(self) -> None:
        return None


CHECKS = CountingSkill.COUNT, CountingSkill.TRUE_COUNT, CountingSkill.ACES
CHANGES_OF_SEAT = CountingSkill.LEAVE, CountingSkill.SIT_OUT, CountingSkill.BOXES
BETTING = *CHANGES_OF_SEAT, CountingSkill.BET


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
        return len({self.plan.stake(row.at) for row in self.plan.figures.rows}) == 1

    def tests(self, skill: CountingSkill) -> bool:
        """Whether the method and the plan have any use for this skill."""
        bets = self.plan.bets
        return {
            CountingSkill.TRUE_COUNT: self.system.by_true_count,
            CountingSkill.ACES: self.method.counts_aces,
            CountingSkill.LEAVE: bets.leave_below is not None,
            CountingSkill.SIT_OUT: bets.sit_out_below is not None,
            CountingSkill.BOXES: any(step.boxes > 1 for step in bets.ramp.steps),
        }.get(skill, True)

    @property
    def system(self) -> CountingSystem:
        return self.method.system

    def count(self, at: ShoePosition, drift: float = 0, betting: bool = False) -> int:
        """The count to play by, or to bet by, for someone whose running count is out by `drift`."""
        if betting:
            return self.method.bet_count_from(at.running + drift, at.unseen, at.aces)
        return self.method.count_from(at.running + drift, at.unseen)

    def by_eye(self, running: float, unseen: int) -> range:
        """The true counts that may fairly be given when the count is asked for."""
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
        """The chips on each box, for a player who does not sit out."""
        return self.plan.unit * self.plan.bets.ramp.units(count)

    def called_for(self, skill: CountingSkill, count: int) -> int:
        """The right answer for one of BETTING."""
        bets = self.plan.bets
        if skill is CountingSkill.LEAVE:
            return bets.leaves(count)
        if skill is CountingSkill.SIT_OUT:
            return bets.sits_out(count)
        return bets.ramp.boxes(count) if skill is CountingSkill.BOXES else self.bet(count)

    def aces_seen(self, at: ShoePosition) -> int:
        return full_shoe(self.rules.decks)[0] - at.aces

    def move(self, decision: Decision, count: int) -> Action:
        return self.indices.action(self.chart, decision.cards, decision.up, decision.legal, count)


class RehearsalAnswer(NamedTuple):
    skill: CountingSkill
    at: ShoePosition
    late: bool
    number: float = 0  # a count, the boxes played, the chips on each, or 1 for leaving or sitting out
    play: tuple[Decision, Action] | None = None


class Rehearsal(Exercise[CountingSkill]):
    """Whole shoes, each dealt until it ends or the player leaves it. The other players' moves make themselves."""

    def __init__(self, conditions: Conditions, choices: RehearsalChoices | None = None) -> None:
        self.conditions, plan, method = conditions, conditions.plan, conditions.method
        self.choices = choices or RehearsalChoices()
        table = conditions.rules.to_json(), conditions.others, method.counting, method.counts_aces, method.cells
        terms = self.choices.shoes, self.choices.check_every, self.choices.seconds  # evidence is filed by its clock
        # The last digits of an index's gain can differ between devices.
        indices = sorted(repr(replace(index, gain_percent=0)) for index in conditions.indices.every)
        self.checksum = zlib.crc32(repr((table, terms, plan.unit, plan.bets, indices)).encode())

    def prepare(self) -> Job[None]:
        self.answers: list[RehearsalAnswer] = []
        self.rounds = self._shoes = self._checked = 0
        self.last_bet = Bet(box2=Chips(self.conditions.plan.unit))
        self._to_ask: list[CountingSkill] = []
        self._open_shoe()
        yield from ()

    @property
    def may_end(self) -> bool:
        return (self.game.finished or self.left) and not self._to_ask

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

    def seconds_for(self, question: CountingSkill) -> int:
        return self.choices.seconds * (1 if question is CountingSkill.PLAY else 2)

    def check_due(self) -> CountQuestion | TrueCountQuestion | AceQuestion:
        """One of CHECKS, as a drill would put it. A true count is worked from the running count just given."""
        conditions, at, decks = self.conditions, self.position, self.conditions.rules.decks
        if self.ask() is CountingSkill.TRUE_COUNT:
            discards = decks * len(DECK) - at.unseen
            return TrueCountQuestion(self.answers[-1].number, discards, decks, conditions.method.counting)
        if self.ask() is CountingSkill.ACES:
            return AceQuestion(conditions.aces_seen(at))
        return CountQuestion(conditions.system, at.running)

    def flawless_answer(self) -> Given:
        conditions, at = self.conditions, self.position
        if decision := self.game.decision():
            return conditions.move(decision, conditions.count(at))
        if self.ask() is CountingSkill.BET:
            count, bets = conditions.count(at, betting=True), conditions.plan.bets
            if self.game.moves and bets.leaves(count):
                return LEAVE_SHOE
            return Bet(*[Chips(conditions.plan.chips(count))] * bets.ramp.boxes(count))
        if self.ask() is CountingSkill.ACES:
            return conditions.aces_seen(at)
        return at.running if self.ask() is CountingSkill.COUNT else conditions.count(at)

    def take(self, question: CountingSkill, given: Given, right: bool, late: bool) -> Sequence[Event]:
        """Leaving, or the last count of a shoe, may replace `game` with a new one."""
        game, answer = self.game, RehearsalAnswer(question, self.position, late)
        if decision := game.decision():
            events = game.apply(move := Action(str(given)))
            self.answers.append(answer._replace(play=(decision, move)))
            return self._play_on(events)
        if question is CountingSkill.BET and isinstance(given, Bet):
            return self._bet(given, answer)
        if question is CountingSkill.BET and given == LEAVE_SHOE and game.moves:
            self.answers.append(answer._replace(skill=CountingSkill.LEAVE, number=1))
            self.left = True
            self._check()
        elif question in CHECKS and isinstance(given, int | float):
            self.answers.append(answer._replace(number=given))
            del self._to_ask[0]
        else:
            raise ValueError("That does not answer the question.")
        shoes = self.choices.shoes
        if self.may_end and (self._shoes < shoes or self.rounds < shoes * LEAST_ROUNDS or self.further_shoe()):
            self._open_shoe()
            return self.game.events
        return ()

    def further_shoe(self) -> bool:
        """Whether to deal another shoe, once the rehearsal is as long as was chosen."""
        return False

    def _bet(self, bet: Bet, answer: RehearsalAnswer) -> list[Event]:
        """One bet answers several questions: to stay, to play, how many boxes, and how much on each."""
        game, conditions = self.game, self.conditions
        in_tray, said = len(game.discards), {CountingSkill.LEAVE: 0} if game.moves else {}
        events = game.apply(bet)
        self.rounds, self._in_tray = self.rounds + 1, in_tray
        said[CountingSkill.SIT_OUT] = int(not any(bet))
        if laid := [chips for chips in bet if chips]:
            planned, self.last_bet = conditions.bet(conditions.count(answer.at, betting=True)), bet
            said[CountingSkill.BOXES] = len(laid)
            said[CountingSkill.BET] = max(laid, key=lambda chips: abs(chips - planned))
        *earlier, last = [skill for skill in said if conditions.tests(skill)] or [CountingSkill.SIT_OUT]
        self.answers += [RehearsalAnswer(skill, answer.at, False, said[skill]) for skill in earlier]
        self.answers.append(answer._replace(skill=last, number=said[last]))
        return self._play_on(events)

    def _play_on(self, so_far: Sequence[Event]) -> list[Event]:
        game, events, every = self.game, list(so_far), self.choices.check_every
        while game.others_turn:
            events += game.apply(finish(chart_move(game.next_decision())))
        self.ran_out |= any(isinstance(event, Restocked) for event in events)
        if game.round is None and (game.finished or self.rounds - self._checked == every):
            self._check()
        return events

    def _check(self) -> None:
        """Ask for the counts, unless no round has been dealt since they were last given."""
        if self._checked < self.rounds:
            self._checked, asked = self.rounds, filter(self.conditions.tests, CHECKS)
            self._to_ask = [skill for skill in asked if self.game.stock or skill is not CountingSkill.TRUE_COUNT]

    def _open_shoe(self) -> None:
        rules, deal = self.conditions.rules, random_deal(self.generator)
        chips = to_tenths(rules.max_bet * _BETS_IN_HAND)
        self.game = Casino(Record(GameKind.CASINO, rules, deal, chips, others=self.conditions.others))
        self._shoes, self._in_tray = self._shoes + 1, 0
        self.left = False  # the player has left this shoe
        self.ran_out: bool = False  # of cards in the middle of a round of this shoe
