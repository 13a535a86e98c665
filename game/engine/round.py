"""One round of blackjack, from the deal to the settlement. Both games play it."""

from typing import Protocol

from game.engine import events as ev
from game.engine.cards import Card
from game.engine.events import DEALER, Event
from game.engine.hand import Hand
from game.engine.moves import BOXES, Action
from game.engine.results import HandResult, RoundResult
from game.engine.rules import DoubleOn, HoleCard, Rules, Surrender
from game.engine.settlement import insurance_net, judge

# Named here because reaching an enum's member through its class is slow, and a simulation asks millions of times.
PLAYS = HIT, STAND, DOUBLE, SPLIT, SURRENDER = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
_PEEK, _NO_HOLE_CARD = HoleCard.PEEK, HoleCard.NONE
INSURANCE_ANSWERS = (Action.INSURE, Action.DECLINE)

_DOUBLE_LIMITS = {
    DoubleOn.HARD: "You can’t double a soft hand at this table.",
    DoubleOn.NINE_TO_ELEVEN: "You can double only on hard 9, 10 or 11.",
    DoubleOn.TEN_OR_ELEVEN: "You can double only on hard 10 or 11.",
}


class House(Protocol):
    """What a round needs from the game around it."""

    rules: Rules
    events: list[Event]
    narrated: bool
    doubles_face_down: bool

    def deal_to(self, hand: int, face_up: bool) -> Card: ...
    def can_afford(self, stake: int) -> bool: ...
    def take_stake(self, stake: int) -> None: ...


