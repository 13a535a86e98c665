"""What is legal on a hand, and why not. The round, the odds and the drills all ask here. An up card is its value."""

from burncard.engine.hand import Hand
from burncard.engine.moves import Action
from burncard.engine.rules import DoubleOn, Rules, Surrender

# Named here because reaching an enum's member through its class is slow, and a simulation asks millions of times.
PLAYS = HIT, STAND, DOUBLE, SPLIT, SURRENDER = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
_NO_SURRENDER = Surrender.NONE

_DOUBLE_LIMITS = {
    DoubleOn.HARD: "You can’t double a soft hand at this table.",
    DoubleOn.NINE_TO_ELEVEN: "You can double only on hard 9, 10 or 11.",
    DoubleOn.TEN_OR_ELEVEN: "You can double only on hard 10 or 11.",
}


def refusal(
    rules: Rules, action: Action, hand: Hand, up: int, hands_in_box: int = 1, affordable: bool = True
) -> str | None:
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
    """Those that `refusal` allows, in the order of PLAYS."""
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
    """For an imagined hand, with chips no object."""
    hand = Hand.of(values, from_split)
    if hand.points >= 21 or 0 < rules.charlie <= len(values):
        return (STAND,)
    return legal_moves(rules, hand, up, max(hands_in_box, 1 + from_split))


def moves_but_split(rules: Rules, values: tuple[int, ...], up: int, from_split: bool = False) -> tuple[Action, ...]:
    return moves_on(rules, values, up, from_split, hands_in_box=rules.max_split_hands)


def can_split(rules: Rules, values: tuple[int, ...]) -> bool:
    """For a hand that has not been split."""
    return not _split_refusal(rules, Hand.of(values), 1, True)


def hand_limit(rules: Rules, pair: int) -> int:
    """How many hands a pair can become."""
    return rules.max_split_hands if pair != 1 or rules.resplit_aces else min(rules.max_split_hands, 2)


def table_moves(rules: Rules) -> tuple[Action, ...]:
    """The moves that a table has buttons for. Two fives against a ten allow every one that the rules have."""
    return moves_on(rules, (5, 5), 10)


def _hit_refusal(rules: Rules, hand: Hand) -> str | None:
    return "Split aces get one card each." if hand.from_split and hand.split_ace and not rules.hit_split_aces else None


def _double_refusal(rules: Rules, hand: Hand, affordable: bool) -> str | None:
    if len(hand.cards) != 2:
        return "You can double only on your first two cards."
    if reason := _hit_refusal(rules, hand):
        return reason
    if hand.from_split and not rules.double_after_split:
        return "You can’t double after a split at this table."
    if not rules.double.allows(hand.points, hand.soft):
        return _DOUBLE_LIMITS[rules.double]
    return None if affordable else "You don’t have the chips to double."


def _split_refusal(rules: Rules, hand: Hand, hands_in_box: int, affordable: bool) -> str | None:
    if rules.max_split_hands == 1:
        return "There is no splitting at this table."
    if len(hand.cards) != 2 or hand.cards[0].value != hand.cards[1].value:
        return "You can split only two cards of equal value."
    if hands_in_box >= rules.max_split_hands:
        return f"A box can hold only {rules.max_split_hands} hands."
    if hands_in_box >= hand_limit(rules, hand.cards[0].value):
        return "Aces can’t be split again at this table."
    return None if affordable else "You don’t have the chips to split."


def _surrender_refusal(rules: Rules, hand: Hand, up: int) -> str | None:
    if rules.surrender is _NO_SURRENDER:
        return "There is no surrender at this table."
    if hand.from_split:
        return "You can’t surrender after a split."
    if len(hand.cards) != 2:
        return "You can surrender only your first two cards."
    return None if rules.surrender.allows(up) else "You can’t surrender against an ace."
