"""The casino shoe and the solitaire, which are both rounds played from one numbered shuffle.

A game is kept as a record, and is only ever restored by replaying that.
"""

import copy
import random
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from burncard.engine import events as ev
from burncard.engine.cards import DECK, RED_SEVENS, Card, Counts, Unseen, count_values, shuffled
from burncard.engine.errors import BadInputError, IllegalMoveError
from burncard.engine.events import DEALER, Event
from burncard.engine.money import NO_CHIPS, NOTHING, Chips, Tenths, to_chips, to_tenths, whole_chips
from burncard.engine.moves import BOXES, TABLE_BOXES, Action, Bet, Decision, Move, Refusal
from burncard.engine.results import HAND_STAKE, Pile, PileMark, Pose, RoundResult, winning_poses
from burncard.engine.round import House, Round
from burncard.engine.rules import GameKind, Rules
from burncard.locale import _

FORMAT = 1
STARTING_BANKROLL = to_tenths(Chips(1000))
BENEATH_BURN = 12  # cards under the solitaire's reversed card

Origin = tuple[int, int]  # a hand, and a card's place in it


@dataclass(frozen=True, slots=True)
class Record:
    """One casino shoe or one solitaire game: a set-up, and the moves made."""

    game: GameKind
    rules: Rules
    deal: int = 0
    bankroll: Tenths = STARTING_BANKROLL
    cards: tuple[str, ...] = ()  # put on top: "AS", or just "A"
    moves: tuple[Move, ...] = ()  # other players' too
    others: int = 0  # other players at a casino table

    def to_json(self) -> dict[str, object]:
        data: dict[str, object] = {"format": FORMAT, "game": self.game.value, "rules": self.rules.to_json()}
        if self.game is GameKind.CASINO:
            data["bankroll"] = to_chips(self.bankroll)
        if self.others:
            data["others"] = self.others
        data["deal"] = self.deal
        if self.cards:
            data["cards"] = " ".join(self.cards)
        data["moves"] = [str(move) for move in self.moves]
        return data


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
        self._out_of_sight: list[Card] = []  # left the stock unseen, as the solitaire's score cards can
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
        cards = self.stock + self._out_of_sight
        if self.round:
            cards += [self.round.hand_at(hand).cards[place] for hand, place in self.round.face_down]
        return Unseen.of(count_values(cards), red_sevens=sum(map(cards.count, RED_SEVENS)))

    @property
    def others_turn(self) -> bool:
        """The next move is another player's."""
        return self.round is not None and self.round.hand.box < 0

    def decision(self) -> Decision | None:
        """The decision that the player faces: None between rounds, and while another player has the turn."""
        return self.next_decision() if self.round and not self.others_turn else None

    def next_decision(self) -> Decision:
        """The decision of whoever has the turn in the round that is being played."""
        played = self.round
        assert played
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
    def _following(self) -> list[Card]:
        """The seen cards that would be dealt once the stock runs out."""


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
    top: dict[int, Card] = {}
    for place in sorted(range(len(wanted)), key=lambda place: len(wanted[place]) == 1):
        found = next((at for at, card in enumerate(order) if str(card).startswith(wanted[place])), None)
        if found is None:
            raise BadInputError(_("cards: more copies of {card} than the shoe holds").format(card=wanted[place]))
        top[place] = order.pop(found)
    return [top[place] for place in range(len(wanted))] + order


