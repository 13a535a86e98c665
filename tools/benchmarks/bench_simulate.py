"""Rounds a second on one core: the loop, compiled and not, beside the game's engine and PyPI's blackjack21."""

import time
from collections import deque

import blackjack21

from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.simulation.setup import Batch, Setup, batches
from burncard.simulation.simulator import Simulator
from burncard.simulation.tally import RunTotals
from burncard.strategy.chart import chart_for
from tests.support.by_engine import play_shoes

TARGETS = {("strip", "uncompiled"): " (target: 5)", ("strip", "compiled"): " (target: 100, aim: 250)"}
TURNS = 21
RANKS = {"A": 11, **{str(value): value for value in range(2, 11)}, "J": 10, "Q": 10, "K": 10}
MOVES = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}


def play_theirs(rules, chart, rounds):
    deck = blackjack21.Deck(blackjack21.DEFAULT_SUITS, RANKS, count=rules.decks)
    reset = blackjack21.shoe_reset_hook(deck, rules.penetration)
    table = blackjack21.Table([("player", 10)], deck, hit_soft_17=rules.hit_soft_17, on_round_reset=reset)
    make = {"H": table.hit, "S": table.stand, "D": table.double_down, "P": table.split, "R": table.surrender}
    for _ in range(rounds):
        table.start_game()
        while table.state is blackjack21.GameState.PLAYERS_TURN:
            column = table.dealer_visible_hand[0].value - 2
            make[their_move(chart, table.current_hand, column, table.available_actions())]()


def their_move(chart, hand, column, legal):
    values = [1 if card.value == 11 else card.value for card in hand]
    if "split" in legal and chart.pair[values[0]][column] == "P":
        return "P"
    total = hand.total
    code = (chart.hard if total == sum(values) else chart.soft)[total][column]
    return code[0] if MOVES[code[0]] in legal else code[1].upper()


def speeds(players):
    """In turns, keeping each one's best, so that a busy machine slows all alike."""
    best = dict.fromkeys(players, 0.0)
    for _ in range(TURNS):
        for name, (rounds, play) in players.items():
            start = time.process_time()
            play(rounds)
            best[name] = max(best[name], rounds / (time.process_time() - start))
    return best


def players_of(setup):
    plain, compiled = Simulator(setup), Simulator(setup, compiled=True)
    return {
        "engine": (5_000, lambda rounds: deque(play_shoes(setup, Batch(0, rounds), RunTotals()), 0)),
        "blackjack21": (2_000, lambda rounds: play_theirs(setup.rules, setup.chart, rounds)),
        "uncompiled": (30_000, lambda rounds: plain.play(batches(rounds))),
        "compiled": (2_000_000, lambda rounds: compiled.play(batches(rounds))),
    }


def main() -> None:
    for table in ("strip", "classic"):
        rules = PRESETS[table]
        measured = speeds(players_of(Setup(rules, finish(chart_for(rules)), seed=1)))
        print(table)
        for name, speed in measured.items():
            ratio, target = speed / measured["engine"], TARGETS.get((table, name), "")
            print(f"  {name:<12}{speed:>12,.0f} rounds a second,{ratio:>7.1f} times the engine{target}")