class Round:
    def __init__(self, house: House, bets: tuple[int, ...]) -> None:
        self.house = house
        self.rules = house.rules
        self.narrated = house.narrated
        self.bets = bets
        self.hands = [Hand(box, bets[box - 1]) for box in BOXES if bets[box - 1]]
        self.dealer = Hand()
        self.insurance: dict[int, int] = {}  # stake by box
        self.face_down: list[tuple[int, int]] = []  # (hand, place)
        self.turn = 0
        self.insuring = False
        self.result: RoundResult | None = None
        self._deal()

    def fork(self, house: House) -> "Round":
        other = object.__new__(Round)
        other.__dict__ = self.__dict__.copy()
        other.house = house
        other.hands = [hand.copy() for hand in self.hands]
        other.dealer = self.dealer.copy()
        other.insurance = self.insurance.copy()
        other.face_down = self.face_down.copy()
        return other

    @property
    def up(self) -> Card:
        return self.dealer.cards[0]

    @property
    def hand(self) -> Hand:
        """The hand that the next decision is about."""
        return self.hands[self.turn]

    def hand_at(self, index: int) -> Hand:
        return self.dealer if index == DEALER else self.hands[index]

    def hands_in_box(self, box: int) -> int:
        return sum(hand.box == box for hand in self.hands)

    def legal(self) -> tuple[Action, ...]:
        if self.insuring:
            return INSURANCE_ANSWERS
        return tuple([action for action in PLAYS if self.refusal(action) is None])

    def refusal(self, action: Action) -> str | None:
        """Why the action is illegal now, or None."""
        if self.insuring:
            return None if action in INSURANCE_ANSWERS else "Take or decline insurance first."
        hand = self.hands[self.turn]
        if action is STAND:
            return None
        if action is HIT:
            return "Split aces get one card each." if hand.split_ace else None
        if action is DOUBLE:
            return self._double_refusal(hand)
        if action is SPLIT:
            return self._split_refusal(hand)
        if action is SURRENDER:
            return self._surrender_refusal(hand)
        return "Insurance is not on offer now." if action in INSURANCE_ANSWERS else "Finish the hand in play first."

    def _double_refusal(self, hand: Hand) -> str | None:
        if len(hand.cards) != 2:
            return "You can double only on your first two cards."
        if hand.split_ace:
            return "Split aces get one card each."
        if hand.from_split and not self.rules.double_after_split:
            return "You can’t double after a split at this table."
        if not self.rules.double.allows(hand.points, hand.soft):
            return _DOUBLE_LIMITS[self.rules.double]
        return None if self.house.can_afford(hand.bet) else "You don’t have the chips to double."

    def _split_refusal(self, hand: Hand) -> str | None:
        limit = self.rules.max_split_hands
        if limit == 1:
            return "There is no splitting at this table."
        if len(hand.cards) != 2 or hand.cards[0].value != hand.cards[1].value:
            return "You can split only two cards of equal value."
        if self.hands_in_box(hand.box) >= limit:
            return f"A box can hold only {limit} hands."
        if hand.split_ace and not self.rules.resplit_aces:
            return "Aces can’t be split again at this table."
        return None if self.house.can_afford(hand.bet) else "You don’t have the chips to split."

    def _surrender_refusal(self, hand: Hand) -> str | None:
        if self.rules.surrender is Surrender.NONE:
            return "There is no surrender at this table."
        if hand.from_split:
            return "You can’t surrender after a split."
        if len(hand.cards) != 2:
            return "You can surrender only your first two cards."
        return None if self.rules.surrender.allows(self.up.value) else "You can’t surrender against an ace."

    def play(self, action: Action) -> None:
        """Make a legal move, then run on to the next decision or the end of the round."""
        hand = self.hands[self.turn]
        if self.insuring:
            stake = hand.bet // 2 if action is Action.INSURE else 0
            if stake:
                self.house.take_stake(stake)
                self.insurance[hand.box] = stake
            if self.narrated:
                self.house.events.append(ev.InsuranceAnswered(self.turn, stake))
            self._offer_insurance(self.turn + 1)
            return
        if self.narrated:
            self.house.events.append(ev.Played(self.turn, action))
        if action is HIT:
            self._give(self.turn)
            if hand.points < 21:
                return
        elif action is DOUBLE:
            self.house.take_stake(hand.bet)
            hand.doubled = True
            self._give(self.turn, face_up=not self.house.doubles_face_down)
        elif action is SPLIT:
            self.house.take_stake(hand.bet)
            self.hands[self.turn : self.turn + 1] = hand.halves()
            self._start_turn(self.turn)
            return
        elif action is SURRENDER:
            hand.surrendered = True
        self._start_turn(self.turn + 1)

    def _give(self, index: int, face_up: bool = True) -> None:
        hand = self.dealer if index == DEALER else self.hands[index]
        if not face_up:
            self.face_down.append((index, len(hand.cards)))
        hand.add(self.house.deal_to(index, face_up))

    def _deal(self) -> None:
        if self.narrated:
            self.house.events.append(ev.RoundStarted(self.bets))
        boxes = range(len(self.hands))
        for index in (*boxes, DEALER, *boxes):
            self._give(index)
        if self.rules.hole_card is not _NO_HOLE_CARD:
            self._give(DEALER, face_up=False)
        if self.rules.insurance and self.up.value == 1:
            self._offer_insurance(0)
        else:
            self._peek()

    def _offer_insurance(self, first: int) -> None:
        for index in range(first, len(self.hands)):
            cost = self.hands[index].bet // 2
            if self.house.can_afford(cost):
                self.insuring, self.turn = True, index
                if self.narrated:
                    self.house.events.append(ev.InsuranceOffered(index, cost))
                return
        self.insuring = False
        self._peek()

    def _peek(self) -> None:
        if self.rules.hole_card is _PEEK and self.up.value in (1, 10):
            if self.narrated:
                self.house.events.append(ev.Peeked(self.dealer.blackjack))
            if self.dealer.blackjack:
                self._finish()
                return
        self._start_turn(0)

    def _start_turn(self, first: int) -> None:
        for index in range(first, len(self.hands)):
            hand = self.hands[index]
            if hand.blackjack:
                continue
            self.turn = index
            if self.narrated:
                self.house.events.append(ev.TurnStarted(index))
            if len(hand.cards) == 1:
                self._give(index)
            if hand.points < 21 and (not hand.split_ace or self._split_refusal(hand) is None):
                return
        self._finish()

    def _finish(self) -> None:
        if self.narrated:
            self.house.events.append(ev.TurnStarted(DEALER))
        standing = contested = False
        for hand in self.hands:
            if hand.standing:
                standing, contested = True, contested or not hand.blackjack
        if self.rules.hole_card is not _NO_HOLE_CARD:
            self._reveal_next()
        elif standing or self.insurance:
            self._give(DEALER)
        if contested:
            while not self.rules.dealer_stands(self.dealer.points, self.dealer.soft):
                self._give(DEALER)
        while self.face_down:
            self._reveal_next()
        self._settle()

    def _reveal_next(self) -> None:
        index, place = self.face_down.pop(0)
        if self.narrated:
            self.house.events.append(ev.CardRevealed(index, place, self.hand_at(index).cards[place]))

    def _settle(self) -> None:
        insurance = 0
        for box, stake in self.insurance.items():
            paid = insurance_net(stake, self.dealer.blackjack)
            insurance += paid
            if self.narrated:
                self.house.events.append(ev.InsuranceSettled(box, paid))
        results, total = [], insurance
        for index, hand in enumerate(self.hands):
            outcome, net = judge(hand, self.dealer, self.rules)
            total += net
            if self.narrated:
                self.house.events.append(ev.HandSettled(index, outcome, net))
            results.append(HandResult(hand.box, tuple(hand.cards), outcome, net, hand.doubled))
        self.result = RoundResult(tuple(self.dealer.cards), tuple(results), insurance, total, self.bets)