class Casino(Game):
    """One shoe at the casino table."""

    doubles_face_down = False
    opening_move = Action.BET

    def __init__(self, setup: Record) -> None:
        super().__init__(setup)
        self.bankroll = setup.bankroll  # without the stakes on the table
        self.discards: list[Card] = []
        self._on_table: list[Card] = []
        self._until_cut = self.rules.cut

    def deal_to(self, hand: int, face_up: bool) -> Card:
        if not self.stock:
            cards = self.discards or list(DECK)
            self._restock(ev.Stock.DISCARDS if self.discards else ev.Stock.FRESH_DECK, cards, cards)
            self.discards = []
        card = self.stock.pop()
        self._until_cut -= 1
        self._on_table.append(card)
        if self.narrated:
            self.events.append(ev.CardDealt(hand, card if face_up else None))
        return card

    def can_afford(self, stake: Tenths) -> bool:
        return self.bankroll >= stake

    def take_stake(self, stake: Tenths) -> None:
        self.bankroll -= stake

    def _opening_refusal(self, move: Move) -> Refusal | None:
        if self.finished:
            return Refusal.SHOE_FINISHED
        if not isinstance(move, Bet):
            return Refusal.NO_BET_YET
        return bet_refusal(move, self.bankroll, self.rules, self.setup.others)

    def _place_bets(self, move: Move) -> tuple[Tenths, ...]:
        assert isinstance(move, Bet)
        bets = to_tenths(move.box1), to_tenths(move.box2), to_tenths(move.box3)
        self.bankroll -= bets[0] + bets[1] + bets[2]
        return bets

    def _clear(self, played: Round, result: RoundResult) -> None:
        self.bankroll = self.setup.bankroll + self.net
        self.discards += self._on_table
        self._on_table = []
        self.finished = self._until_cut <= 0

    def _following(self) -> list[Card]:
        return self.discards


def bet_refusal(bet: Bet, bankroll: Tenths, rules: Rules, others: int) -> Refusal | None:
    total = NO_CHIPS
    for chips in bet:
        if chips and not rules.min_bet <= chips <= rules.max_bet:
            return Refusal.BET_OUTSIDE_LIMITS
        total += chips
    if not total and not others:  # with other players to deal to, it sits the round out
        return Refusal.EMPTY_BET
    if others and sum(map(bool, bet)) > (free := TABLE_BOXES - others):
        return Refusal.ONLY_ONE_BOX_FREE if free == 1 else Refusal.ONLY_TWO_BOXES_FREE
    if to_tenths(total or rules.min_bet) > bankroll:  # a seat is only for someone who could bet
        return Refusal.TOO_FEW_CHIPS_TO_BET
    return None


def nearest_bet(bet: Bet, bankroll: Tenths, rules: Rules, others: int = 0) -> Bet:
    """A legal bet as like this one as the limits, the free boxes and the chips allow: empty if there is none."""
    left = whole_chips(bankroll)
    fitted: list[Chips] = []
    for wanted in bet:
        chips = min(max(wanted, rules.min_bet), rules.max_bet, left)
        seated = others + sum(map(bool, fitted))
        fitted.append(chips if wanted and chips >= rules.min_bet and seated < TABLE_BOXES else NO_CHIPS)
        left -= fitted[-1]
    return Bet(*fitted)


