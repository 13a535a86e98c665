"""What is legal on a hand, and why not. The round, the odds and the drills all ask here. An up card is its value."""

from burncard.engine.errors import Refusal
from burncard.engine.hand import Hand
from burncard.engine.moves import Action
from burncard.engine.rules import DoubleOn, Rules, Surrender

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
    """Why one of PLAYS is illegal on a hand that has the turn, or None. `affordable`: a second bet can be made."""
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


def can_split(rules: Rules, values: tuple[int, ...]) -> bool:
    """Whether a hand of these values, which did not come from a split, may be split."""
    return not _split_refusal(rules, Hand.of(values), 1, True)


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
