"""What the casino shoe and the solitaire have in common: rounds played from one numbered shuffle."""

import copy
import random
from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from burncard.engine import events as ev
from burncard.engine.cards import DECK, Card, Counts, Unseen, count_red_sevens, count_values, shuffled
from burncard.engine.decision import Decision
from burncard.engine.errors import BadInputError, IllegalMoveError, Refusal
from burncard.engine.events import Event
from burncard.engine.money import NOTHING, Tenths, to_tenths
from burncard.engine.moves import Action, Bet, Move
from burncard.engine.record import Record
from burncard.engine.results import RoundResult
from burncard.engine.round import House, Round
from burncard.locale import _


class Game(House):
    """A game at its start. `setup` gives the rules and the cards; its moves are not made."""

    opening_move: Action
    last_round: Round  # once one has been settled

    def __init__(self, setup: Record) -> None:
        self.setup = setup
        self.narrated = True  # whoever reads no events may clear this between rounds, and is spared most of them
        self.rules = setup.rules
        self.moves: list[Move] = []
        self.results: list[RoundResult] = []
        self.round: Round | None = None  # only while one is being played
        self.net = NOTHING
        self.finished = False
        self._generator = random.Random(setup.deal)
        order = shuffled(DECK * self.rules.decks, self._generator)
        self.stock = _with_on_top(order, setup.cards)[::-1]  # the next card is last
        self.events: list[Event] = [ev.Shuffled(len(self.stock))]  # of the latest move, or of the opening

    @property
    def record(self) -> Record:
        return replace(self.setup, moves=tuple(self.moves))

    def fork(self) -> Self:
        """The same position, to play on without changing this one."""
        other = object.__new__(type(self))
        other.__dict__ = {name: part[:] if type(part) is list else part for name, part in self.__dict__.items()}
        other.round = self.round and self.round.fork(other)
        return other

    def legal(self) -> tuple[Action, ...]:
        if self.round:
            return self.round.legal()
        can_open = not self.finished and self.can_afford(to_tenths(self.rules.min_bet))
        return (self.opening_move,) if can_open else ()

    def refusal(self, move: Move) -> Refusal | None:
        """Why the move is illegal now, or None."""
        if self.round:
            return self.round.refusal(Action.BET if isinstance(move, Bet) else move)
        return self._opening_refusal(move)

    def apply(self, move: Move) -> list[Event]:
        """Make the move and return what it made happen. An illegal move raises, and changes nothing."""
        if refusal := self.refusal(move):
            raise RefusedMoveError(self, move, refusal)
        self.moves.append(move)
        self.events = []
        if self.round is None or isinstance(move, Bet):
            self.round = Round(self, self._place_bets(move), self.setup.others)
        else:
            self.round.play(move)
        if result := self.round.result:
            self.results.append(result)
            self.net += result.net
            if self.narrated:
                self.events.append(ev.RoundEnded(result))
            self._clear(self.round, result)
            self.last_round, self.round = self.round, None
            if self.finished:
                self.events.append(ev.Finished(self.net))
        return self.events

    def unseen(self) -> Counts:
        """The cards that the player has not seen, face-down ones included."""
        cards = list(self._unseen_off_table())
        if self.round:
            cards += [self.round.hand_at(hand).cards[place] for hand, place in self.round.face_down]
        return Unseen.of(count_values(cards), count_red_sevens(cards))

    @property
    def others_turn(self) -> bool:
        """The next move is another player's."""
        return self.round is not None and self.round.hand.box < 0

    def decision(self) -> Decision | None:
        """The decision that the player faces: None between rounds, and while another player has the turn."""
        return self._decision(self.round) if self.round and not self.others_turn else None

    def others_decision(self) -> Decision | None:
        return self._decision(self.round) if self.round and self.others_turn else None

    def _decision(self, played: Round) -> Decision:
        hand, later = played.hand, played.hands[played.turn + 1 :]
        return Decision(
            rules=self.rules,
            cards=tuple(hand.cards),
            up=played.up,
            legal=played.legal(),
            unseen=self.unseen(),
            drawable=len(self.stock),
            following=count_values(self._following()),
            bet=hand.bet,
            from_split=hand.from_split,
            hands_in_box=played.hands_in_box(hand.box),
            waiting_in_box=sum(other.box == hand.box for other in later),
            waiting=len(later),
            game=self.setup.game,
        )

    def _restock(self, source: ev.Stock, cards: list[Card], known: Iterable[Card]) -> None:
        self._generator = copy.copy(self._generator)  # forks share it until one of them shuffles
        self.stock = shuffled(cards, self._generator)[::-1]
        self.events.append(ev.Restocked(source, len(cards), tuple(sorted(known))))

    @abstractmethod
    def _opening_refusal(self, move: Move) -> Refusal | None: ...

    @abstractmethod
    def _place_bets(self, move: Move) -> tuple[Tenths, ...]: ...

    @abstractmethod
    def _clear(self, played: Round, result: RoundResult) -> None:
        """Pay or score a settled round, put its cards away, and decide whether the game is finished."""

    @abstractmethod
    def _unseen_off_table(self) -> list[Card]: ...

    @abstractmethod
    def _following(self) -> list[Card]: ...


class RefusedMoveError(IllegalMoveError):
    """A move that the rules refuse. It holds the game as it stood, so that the reason can be put into words."""

    def __init__(self, game: Game, move: Move, refusal: Refusal) -> None:
        self.game, self.move, self.refusal = game, move, refusal
        super().__init__(self.explained(refusal.name.lower().replace("_", " ")))

    def explained(self, reason: str) -> str:
        """The line that a reader of the record gives, which numbers the moves from 1."""
        return f"move {len(self.game.moves) + 1} ({self.move}) is illegal: {reason}"


def _with_on_top(order: list[Card], wanted: tuple[str, ...]) -> list[Card]:
    """Pull the named cards to the top: those with suits choose first, so that a bare rank cannot take their copy."""
    if not wanted:
        return order
    top: dict[int, Card] = {}
    for place in sorted(range(len(wanted)), key=lambda place: len(wanted[place]) == 1):
        found = next((at for at, card in enumerate(order) if str(card).startswith(wanted[place])), None)
        if found is None:
            raise BadInputError(_("cards: more copies of {card} than the shoe holds").format(card=wanted[place]))
        top[place] = order.pop(found)
    return [top[place] for place in range(len(wanted))] + order
