"""The moves that the rules allow on an imagined hand, with chips no object. A test holds these to the engine's."""

from game.coach.odds.hands import ACE, hand_of
from game.engine.moves import Action
from game.engine.rules import Rules


def hand_limit(rules: Rules, pair: int) -> int:
    """How many hands a pair can become."""
    return rules.max_split_hands if pair != ACE or rules.resplit_aces else min(rules.max_split_hands, 2)


def moves_but_split(rules: Rules, values: tuple[int, ...], up: int, from_split: bool = False) -> tuple[Action, ...]:
    hard, soft = hand_of(*values)
    total = hard + 10 * soft
    if total >= 21 or (from_split and values[0] == ACE):
        return (Action.STAND,)
    moves = [Action.HIT, Action.STAND]
    if len(values) == 2 and rules.double.allows(total, soft) and (rules.double_after_split or not from_split):
        moves.append(Action.DOUBLE)
    if len(values) == 2 and rules.surrender.allows(up) and not from_split:
        moves.append(Action.SURRENDER)
    return tuple(moves)


def can_split(rules: Rules, values: tuple[int, ...]) -> bool:
    """For a hand that has not been split."""
    return len(values) == 2 and values[0] == values[1] and rules.max_split_hands > 1
