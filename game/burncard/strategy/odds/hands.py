"""Hands and shoes as the arithmetic sees them.

A card is its value, with the ace as 1. A hand is its hard sum (every ace as 1) and whether it is soft.
A bag of cards is one integer, its key, with five bits for each value.
"""

from burncard.engine.cards import Counts, full_shoe

ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)
KEY_OF = {value: 1 << 5 * (value - 1) for value in VALUES}
COMPLETES_BLACKJACK = {ACE: TEN, TEN: ACE}
NORMAL_SHARES = tuple(count / 52 for count in full_shoe(1))

HANDS = sorted([(hard, False) for hard in range(4, 22)] + [(hard, True) for hard in range(2, 12)])
"""Every total that a hand can have. A hit always leads further down this list."""


def copies_in(key: int, value: int) -> int:
    return key >> 5 * (value - 1) & 31


def with_card(hard: int, soft: bool, value: int) -> tuple[int, bool]:
    hard += value
    return hard, hard <= 11 and (soft or value == ACE)


def hand_of(*values: int) -> tuple[int, bool]:
    hard = sum(values)
    return hard, hard <= 11 and ACE in values


def dealer_stands(hard: int, soft: bool, hit_soft_17: bool) -> bool:
    return hard + 10 * soft >= 17 + (soft and hit_soft_17)


def without(counts: Counts, *values: int) -> Counts:
    return tuple(count - values.count(value) for value, count in enumerate(counts, 1))
