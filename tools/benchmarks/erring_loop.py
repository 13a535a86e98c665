"""What a scripted player's faults really cost: every round is dealt twice from the same cards, once played flawlessly.

It adds up chips won and lost, and uses none of the game's prices. It plays one box at a table where the dealer peeks.
"""

import numba
import numpy as np

from burncard.simulation.loop import BLACKJACK, DOUBLE, HIT, LATER_HAND, NO_CARDS, SPLIT, STAND, SURRENDER, THEIRS
from tests.training.rehearsal.erring import LOST_BY, Faults

_FLAWLESS = Faults()


@numba.njit(inline="always")
def _happens(rate):
    return rate > 0 and np.random.random() < rate


@numba.njit(inline="always")
def _count(running, unseen, faults):
    return int(np.floor(52 * running / (unseen * faults.tray)))


@numba.njit(error_model="numpy", _nrt=False)  # counting references to the tables would take most of the time
def _round(game, tables, cards, running, start, drift, faults, finished):
    """The net in tenths of the bet, and the place of the next card."""
    seats = game.others + 1
    up, at = cards[start + seats], start + 2 * seats + 2
    dealer = tables.dealer_after[tables.dealer_after[NO_CARDS + up] + cards[at - 1]]
    off = drift - (running[at] - running[at - 1])  # the hole card is unseen
    net = hands = need = 0
    if up == game.insured_up and not _happens(faults.forgets_index):
        insures = _count(running[at] + off, game.size - at + 1, faults) >= game.insure_from
        net = insures * (10 if dealer == BLACKJACK else -5)
    for seat in range(seats):
        mine = seat == game.others
        column = 0 if dealer == BLACKJACK else up if mine else THEIRS + up
        pair = hand = tables.dealt[cards[start + seat] * 11 + cards[start + seats + 1 + seat]]
        in_box, done, one_card = 1, 0, False
        while done < in_box:
            move = tables.moves[hand + column]
            if move > SURRENDER:
                count = 0 if _happens(faults.forgets_index) else _count(running[at] + off, game.size - at + 1, faults)
                move = tables.by_count[move + min(max(count, game.lowest), game.highest) - game.lowest]
            if mine and not one_card and move in (HIT, DOUBLE, SURRENDER) and _happens(faults.chart_slips):
                move = STAND if move == HIT else HIT
            if move < STAND:
                hand, at, one_card = tables.after[hand + move + cards[at]], at + 1, False
                continue
            if move == SPLIT:
                in_box += 1
            else:
                hand = game.surrendered if move == SURRENDER else hand
                need |= tables.needs[hand]
                if mine:
                    finished[hands], hands = hand + LATER_HAND * (done > 0), hands + 1
                done += 1
            hand, one_card = tables.halves[pair + (in_box >= game.most_hands)], True
    while dealer > BLACKJACK:
        dealer, at = (tables.dealer_after[dealer + cards[at]], at + 1) if need > 1 else (0, at)
    for place in range(hands):
        net += tables.pays[finished[place] + (dealer >> 5)]
    return net, at


@numba.njit(cache=True, error_model="numpy")
def loss_a_round(game, tables, units, faults, rounds, seed):
    """In units, with its standard error. `units` has the plan's bet at each count from -1000 up."""
    np.random.seed(seed)
    stock, finished = np.arange(game.size) % 52, np.zeros(8, np.int64)
    cards, running = np.zeros(game.size, np.int64), np.zeros(game.size + 1, np.int64)
    played = total = squares = 0.0
    while played < rounds:
        for place in range(game.size):
            pick = place + int(np.random.random() * (game.size - place))
            stock[place], stock[pick] = stock[pick], stock[place]
            cards[place] = tables.values[stock[place]]
            running[place + 1] = running[place] + tables.tags[stock[place]] // 2
        at = drift = 0
        while at < game.cut:
            planned = units[1000 + _count(running[at], game.size - at, _FLAWLESS)]
            made = min(units[1000 + _count(running[at] + drift, game.size - at, faults)], faults.most_units)
            made = 1 if _happens(faults.wrong_bets) else made
            for rate, size in ((faults.miscounts, 1), (faults.loses_count, LOST_BY)):
                if _happens(rate):
                    drift += size if _happens(0.5) else -size
            flawless, _ = _round(game, tables, cards, running, at, 0, _FLAWLESS, finished)
            net, at = _round(game, tables, cards, running, at, drift, faults, finished)
            lost = (planned * flawless - made * net) / 10
            played, total, squares = played + 1, total + lost, squares + lost**2
    return total / played, np.sqrt(squares) / played
