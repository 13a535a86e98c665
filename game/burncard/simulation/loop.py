"""The simulator's loop: whole numbers and lookups, so that numba can compile it and Python can run it as it is.

It is a second copy of the round's rules, and a test holds its nets equal to the engine's, shoe by shoe. A hand, the
dealer's included, is the place where its row starts in each of the tables that `tables.py` builds.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

ROW = 32

# A move that draws a card is the column of `after` to which the card's value is added. Any number past the last is
# a place in `by_count`.
HIT, DOUBLE, STAND, SPLIT, SURRENDER = 0, 10, 11, 12, 13

# Columns of `moves`, to which the up card's value is added. Column 0 stands on everything.
MINE, THEIRS = 0, 10

# The dealer's finished hands are not rows but the first columns of `pays`: 17 to 21, and these.
BUST, BLACKJACK = 5, 6
LATER_HAND = 8  # added to that column for all of a box's hands but its first

SECOND_CARD, DRAW_OUT = 1, 2  # what a hand can need of the dealer

SUMS = 6  # the fields of `Sums`
MOST_HANDS = 28


class Scale(NamedTuple):
    """Turns a running count into (running × times + plus) ÷ (unseen cards × per_card + fixed), rounded down."""

    times: int
    plus: int
    per_card: int
    fixed: int


class LoopRules(NamedTuple):
    """The numbers that decide a round. Money is in tenths of a unit."""

    size: int
    cut: int
    others: int
    boxes: int
    hole_cards: int
    peeks: bool
    least_need: int  # of the dealer, whatever the hands
    most_hands: int  # in a box
    surrendered: int  # the hand
    scale: Scale
    reach: int  # no count is further from 0
    lowest: int  # the counts of each row of `by_count`
    highest: int
    sit_out_below: int
    bet_count: Scale
    insurance_count: Scale
    insure_from: int


class Lookups(NamedTuple):
    dealt: Sequence[int]  # the hand of two cards, at first × 11 + second
    halves: Sequence[int]  # the one-card hand that a pair leaves: at the pair with room to split again, then without
    after: Sequence[int]
    moves: Sequence[int]
    by_count: Sequence[int]
    needs: Sequence[int]
    pays: Sequence[int]
    dealer_after: Sequence[int]  # row 1 has no cards
    bets: Sequence[int]  # units, from a count of -reach
    tags: Sequence[int]  # by value


class Shoes(NamedTuple):
    """A row of `cards` and of `running` for each shoe. A round can run on past the last card, into padding."""

    cards: Sequence[MutableSequence[int]]  # their values
    running: Sequence[MutableSequence[int]]  # the count before each is dealt
    left: MutableSequence[int]  # and the cards in the shoe


def play(
    game: LoopRules,
    tables: Lookups,
    shoes: Shoes,
    sums: MutableSequence[int],
    finished: MutableSequence[int],
    rounds: int,
    shoe: int,
    at: int,
    staked: int,
    won: int,
    restocked: int,
) -> tuple[int, int, int, int, int]:
    """Play on from a place (`rounds` to `won`, the last two being the shoe's so far), and return the place reached.

    It stops when the rounds or the shoes run out, or before a round that needs more cards than its shoe has, unless
    that shoe is the one `restocked`, whose padding holds the cards that follow.

    `sums` gains the shoes' sums, and after them the rounds' for each half step of the count: twice the count, plus 1
    unless it was exact. `finished` is working space for MOST_HANDS.
    """
    size, cut, others, boxes, hole_cards, peeks, least_need, most_hands, surrendered = game[:9]
    scale, reach, lowest, highest, sit_out_below, bet_count, insurance_count, insure_from = game[9:]
    times, plus, per_card, fixed = scale
    dealt, halves, after, moves, by_count, needs, pays, dealer_after, bets, tags = tables
    left, seats, own_scale = shoes.left, others + boxes, bet_count == scale

    while rounds and shoe < len(shoes.cards):
        cards, running = shoes.cards[shoe], shoes.running[shoe]
        while True:
            start = at
            up = cards[start + seats]
            dealer = dealer_after[ROW + up]
            at += 2 * seats + 1
            hidden = 0  # the hole card's tag
            if hole_cards:
                hidden = tags[cards[at]]
                dealer = dealer_after[dealer + cards[at]]
                at += 1
            need, insured = least_need, False
            if up == 1 and _count(insurance_count, running[at] - hidden, left[at] + hole_cards) >= insure_from:
                need, insured = SECOND_CARD, True
            if peeks and dealer == BLACKJACK:
                mine = theirs = 0
            else:
                mine, theirs = MINE + up, THEIRS + up

            hands = seat = 0
            while seat < seats:
                column = theirs if seat < others else mine
                pair = hand = dealt[cards[start + seat] * 11 + cards[start + seats + 1 + seat]]
                in_box, done = 1, 0
                while True:
                    move = moves[hand + column]
                    if move > SURRENDER:
                        count = _count(scale, running[at] - hidden, left[at] + hole_cards)
                        move = by_count[move + min(max(count, lowest), highest) - lowest]
                    if move < STAND:
                        hand = after[hand + move + cards[at]]
                        at += 1
                        continue
                    if move == SPLIT:
                        in_box += 1
                    else:
                        if move == SURRENDER:
                            hand = surrendered
                        need |= needs[hand]
                        if seat >= others:
                            finished[hands] = hand + LATER_HAND if done else hand
                            hands += 1
                        done += 1
                        if done == in_box:
                            break
                    hand = halves[pair if in_box < most_hands else pair + 1]
                seat += 1

            if need and not hole_cards:
                dealer = dealer_after[dealer + cards[at]]
                at += 1
            if need >= DRAW_OUT:
                while dealer > BLACKJACK:
                    dealer = dealer_after[dealer + cards[at]]
                    at += 1
            elif dealer > BLACKJACK:
                dealer = 0  # only a blackjack could have mattered
            if at > size and shoe != restocked:
                return rounds, shoe, start, staked, won

            net = 0
            while hands:
                hands -= 1
                net += pays[finished[hands] + dealer]
            if insured:
                net += 10 * boxes if dealer == BLACKJACK else -5 * boxes

            above, below = running[start] * times + plus, left[start] * per_card + fixed
            count = above // below
            if count < sit_out_below:
                units = 0
            else:
                units = bets[reach + (count if own_scale else _count(bet_count, running[start], left[start]))]
            stake, net = units * boxes, units * net
            _add(sums, SUMS * (1 + 2 * (reach + count) + (above != count * below)), stake, net)
            staked += stake
            won += net
            rounds -= 1
            if at >= cut or not rounds:
                break
        _add(sums, 0, staked, won)
        shoe += 1
        at = staked = won = 0
    return rounds, shoe, at, staked, won


def _count(scale: Scale, running: int, unseen: int) -> int:
    times, plus, per_card, fixed = scale
    return (running * times + plus) // max(unseen * per_card + fixed, 1)


def _add(sums: MutableSequence[int], place: int, stake: int, net: int) -> None:
    sums[place] += 1
    sums[place + 1] += stake
    sums[place + 2] += net
    sums[place + 3] += stake * stake
    sums[place + 4] += stake * net
    sums[place + 5] += net * net


HELPERS = (_count, _add)
