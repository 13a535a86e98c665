"""What a player can do: the moves, when each is legal and why not, and what is known when choosing one.

The round, the odds and the drills all ask here what is legal. str(move) is a move's form in a record.
"""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from burncard.engine.cards import Card, Counts, Hand
from burncard.engine.money import NO_CHIPS, ONE_CHIP, Chips, Tenths
from burncard.engine.rules import DoubleOn, GameKind, Rules, Surrender

BOXES = (1, 2, 3)
MAX_OTHERS = 6
TABLE_BOXES = 7  # the player's and the other players' together


class Action(StrEnum):
    BET = "bet"  # in a list of legal moves it stands for any Bet
    DEAL = "deal"
    INSURE = "insure"
    DECLINE = "decline"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


class Bet(NamedTuple):
    """The whole chips bet on each box. 0 leaves a box empty."""

    box1: Chips = NO_CHIPS
    box2: Chips = NO_CHIPS
    box3: Chips = NO_CHIPS

    def __str__(self) -> str:
        return f"bet {self.box1} {self.box2} {self.box3}"


Move = Action | Bet


class Refusal(Enum):
    """Why the rules refuse a move. `presentation.rule_words` has a sentence for each."""

    SHOE_FINISHED = auto()
    GAME_OVER = auto()
    NO_BET_YET = auto()
    NOT_DEALT_YET = auto()
    HAND_IN_PLAY = auto()
    INSURANCE_UNANSWERED = auto()
    INSURANCE_NOT_OFFERED = auto()
    BET_OUTSIDE_LIMITS = auto()
    EMPTY_BET = auto()
    ONLY_ONE_BOX_FREE = auto()
    ONLY_TWO_BOXES_FREE = auto()
    TOO_FEW_CHIPS_TO_BET = auto()
    SPLIT_ACES_GET_ONE_CARD = auto()
    TOO_LATE_TO_DOUBLE = auto()
    NO_DOUBLE_AFTER_SPLIT = auto()
    NO_SOFT_DOUBLE = auto()
    DOUBLE_ONLY_ON_9_TO_11 = auto()
    DOUBLE_ONLY_ON_10_OR_11 = auto()
    TOO_FEW_CHIPS_TO_DOUBLE = auto()
    NO_SPLITTING = auto()
    NOT_A_PAIR = auto()
    BOX_FULL = auto()
    NO_RESPLITTING_ACES = auto()
    TOO_FEW_CHIPS_TO_SPLIT = auto()
    NO_SURRENDER = auto()
    NO_SURRENDER_AFTER_SPLIT = auto()
    TOO_LATE_TO_SURRENDER = auto()
    NO_SURRENDER_AGAINST_ACE = auto()


# Named here because reaching an enum's member through its class is slow, and a simulation asks millions of times.
PLAYS = HIT, STAND, DOUBLE, SPLIT, SURRENDER = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
_NO_SURRENDER = Surrender.NONE

_DOUBLE_LIMITS = {
    DoubleOn.HARD: Refusal.NO_SOFT_DOUBLE,
    DoubleOn.NINE_TO_ELEVEN: Refusal.DOUBLE_ONLY_ON_9_TO_11,
    DoubleOn.TEN_OR_ELEVEN: Refusal.DOUBLE_ONLY_ON_10_OR_11,
}


def refusal(
    rules: Rules, action: Action, hand: Hand, up: int, hands_in_box: int = 1, affordable: bool = True
) -> Refusal | None:
    """Why one of PLAYS is illegal on a hand that has the turn, or None.

    `up` is the value of the dealer's card, and `affordable` says that a second bet can be made.
    """
    if action is STAND:
        return None
    if action is HIT:
        return _hit_refusal(rules, hand) if hand.from_split else None
    if action is SPLIT:
        return _split_refusal(rules, hand, hands_in_box, affordable)
    if action is SURRENDER:
        return _surrender_refusal(rules, hand, up)
    return _double_refusal(rules, hand, affordable)