class Solitaire(Game):
    """One pass through the deck, with the cards themselves keeping the score.

    The deck is `stock`, never yet seen, and under it `returned`. The reversed card is only a depth in the stock.
    """

    doubles_face_down = True
    opening_move = Action.DEAL

    def __init__(self, setup: Record) -> None:
        super().__init__(setup)
        self.burn = self.stock.pop()
        self.above_burn = len(self.stock) - BENEATH_BURN
        self.returned: list[Card] = []  # the next to come up is first
        self.marks: list[PileMark] = []
        self.score_cards: list[Card] = []
        self.events.append(ev.Burned(self.burn))

    def deal_to(self, hand: int, face_up: bool) -> Card:
        if not self.stock:
            self._reach_further_cards()
        card = self.stock.pop()
        self.events.append(ev.CardDealt(hand, card if face_up else None))
        if self.above_burn:
            self.above_burn -= 1
            if not self.above_burn:
                self.events.append(ev.LastDealMarked(self.burn))
        return card

    def _reach_further_cards(self) -> None:
        if self.returned:
            self.stock, self.returned = self.returned[::-1], []
            self.events.append(ev.Restocked(ev.Stock.RETURNED_CARDS, len(self.stock), tuple(sorted(self.stock))))
        elif self.score_cards:
            self._restock(ev.Stock.SCORE_CARDS, self.score_cards, self._seen_score_cards())
            self.score_cards, self._out_of_sight = [], []
        else:
            self._restock(ev.Stock.FRESH_DECK, list(DECK), DECK)

    def _seen_score_cards(self) -> list[Card]:
        seen = list(self.score_cards)
        for card in self._out_of_sight:
            seen.remove(card)
        return seen

    def can_afford(self, stake: Tenths) -> bool:
        return True

    def take_stake(self, stake: Tenths) -> None:
        """Nothing is staked: the piles account for it when the deal is scored."""

    def _opening_refusal(self, move: Move) -> Refusal | None:
        if self.finished:
            return Refusal.GAME_OVER
        return None if move is Action.DEAL else Refusal.NOT_DEALT_YET

    def _place_bets(self, move: Move) -> tuple[Tenths, ...]:
        return (HAND_STAKE,) * len(BOXES)

    def _clear(self, played: Round, result: RoundResult) -> None:
        self._score_from_table(played, (DEALER, 0), PileMark(Pile.B, Pose.UPRIGHT))
        spare: list[Origin] = []
        for index, hand in enumerate(result.hands):
            poses = winning_poses(hand)
            for place, pose in enumerate(poses):
                self._score_from_table(played, (index, place), PileMark(Pile.W, pose))
            spare += [(index, place) for place in range(len(poses), len(hand.cards))]
        spare += [(DEALER, place) for place in range(1, len(result.dealer))]
        for mark in _extra_marks(played, result):
            if spare:
                self._score_from_table(played, spare.pop(), mark)
            else:
                self._score_from_deck(mark)
        self.returned += [played.hand_at(hand).cards[place] for hand, place in spare]
        self.events.append(ev.CardsReturned(len(spare)))
        self.finished = not self.above_burn

    def _score_from_table(self, played: Round, origin: Origin, mark: PileMark) -> None:
        self._score(mark, played.hand_at(origin[0]).cards[origin[1]], origin)

    def _score_from_deck(self, mark: PileMark) -> None:
        if self.returned:
            self._score(mark, self.returned.pop())
        elif len(self.stock) > self.above_burn:
            self._score(mark, self.stock.pop(0), unseen=True)
        else:
            self._score(mark, None)

    def _score(self, mark: PileMark, card: Card | None, origin: Origin | None = None, unseen: bool = False) -> None:
        face_up = mark.pose is Pose.FACE_UP
        self.marks.append(mark)
        if card:
            self.score_cards.append(card)
            if unseen and not face_up:
                self._out_of_sight.append(card)
        from_deck = card is not None and origin is None
        self.events.append(ev.Scored(mark, origin, from_deck, card if face_up else None, unseen and face_up))

    def _following(self) -> list[Card]:
        return self.returned or self._seen_score_cards()


class FaceUpSolitaire(Solitaire):
    """The same game for a puzzle, in which no card is ever dealt face down."""

    def __init__(self, setup: Record) -> None:
        super().__init__(setup)
        self._dealt: list[Card] = []

    @property
    def order(self) -> list[Card]:
        """The cards in the order of dealing: those dealt so far, and then those to come."""
        return self._dealt + self.stock[::-1] + self.returned

    def deal_to(self, hand: int, face_up: bool) -> Card:
        self._dealt.append(card := super().deal_to(hand, face_up=True))
        return card


def _extra_marks(played: Round, result: RoundResult) -> list[PileMark]:
    """The score cards that are no hand's own: lost doubles, hands beyond three, and insurance."""
    lost_doubles = sum(hand.net == -2 * HAND_STAKE for hand in result.hands)
    insurance = PileMark(Pile.W, Pose.UPRIGHT) if result.insurance > 0 else PileMark(Pile.B, Pose.FACE_UP)
    sideways = lost_doubles + len(result.hands) - len(BOXES)
    return [PileMark(Pile.B, Pose.SIDEWAYS)] * sideways + [insurance] * len(played.insurance)


def start(record: Record) -> Game:
    """The record's game before its first move."""
    return Casino(record) if record.game is GameKind.CASINO else Solitaire(record)


def steps(record: Record) -> Iterator[Game]:
    """The same game object at its opening and then after each move; `events` holds what just happened."""
    game = start(record)
    yield game
    for move in record.moves:
        game.apply(move)
        yield game


def replay(record: Record) -> Game:
    *_, game = steps(record)
    return game
