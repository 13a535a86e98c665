"""The simulator's loop: whole numbers and lookups, so that Python runs it, numba compiles it and PScript translates it.

It is a second copy of the round's rules, and a test holds all three forms equal to the engine, shoe by shoe. A hand,
the dealer's included, is the place where its row starts in each of the tables that `tables.py` builds.
docs/dev/simulator.md says what this file may and may not use.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

ROW_BITS = 5
ROW = 1 << ROW_BITS

# A move that draws a card is the column of `after` to which the card's value is added. Any number past the last is
# a place in `by_count`.
HIT = 0
DOUBLE = 10
STAND = 11
SPLIT = 12
SURRENDER = 13

# Columns of `moves`, to which the up card's value is added. Column 0 stands on everything.
MINE = 0
THEIRS = 10

# The dealer's first rows are finished hands, which no card changes: 17 to 21, and these two. Their numbers are also the
# first columns of `pays`.
BUST = 5 * ROW
BLACKJACK = 6 * ROW
NO_CARDS = 7 * ROW
LATER_HAND = 8  # added to that column for all of a box's hands but its first

# What a hand can need of the dealer.
SECOND_CARD = 1
DRAW_OUT = 2

# Ways of making a count whole.
FLOOR = 0
TRUNCATE = 1
ROUND = 2

DECK_SIZE = 52
REACH = 201  # a betting count further from 0 is taken as this, which is beyond any count that a method can name

# Places in `sums`. From BY_COUNT on, each count from -REACH up has its rounds, their net and their squared nets.
WALKED = 0
SHOES = 1
BY_COUNT = 2
SUMS = BY_COUNT + 3 * (2 * REACH + 1)

ROOM = 2048  # for a shoe, its discards, fresh decks and the longest round
WORD = 0xFFFFFFFF


class LoopRules(NamedTuple):
    """The numbers that decide a round. A running count is in points, so that it is whole even with tags of a half."""

    size: int
    cut: int
    stride: int  # cards are shuffled so many at a time, since most shoes are never dealt to the end
    others: int
    hole_cards: int
    peeks: int
    least_need: int  # of the dealer, whatever the hands
    most_hands: int  # in a box
    surrendered: int  # the hand
    first_count: int  # running, of a fresh shoe
    rounding: int
    ace_points: int  # what each spare ace adds to the running count for bets
    lowest: int  # the counts of each row of `by_count`
    highest: int
    insured_up: int  # an ace, or 0 for a player who never insures
    insure_from: int
    more_boxes_from: int  # lower counts have one box, and the deal need not wait to look that up
    leave_below: int
    walk: int


class Lookups(NamedTuple):
    values: Sequence[int]  # of each card of a deck
    tags: Sequence[int]
    judged: Sequence[int]  # how many cards the player takes to be unseen, by how many are
    divisors: Sequence[int]  # likewise: a count is the running count × DECK_SIZE ÷ this
    boxes_at: Sequence[int]  # by betting count, from -REACH
    dealt: Sequence[int]  # the hand of two cards, at first × 11 + second
    halves: Sequence[int]  # the one-card hand that a pair leaves: at the pair with room to split again, then without
    after: Sequence[int]
    moves: Sequence[int]
    by_count: Sequence[int]
    needs: Sequence[int]
    pays: Sequence[int]  # in tenths of a unit
    dealer_after: Sequence[int]


class Workspace(NamedTuple):
    """The loop allocates nothing. It is lent these, each with ROOM for whole numbers of 32 bits."""

    generator: MutableSequence[int]
    stock: MutableSequence[int]  # the shoe's cards, as places in a deck
    cards: MutableSequence[int]  # their values, as far as they have been shuffled
    running: MutableSequence[int]  # the count before each is dealt
    left: MutableSequence[int]  # and the cards in the shoe
    finished: MutableSequence[int]  # the player's hands


def play(
    game: LoopRules,
    tables: Lookups,
    space: Workspace,
    sums: MutableSequence[int],
    seed_low: int,
    seed_high: int,
    batch: int,
    rounds: int,
) -> None:
    """Play so many rounds from a fresh shoe, with one unit on each box, and add them to `sums`."""
    size, cut, stride, others, hole_cards, peeks, least_need, most_hands, surrendered, first_count = game[:10]
    rounding, ace_points, lowest, highest, insured_up, insure_from, more_boxes_from, leave_below, walk = game[10:]
    values, tags, judged, divisors, boxes_at, dealt, halves, after, moves, by_count, needs, pays, dealer_after = tables
    generator, stock, cards, running, left, finished = space
    _prepare(tables, space, size, seed_low, seed_high, batch)

    while rounds > 0:
        running[0] = first_count
        ready = _shuffle(generator, stock, cards, running, values, tags, 0, stride, size)
        at, aces = 0, size // 13
        while True:
            start = at
            points = running[start] * DECK_SIZE
            if ace_points:
                points += ace_points * (aces * DECK_SIZE - 4 * judged[left[start]])
            bet_count = min(max(_whole(points, divisors[left[start]], rounding), -REACH), REACH)
            if bet_count < leave_below and start > 0:
                sums[WALKED] += min(walk, rounds)
                rounds -= walk
                break
            boxes = boxes_at[REACH + bet_count] if bet_count >= more_boxes_from else 1
            seats = others + boxes

            up = cards[start + seats]
            dealer = dealer_after[NO_CARDS + up]
            at += 2 * seats + 1
            hidden = 0  # the hole card's tag
            if hole_cards:
                hidden = tags[stock[at]]
                dealer = dealer_after[dealer + cards[at]]
                at += 1
            need, insured = least_need, False
            if up == insured_up:
                count = _whole((running[at] - hidden) * DECK_SIZE, divisors[left[at] + hole_cards], rounding)
                if count >= insure_from:
                    need, insured = SECOND_CARD, True
            mine, theirs = MINE + up, THEIRS + up
            if peeks and dealer == BLACKJACK:
                mine = theirs = 0

            hands = seat = 0
            while seat < seats:
                column = theirs if seat < others else mine
                pair = hand = dealt[cards[start + seat] * 11 + cards[start + seats + 1 + seat]]
                in_box, done = 1, 0
                while True:
                    move = moves[hand + column]
                    if move > SURRENDER:
                        count = _whole((running[at] - hidden) * DECK_SIZE, divisors[left[at] + hole_cards], rounding)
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
            if need < DRAW_OUT and dealer > BLACKJACK:
                dealer = 0  # only a blackjack could have mattered
            # The dealer is offered two cards, wanted or not, which spares the processor a branch that it cannot guess.
            third, fourth = cards[at], cards[at + 1]
            at += 1 if dealer > BLACKJACK else 0
            dealer = dealer_after[dealer + third]
            at += 1 if dealer > BLACKJACK else 0
            dealer = dealer_after[dealer + fourth]
            while dealer > BLACKJACK:
                dealer = dealer_after[dealer + cards[at]]
                at += 1

            if at > ready:  # the round ran past the shuffled cards, so it is played again with more
                if ready < size:
                    ready = _shuffle(generator, stock, cards, running, values, tags, ready, stride, size)
                else:
                    ready = _restock(tables, space, size, ready, start)
                at = start
                continue

            net = 0
            while hands:
                hands -= 1
                net += pays[finished[hands] + (dealer >> ROW_BITS)]
            if insured:
                net += 10 * boxes if dealer == BLACKJACK else -5 * boxes
            place = BY_COUNT + 3 * (REACH + bet_count)
            sums[place] += 1
            sums[place + 1] += net
            sums[place + 2] += net * net
            rounds -= 1
            if at >= cut or rounds == 0:
                break
            if ace_points:
                for place in range(start, at):
                    aces -= 1 if cards[place] == 1 else 0
        sums[SHOES] += 1


def _whole(above: int, below: int, rounding: int) -> int:
    if rounding == FLOOR:
        return above // below
    distance = (abs(above) + (below >> 1 if rounding == ROUND else 0)) // below
    return distance if above >= 0 else 0 - distance


def _prepare(tables: Lookups, space: Workspace, size: int, seed_low: int, seed_high: int, batch: int) -> None:
    """Seed the generator and lay out new decks, so that a batch owes nothing to those played before it."""
    generator, stock, cards, running, left = space[:5]
    generator[0], generator[1], generator[2], generator[3] = batch, seed_low, seed_high, 1
    for place in range(ROOM):
        stock[place], cards[place], running[place], left[place] = place % DECK_SIZE, 10, 0, max(size - place, 0)
    # Seeds that differ by little begin alike, so the generator's first numbers are spent on a shuffle of one deck.
    _shuffle(generator, stock, cards, running, tables[0], tables[1], 0, DECK_SIZE, DECK_SIZE)


def _restock(tables: Lookups, space: Workspace, size: int, ready: int, discards: int) -> int:
    """Go on as the engine does when the shoe empties: with its discards shuffled, and after them with fresh decks."""
    values, tags = tables[:2]
    generator, stock, cards, running, left = space[:5]
    fresh = ready > size or discards == 0
    added = DECK_SIZE if fresh else discards
    empty = running[ready]
    for place in range(added):
        stock[ready + place] = place if fresh else stock[place]
        left[ready + place + 1] = added - place - 1
        running[ready] -= tags[stock[ready + place]]  # these cards are unseen again
    end = _shuffle(generator, stock, cards, running, values, tags, ready, added, ready + added)
    running[ready] = empty
    return end


def _shuffle(
    generator: MutableSequence[int],
    stock: MutableSequence[int],
    cards: MutableSequence[int],
    running: MutableSequence[int],
    values: Sequence[int],
    tags: Sequence[int],
    first: int,
    wanted: int,
    end: int,
) -> int:
    """Draw cards for the places from `first` on, out of those before `end`, and return the place reached.

    The generator is Chris Doty-Humphrey's sfc32. Its words may be held with or without a sign, since only their low 32
    bits are ever used.
    """
    a, b, c, counter = generator[0] & WORD, generator[1] & WORD, generator[2] & WORD, generator[3] & WORD
    count, last = running[first], min(first + wanted, end)
    for place in range(first, last):
        word = (a + b + counter) & WORD
        counter = (counter + 1) & WORD
        a = b ^ ((b >> 9) & 0x7FFFFF)
        b = (c + (c << 3)) & WORD
        c = (((c << 21) | ((c >> 11) & 0x1FFFFF)) + word) & WORD
        pick = place + (((word & 0x3FFFFF) * (end - place)) >> 22)
        card = stock[pick]
        stock[pick] = stock[place]
        stock[place] = card
        cards[place] = values[card]
        count += tags[card]
        running[place + 1] = count
    generator[0], generator[1], generator[2], generator[3] = a, b, c, counter
    return last