def legal_moves(
    rules: Rules, hand: Hand, up: int, hands_in_box: int = 1, affordable: bool = True
) -> tuple[Action, ...]:
    """The moves that `refusal` allows, in the order of PLAYS."""
    moves = [STAND] if _hit_refusal(rules, hand) else [HIT, STAND]
    if not _double_refusal(rules, hand, affordable):
        moves.append(DOUBLE)
    if not _split_refusal(rules, hand, hands_in_box, affordable):
        moves.append(SPLIT)
    if not _surrender_refusal(rules, hand, up):
        moves.append(SURRENDER)
    return tuple(moves)


def moves_on(
    rules: Rules, values: tuple[int, ...], up: int, from_split: bool = False, hands_in_box: int = 1
) -> tuple[Action, ...]:
    """The legal moves on a hand of these values, for a player with chips enough."""
    hand = Hand.of(values, from_split)
    if hand.points >= 21 or 0 < rules.charlie <= len(values):
        return (STAND,)
    return legal_moves(rules, hand, up, max(hands_in_box, 1 + from_split))


def moves_but_split(rules: Rules, values: tuple[int, ...], up: int, from_split: bool = False) -> tuple[Action, ...]:
    return moves_on(rules, values, up, from_split, hands_in_box=rules.max_split_hands)


def hand_limit(rules: Rules, pair: int) -> int:
    """How many hands a pair can become."""
    return rules.max_split_hands if pair != 1 or rules.resplit_aces else min(rules.max_split_hands, 2)


def table_moves(rules: Rules) -> tuple[Action, ...]:
    """The moves that a table has buttons for. Two fives against a ten allow every one that the rules have."""
    return moves_on(rules, (5, 5), 10)


def _hit_refusal(rules: Rules, hand: Hand) -> Refusal | None:
    return Refusal.SPLIT_ACES_GET_ONE_CARD if hand.from_split and hand.split_ace and not rules.hit_split_aces else None


def _double_refusal(rules: Rules, hand: Hand, affordable: bool) -> Refusal | None:
    if len(hand.cards) != 2:
        return Refusal.TOO_LATE_TO_DOUBLE
    if reason := _hit_refusal(rules, hand):
        return reason
    if hand.from_split and not rules.double_after_split:
        return Refusal.NO_DOUBLE_AFTER_SPLIT
    if not rules.double.allows(hand.points, hand.soft):
        return _DOUBLE_LIMITS[rules.double]
    return None if affordable else Refusal.TOO_FEW_CHIPS_TO_DOUBLE


def _split_refusal(rules: Rules, hand: Hand, hands_in_box: int, affordable: bool) -> Refusal | None:
    if rules.max_split_hands == 1:
        return Refusal.NO_SPLITTING
    if len(hand.cards) != 2 or hand.cards[0].value != hand.cards[1].value:
        return Refusal.NOT_A_PAIR
    if hands_in_box >= rules.max_split_hands:
        return Refusal.BOX_FULL
    if hands_in_box >= hand_limit(rules, hand.cards[0].value):
        return Refusal.NO_RESPLITTING_ACES
    return None if affordable else Refusal.TOO_FEW_CHIPS_TO_SPLIT


def _surrender_refusal(rules: Rules, hand: Hand, up: int) -> Refusal | None:
    if rules.surrender is _NO_SURRENDER:
        return Refusal.NO_SURRENDER
    if hand.from_split:
        return Refusal.NO_SURRENDER_AFTER_SPLIT
    if len(hand.cards) != 2:
        return Refusal.TOO_LATE_TO_SURRENDER
    return None if rules.surrender.allows(up) else Refusal.NO_SURRENDER_AGAINST_ACE


class Decision(NamedTuple):
    """All that a player can know when making a decision. The coach gets this, and never the shoe."""

    rules: Rules
    cards: tuple[Card, ...]
    up: Card
    legal: tuple[Action, ...]
    unseen: Counts  # the hole card and face-down doubles are among them
    drawable: int  # how many of the unseen can still be dealt
    following: Counts = (0,) * 10  # seen cards that would be dealt once those run out
    bet: Tenths = ONE_CHIP  # the hand's first bet
    from_split: bool = False
    hands_in_box: int = 1
    waiting_in_box: int = 0  # later hands of this box that hold one card
    waiting: int = 0  # all hands still to play after this one
    game: GameKind = GameKind.CASINO

    @property
    def about_insurance(self) -> bool:
        return Action.INSURE in self.legal
