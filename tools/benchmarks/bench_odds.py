"""The coach: its speed, its longest step, its memory, and how good its estimated edges are."""

import gc
import random
import statistics
import tracemalloc
from dataclasses import replace
from time import process_time, thread_time

from burncard.engine.cards import full_shoe
from burncard.engine.game import Record, start
from burncard.engine.rules import PRESETS, GameKind
from burncard.jobs import finish
from burncard.strategy import chart
from burncard.strategy.advice import EXACT_PLAY, Standard, advise
from burncard.strategy.edge import edge_by_standard, estimated_edge
from burncard.strategy.odds.deep_shoe import endings_for
from burncard.strategy.odds.prices import price
from burncard.strategy.review import review
from tests.support.decisions import decision_of, play_out
from tests.support.oracle import Oracle
from tests.support.playing import random_rules

EIGHT_DECKS = replace(PRESETS["strip"], decks=8)


def forget():
    for cached in (endings_for, chart._column):
        cached.results.clear()
    gc.collect()


def timed(job, steps):
    """The job's time in milliseconds. That of each step, with any garbage collection in it, is added to `steps`."""
    first, working = len(steps), True
    while working:
        began = thread_time()
        try:
            next(job)
        except StopIteration:
            working = False
        steps.append(1000 * (thread_time() - began))
    return sum(steps[first:])


def percentile(figures, share):
    return sorted(figures)[int(share * (len(figures) - 1))]


def against_plain_recursion():
    decision = decision_of((2, 2), 2, replace(EIGHT_DECKS, max_split_hands=2))
    began = process_time()
    expected = Oracle(decision.rules, 2).values((2, 2), decision.unseen, decision.legal)
    plain = 1000 * (process_time() - began)
    times = []
    for _ in range(5):
        forget()
        times.append(timed(price(decision), []))
    assert all(abs(value - expected[move]) < 1e-9 for move, value in finish(price(decision)).values.items())
    fast = statistics.median(times)
    print(f"2,2 v 2 with its split, 8 decks, cold: {fast:.0f} ms; plain recursion {plain:.0f} ms")
    print(f"  {plain / fast:.0f} times faster (target: at least 30)")


def real_decisions(steps):
    for kind, preset, games, aim in (
        (GameKind.CASINO, "classic", 120, " (aim: 3 and 100)"),
        (GameKind.SOLITAIRE, "european", 40, ""),
        (GameKind.CASINO, "strip", 10, ""),
    ):
        met = [each for deal in range(games) for each in play_out(start(Record(kind, PRESETS[preset], deal)))]
        forget()
        times = [timed(advise(decision), steps) for decision in met]
        median, slow = statistics.median(times), percentile(times, 0.99)
        print(f"advice, {preset} {kind}, {len(met)} decisions: median {median:.1f} ms, 99th percentile {slow:.0f}{aim}")


def charts(steps):
    for name, rules, aim in (("classic", PRESETS["classic"], " (aim: 5)"), ("8 decks with resplits", EIGHT_DECKS, "")):
        forget()
        print(f"whole chart, {name}, cold: {timed(chart.work_out_chart(rules), steps) / 1000:.1f} s{aim}")
    forget()
    first = timed(advise(decision_of((10, 6), 1, EIGHT_DECKS)), steps)
    print(f"first advice against an ace under custom rules, 8 decks: {first:.0f} ms")
    print(f"first estimated edge under them: {timed(estimated_edge(EIGHT_DECKS, full_shoe(8)), steps):.0f} ms")


def memory():
    forget()
    tracemalloc.start()
    finish(chart._column(EIGHT_DECKS, 2))
    print(f"peak memory of the heaviest column: {tracemalloc.get_traced_memory()[1] / 2**20:.0f} MB")
    tracemalloc.stop()


def fresh_edges(rule_sets=8):
    rng = random.Random(1)
    errors = []
    for _ in range(rule_sets):
        rules = random_rules(rng)
        estimate = finish(estimated_edge(rules, full_shoe(rules.decks)))
        errors.append(abs(100 * estimate + finish(chart.chart_for(rules)).house_edge_percent))
    mean = statistics.mean(errors)
    print(f"fresh-shoe estimate, {rule_sets} random rule sets: out by {mean:.2f} points, {max(errors):.2f} at worst")


def gain_from_exact_play(games=120):
    """Luck averages zero under both standards only if these two figures agree."""
    for kind, preset, bet in (
        (GameKind.CASINO, "classic", (10, 0, 0)),
        (GameKind.SOLITAIRE, "european", (10, 10, 10)),
    ):
        found, allowed, staked = [], 0.0, 0
        for deal in range(games):
            game = start(Record(kind, PRESETS[preset], deal))
            play_out(game, bet=bet)
            graded = finish(review(game.record, EXACT_PLAY))
            found.append(graded.exact_extra)
            allowed += graded.expected - expected_by_chart(game.record, bet)
            staked += sum(bet) * len(graded.rounds)
        error = statistics.stdev(found) * games**0.5 / staked
        print(f"exact play's gain on the chart, {preset} {kind}: {sum(found) / staked:.2%} ± {error:.2%} of the bets;")
        print(f"  the review expects {allowed / staked:.2%}")


def expected_by_chart(record, bet):
    game, expected = start(record), 0.0
    for move in record.moves:
        if not game.round:
            expected += sum(bet) * finish(edge_by_standard(record.rules, game.unseen(), Standard.CHART, 1))
        game.apply(move)
    return expected


def main() -> None:
    steps = []
    against_plain_recursion()
    real_decisions(steps)
    charts(steps)
    print(f"steps: 99.9% within {percentile(steps, 0.999):.1f} ms, the longest {max(steps):.1f} (aim: about 2)")
    memory()
    fresh_edges()
    gain_from_exact_play()
