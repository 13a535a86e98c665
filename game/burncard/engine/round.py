"""One round of blackjack, from the deal to the settlement. Both games play it."""

from typing import Protocol

from burncard.engine import events as ev
from burncard.engine.cards import Card, Hand
from burncard.engine.events import DEALER, Event
from burncard.engine.money import NOTHING, Tenths, to_tenths
from burncard.engine.moves import DOUBLE, HIT, PLAYS, SPLIT, STAND, SURRENDER, Action, Refusal, legal_moves, refusal
from burncard.engine.results import HandResult, RoundResult, insurance_net, settle_hand
from burncard.engine.rules import HoleCard, Rules, Surrender

INSURANCE_ANSWERS = (Action.INSURE, Action.DECLINE)
_PEEK, _NO_HOLE_CARD = HoleCard.PEEK, HoleCard.NONE  # reaching a member through its class is slow


class House(Protocol):
    """What a round needs from the game around it."""

    rules: Rules
    events: list[Event]
    narrated: bool
    doubles_face_down: bool

    def deal_to(self, hand: int, face_up: bool) -> Card: ...
    def can_afford(self, stake: Tenths) -> bool: ...
    def take_stake(self, stake: Tenths) -> None: ...


class Round:
    def __init__(self, house: House, bets: tuple[Tenths, ...], others: int = 0) -> None:
        self.house = house
        self.rules = house.rules
        self.narrated = house.narrated
        self.bets = bets
        self.hands = [Hand(box, bet) for box, bet in enumerate(bets, 1) if bet]
        if others:
            self.hands[:0] = [Hand(box, to_tenths(self.rules.min_bet)) for box in range(-others, 0)]
        self.dealer = Hand()
        self.insurance: dict[int, Tenths] = {}  # stake by box
        self.face_down: list[tuple[int, int]] = []  # (hand, place)
        self.turn = 0
        self.insuring = False  # the round is waiting for an answer about insurance, and not for a play
        self.result: RoundResult | None = None
        if self.narrated:
            house.events.append(ev.RoundStarted(bets, others))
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
        return legal_moves(self.rules, *self._situation())

    def refusal(self, action: Action) -> Refusal | None:
        """Why the action is illegal now, or None."""
        if self.insuring:
            return None if action in INSURANCE_ANSWERS else Refusal.INSURANCE_UNANSWERED
        if action is HIT or action is STAND:  # most moves, and nothing but the hand bears on them
            return refusal(self.rules, action, self.hands[self.turn], 0)
        if action in PLAYS:
            return refusal(self.rules, action, *self._situation())
        return Refusal.INSURANCE_NOT_OFFERED if action in INSURANCE_ANSWERS else Refusal.HAND_IN_PLAY

    def _situation(self) -> tuple[Hand, int, int, bool]:
        hand = self.hands[self.turn]
        in_box = self.hands_in_box(hand.box) if hand.from_split else 1
        return hand, self.dealer.cards[0].value, in_box, hand.box < 0 or self.house.can_afford(hand.bet)

    def play(self, action: Action) -> None:
        """Make a legal move, then run on to the next decision or the end of the round."""
        hand = self.hands[self.turn]
        if self.insuring:
            stake = hand.bet // 2 if action is Action.INSURE else NOTHING
            if stake:
                self._stake(hand, stake)
                self.insurance[hand.box] = stake
            if self.narrated:
                self.house.events.append(ev.InsuranceAnswered(self.turn, stake))
            self._offer_insurance(self.turn + 1)
            return
        if self.narrated:
            self.house.events.append(ev.Played(self.turn, action))
        if action is HIT:
            hand.add(self.house.deal_to(self.turn, True))
            if hand.points < 21 and len(hand.cards) != self.rules.charlie:
                return
        elif action is DOUBLE:
            self._stake(hand, hand.bet)
            hand.doubled = True
            self._give(self.turn, face_up=not self.house.doubles_face_down)
        elif action is SPLIT:
            self._stake(hand, hand.bet)
            self.hands[self.turn : self.turn + 1] = hand.halves()
            self._start_turn(self.turn)
            return
        elif action is SURRENDER:
            hand.surrendered = True
        self._start_turn(self.turn + 1)

    def _stake(self, hand: Hand, stake: Tenths) -> None:
        if hand.box > 0:  # other players have chips without end
            self.house.take_stake(stake)

    def _give(self, index: int, face_up: bool = True) -> None:
        hand = self.dealer if index == DEALER else self.hands[index]
        if not face_up:
            self.face_down.append((index, len(hand.cards)))
        hand.add(self.house.deal_to(index, face_up))

    def _deal(self) -> None:
        deal_to = self.house.deal_to
        for index, hand in enumerate(self.hands):
            hand.add(deal_to(index, True))
        self.dealer.add(deal_to(DEALER, True))
        for index, hand in enumerate(self.hands):
            hand.add(deal_to(index, True))
        if self.rules.hole_card is not _NO_HOLE_CARD:
            self._give(DEALER, face_up=False)
        if self.rules.insurance and self.dealer.cards[0].value == 1:
            self._offer_insurance(0)
        else:
            self._peek()

    def _offer_insurance(self, first: int) -> None:
        for index in range(first, len(self.hands)):
            cost = self.hands[index].bet // 2
            if self.hands[index].box < 0 or self.house.can_afford(cost):
                self.insuring, self.turn = True, index
                if self.narrated:
                    self.house.events.append(ev.InsuranceOffered(index, cost))
                return
        self.insuring = False
        self._peek()

    def _peek(self) -> None:
        if self.rules.hole_card is _PEEK and self.dealer.cards[0].value in (1, 10):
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
            if hand.points < 21 and not (hand.from_split and hand.split_ace and self.legal() == (STAND,)):
                return
        self._finish()

    def _finish(self) -> None:
        if self.narrated:
            self.house.events.append(ev.TurnStarted(DEALER))
        standing = contested = False  # a hand is contested unless only a dealer blackjack could keep it from winning
        for hand in self.hands:
            if hand.standing:
                standing = True
                contested |= not hand.blackjack and len(hand.cards) != self.rules.charlie
        if self.rules.hole_card is not _NO_HOLE_CARD:
            self._reveal_next()
        elif standing or self._blackjack_matters():
            self._give(DEALER)
        if contested:
            while not self.rules.dealer_stands(self.dealer.points, self.dealer.soft):
                self.dealer.add(self.house.deal_to(DEALER, True))
        while self.face_down:
            self._reveal_next()
        self._settle()

    def _blackjack_matters(self) -> bool:
        """Whether a dealer blackjack could change what is paid, though every hand is bust or surrendered."""
        late = self.rules.surrender is Surrender.LATE and any(hand.surrendered for hand in self.hands)
        return late or bool(self.insurance) or self.rules.original_bets_only

    def _reveal_next(self) -> None:
        index, place = self.face_down.pop(0)
        if self.narrated:
            self.house.events.append(ev.CardRevealed(index, place, self.hand_at(index).cards[place]))

    def _settle(self) -> None:
        insurance = NOTHING
        for box, stake in self.insurance.items():
            paid = insurance_net(stake, self.dealer.blackjack)
            if box > 0:
                insurance += paid
            if self.narrated:
                self.house.events.append(ev.InsuranceSettled(box, paid))
        own: list[HandResult] = []
        others: list[HandResult] = []
        total = insurance
        for index, hand in enumerate(self.hands):
            outcome, net = settle_hand(hand, self.dealer, self.rules)
            if self.narrated:
                self.house.events.append(ev.HandSettled(index, outcome, net))
            result = HandResult(hand.box, tuple(hand.cards), outcome, net, hand.doubled)
            if hand.box > 0:
                own.append(result)
                total += net
            else:
                others.append(result)
        self.result = RoundResult(tuple(self.dealer.cards), tuple(own), insurance, total, self.bets, tuple(others))
