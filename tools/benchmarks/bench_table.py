"""Rounds a second at `burncard.Table`, beside a bare loop on the engine. Both play the chart with flat bets."""

import itertools
from functools import partial

import burncard
from burncard.engine.game import Casino, Record
from burncard.engine.moves import Bet
from burncard.engine.rules import PRESETS, GameKind
from burncard.jobs import finish
from burncard.strategy.chart import chart_for
from tools.benchmarks.bench_simulate import speeds

ROUNDS, BANKROLL = 2_000, 10**6


def play_engine(rules, rounds):
    chart, bet = finish(chart_for(rules)), Bet(10)
    for deal in itertools.count():
        game = Casino(Record(GameKind.CASINO, rules, deal, BANKROLL))
        game.narrated = False
        while not game.finished:
            game.apply(bet)
            while played := game.round:
                game.apply(chart.action(played.hand.cards, played.up, played.legal()))
            if not (rounds := rounds - 1):
                return


def play_table(rules, rounds):
    table = burncard.Table(rules, BANKROLL, seed=1)
    for _ in range(rounds):
        table.bet(10)
        while table.legal:
            table.play(table.chart_move)


def main() -> None:
    for name in ("strip", "classic"):
        players = {"engine": play_engine, "table": play_table}
        found = speeds({key: partial(play, PRESETS[name]) for key, play in players.items()}, ROUNDS)
        print(
            f"{name:<8} the engine {found['engine']:,.0f} rounds a second, Table {found['table']:,.0f}:"
            f" {found['table'] / found['engine']:.2f} times the engine (target: 0.5)"
        )
