"""Blackjack Solitaire: one pass through the deck, with the cards themselves keeping the score."""

from burncard.engine import events as ev
from burncard.engine.cards import DECK, Card
from burncard.engine.errors import Refusal
from burncard.engine.events import DEALER
from burncard.engine.game import Game
from burncard.engine.money import Tenths
from burncard.engine.moves import BOXES, Action, Move
from burncard.engine.piles import HAND_STAKE, Pile, PileMark, Pose, winning_poses
from burncard.engine.record import Record
from burncard.engine.results import RoundResult
from burncard.engine.round import Round

BENEATH_BURN = 12

Origin = tuple[int, int]


class Solitaire(Game):
    """The deck is `stock`, never yet seen, and under it `returned`. The reversed card is only a depth in the stock."""

    doubles_face_down = True
    opening_move = Action.DEAL

    def __init__(self, setup: Record) -> None:
        super().__init__(setup)
        self.burn = self.stock.pop()
        self.above_burn = len(self.stock) - BENEATH_BURN
        self.returned: list[Card] = []  # the next to come up is first
        self.marks: list[PileMark] = []
        self.score_cards: list[Card] = []
        self._scored_unseen: list[Card] = []  # went face down from the deck to a pile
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
            self.score_cards, self._scored_unseen = [], []
        else:
            self._restock(ev.Stock.FRESH_DECK, list(DECK), DECK)

    def _seen_score_cards(self) -> list[Card]:
        seen = list(self.score_cards)
        for card in self._scored_unseen:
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
                self._scored_unseen.append(card)
        from_deck = card is not None and origin is None
        self.events.append(ev.Scored(mark, origin, from_deck, card if face_up else None, unseen and face_up))

    def _unseen_off_table(self) -> list[Card]:
        return self.stock + self._scored_unseen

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
