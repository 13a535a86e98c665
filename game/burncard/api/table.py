"""A casino table for a script to play at, one move at a time."""

import random
from dataclasses import dataclass
from functools import cached_property
from typing import Unpack

from burncard.api.betting import MAX_SEED
from burncard.api.common import Answer, Number, RulesSource, rules_of
from burncard.api.method import PlayOptions, method_of
from burncard.counting.indices import IndexSet
from burncard.engine.cards import MAX_DEAL, new_deal_number
from burncard.engine.errors import BadInputError, IllegalMoveError
from burncard.engine.game import Casino, Record, RefusedMoveError
from burncard.engine.money import Chips, Tenths, amount_text, to_chips, to_tenths
from burncard.engine.moves import BOXES, MAX_OTHERS, Action, Bet, Move
from burncard.engine.round import Round
from burncard.engine.rules import TOP_LIMIT, GameKind
from burncard.jobs import finish
from burncard.notation.records import read_bankroll
from burncard.notation.values import read_choice, read_whole
from burncard.presentation.rule_words import why_not
from burncard.strategy.advice import advise
from burncard.strategy.chart import StrategyChart, chart_for

_PLAYS: dict[str, Action] = {action.value: action for action in Action if action not in (Action.BET, Action.DEAL)}
_NO_HAND = "No hand is in play: bet first, and ask only while `legal` is not empty."


@dataclass(frozen=True)
class MoveValues(Answer):
    """The coach's exact answer for the cards that are left."""

    best: str
    values: dict[str, float]  # each legal move's expected net per initial bet


class Table:
    """A casino table that plays on from shoe to shoe. One `seed` always deals the same shoes.

    `others` sit before you and follow the chart. The other keywords are a method's, by default Hi-Lo with every index.
    A refused bet or move raises `BadInputError` and changes nothing.

    >>> table = Table("strip", bankroll=1000, seed=1)
    >>> table.bet(10)
    >>> while table.legal:
    ...     table.play(table.chart_move)
    >>> table.bankroll == 1000 + table.last_net
    True
    """

    def __init__(
        self,
        rules: RulesSource = None,
        bankroll: Number = 1000,
        seed: Number | None = None,
        *,
        others: Number = 0,
        **method: Unpack[PlayOptions],
    ) -> None:
        self._method = method_of(method, allowed=PlayOptions)
        self._rules = rules_of(rules)
        self._others = read_whole(others, "others", 0, MAX_OTHERS)
        self.seed = new_deal_number() if seed is None else read_whole(seed, "seed", 0, MAX_SEED)
        self.min_bet: int = self._rules.min_bet
        self.max_bet: int = self._rules.max_bet
        self.rounds = 0  # those that have been settled
        self.last_net: float = 0  # of the last of them
        self.legal: tuple[str, ...] = ()  # the moves on offer: none between rounds
        self._legal: tuple[Action, ...] = ()
        self._deals = random.Random(self.seed)
        self._game: Casino = self._new_shoe(read_bankroll(bankroll))

    def __repr__(self) -> str:
        now = f"{' '.join(self.hand)} against {self.up}" if self.legal else "between rounds"
        return f"<Table: {amount_text(self._game.bankroll)} chips, {now}>"

    def bet(self, *chips: Number) -> None:
        """Bet whole chips on one, two or three boxes, and deal. A blackjack may settle the round at once."""
        if not 1 <= len(chips) <= len(BOXES):
            raise BadInputError(f"a bet is for 1 to {len(BOXES)} boxes, not {len(chips)}")
        amounts = [each if type(each) is int else read_whole(each, "the bet on a box", 0, TOP_LIMIT) for each in chips]
        self._make(Bet(*map(Chips, amounts)))

    def play(self, move: str) -> None:
        """Make one of the `legal` moves."""
        spelt_exactly = isinstance(move, str) and move in _PLAYS  # far quicker than reading it
        self._make(_PLAYS[move if spelt_exactly else read_choice(move, _PLAYS, "move")])

    @property
    def bankroll(self) -> float:
        """Your chips, without those staked on the round in play."""
        return to_chips(self._game.bankroll)

    @property
    def broke(self) -> bool:
        """The round is over, and the bankroll is less than the smallest bet."""
        return not self.legal and not self._game.can_afford(to_tenths(self._rules.min_bet))

    @property
    def hand(self) -> list[str]:
        """The cards of the hand whose turn it is, such as ["AS", "7H"]."""
        return list(map(str, self._round.hand.cards))

    @property
    def total(self) -> int:
        return self._round.hand.points

    @property
    def soft(self) -> bool:
        return self._round.hand.soft

    @property
    def up(self) -> str:
        return str(self._round.up)

    @property
    def count(self) -> int:
        """The method's count of the cards seen: its rounded true count, or else its running count."""
        return self._method.count(self._game.unseen(), self._rules.decks)

    @property
    def bet_count(self) -> int:
        """The count that bets go by. It differs from `count` only with an ace side count."""
        return self._method.bet_count(self._game.unseen(), self._rules.decks)

    @property
    def chart_move(self) -> str:
        """The chart's move, which never insures."""
        played = self._round
        return str(self._own_chart.action(played.hand.cards, played.up, self._legal))

    @property
    def method_move(self) -> str:
        """The chart's move, unless one of the method's indices says otherwise at this count."""
        played = self._round
        return str(self._indices.action(self._own_chart, played.hand.cards, played.up, self._legal, self.count))

    @property
    def advice(self) -> MoveValues:
        """Worked out afresh from the unseen cards, so it is far slower than `chart_move`."""
        if (decision := self._game.decision()) is None:
            raise BadInputError(_NO_HAND)
        found = finish(advise(decision))
        return MoveValues(found.best.value, {move.value: value for move, value in found.values.items()})

    @property
    def _round(self) -> Round:
        if self._game.round is None:
            raise BadInputError(_NO_HAND)
        return self._game.round

    @cached_property
    def _own_chart(self) -> StrategyChart:
        return finish(self._method.chart(self._rules))

    @cached_property
    def _others_chart(self) -> StrategyChart:
        return finish(chart_for(self._rules))

    @cached_property
    def _indices(self) -> IndexSet:
        return finish(self._method.indices(self._rules))

    def _new_shoe(self, bankroll: Tenths) -> Casino:
        deal = int(self._deals.random() * (MAX_DEAL + 1))
        game = Casino(Record(GameKind.CASINO, self._rules, deal, bankroll, others=self._others))
        game.narrated = False
        return game

    def _make(self, move: Move) -> None:
        """Play on to the next decision that is yours. A spent shoe is replaced at once, so that `count` is true."""
        game = self._game
        try:
            game.apply(move)
        except RefusedMoveError:
            raise IllegalMoveError(self._refusal(move)) from None
        while (played := game.round) and self._others and game.others_turn:
            game.apply(self._others_chart.action(played.hand.cards, played.up, played.legal()))
        self._legal = played.legal() if played else ()
        self.legal = tuple(map(str, self._legal))
        if not played:
            self.rounds += 1
            self.last_net = to_chips(game.results[-1].net)
            if game.finished:
                self._game = self._new_shoe(game.bankroll)

    def _refusal(self, move: Move) -> str:
        if self.broke:
            left = amount_text(self._game.bankroll)
            return f"You are broke: the bankroll is {left}, and the smallest bet is {self.min_bet:,}."
        asked = f"bet {' and '.join(map(str, filter(None, move))) or 0}" if isinstance(move, Bet) else move
        return f"Cannot {asked}. {why_not(self._game, move)}"
