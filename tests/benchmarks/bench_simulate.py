"""Rounds a second on one core, beside PyPI's blackjack21 playing the same chart at the same table."""

import time

import blackjack21

from game.coach.chart import chart_for
from game.coach.jobs import finish
from game.coach.simulation import Batch, Plan, play_batch
from game.engine.rules import PRESETS

ROUNDS = 10_000
TURNS = 7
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


def seconds(play, *arguments):
    start = time.process_time()
    play(*arguments)
    return time.process_time() - start


def main() -> None:
    for name in ("classic", "strip"):
        rules = PRESETS[name]
        chart = finish(chart_for(rules))
        # In turns, keeping each one's best, so that a busy machine slows both alike.
        turns = [
            (
                seconds(play_batch, Plan(rules, chart, 1), Batch(turn, ROUNDS)),
                seconds(play_theirs, rules, chart, ROUNDS),
            )
            for turn in range(TURNS)
        ]
        ours, theirs = (ROUNDS / min(times) for times in zip(*turns, strict=True))
        print(
            f"{name}: {ours:,.0f} rounds a second, blackjack21 {theirs:,.0f}: "
            f"{ours / theirs:.2f} times (target: above 1, aim: 2)"
        )
