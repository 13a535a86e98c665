"""Rounds a second on one core, by CPU time: each form of the loop, beside release 1.1's and PyPI's blackjack21."""

import json
import os
import time
from dataclasses import replace

import blackjack21

from burncard.counting.bets import Bets, BetStep, Ramp
from burncard.counting.method import EVERY_INDEX, Method, Plays
from burncard.engine.rules import PRESETS
from burncard.jobs import finish
from burncard.simulation.run import Trial, batches
from burncard.simulation.simulator import Simulator
from burncard.simulation.tables import trial_program
from burncard.strategy.chart import chart_for
from tests.browser.driver import chromium, chromium_path
from tools.benchmarks.release import RELEASE_NAME, against_release
from web.builder.simulation import worker_script

TURNS = 25
ROUNDS = 500_000  # in a turn
STRIP, BY_THE_CHART = PRESETS["strip"], Method(play=Plays.CHART)
CROWDED = "one deck dealt to 90%, five others"
CASES = {
    "strip": (STRIP, BY_THE_CHART, 0),
    "strip, every index": (STRIP, EVERY_INDEX, 0),
    "the same, two boxes and leaving": (STRIP, replace(EVERY_INDEX, bets=Bets(Ramp((BetStep(2, 1, 2),)), None, -1)), 0),
    CROWDED: (replace(PRESETS["classic"], penetration=0.9), BY_THE_CHART, 5),
}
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


def speeds(players, rounds):
    """In turns, keeping each one's best, so that a busy machine slows all alike."""
    best = dict.fromkeys(players, 0.0)
    for _ in range(TURNS):
        for name, play in players.items():
            start = time.process_time()
            play(rounds)
            best[name] = max(best[name], rounds / (time.process_time() - start))
    return best


_IN_A_WORKER = """async ([script, program, batches, turns]) => {
  const worker = new Worker(URL.createObjectURL(new Blob([script])));
  worker.postMessage(program);
  for (let turn = 0; turn < turns; turn++) {
    await new Promise((done) => ((worker.onmessage = done), worker.postMessage(batches)));
  }
  worker.terminate();
}"""


def in_chromium(browser, program):
    """The best turn, by the CPU time that the trace gives for the worker's own thread."""
    page = browser.new_page()
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.evaluate(_IN_A_WORKER, [worker_script(), *json.loads(json.dumps([program, list(batches(ROUNDS))])), TURNS + 1])
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.close()
    calls = [event for event in events if event["name"] == "FunctionCall" and "tdur" in event]
    calls = sorted((call for call in calls if call["args"]["data"]["url"].startswith("blob:")), key=lambda c: c["ts"])
    turns = calls[1:]  # the first only takes the program
    assert len(turns) >= TURNS
    return ROUNDS / min(turn["tdur"] for turn in turns) * 1e6


def seconds_a_round_now():
    import time

    from burncard.simulation.run import batches
    from burncard.simulation.simulator import Simulator
    from tools.benchmarks.bench_simulate import CASES, program_of

    best = {}
    for name, rounds in (("numba", 1_000_000), ("uncompiled", 10_000)):
        simulator = Simulator(program_of(*CASES["strip"]), compiled=name == "numba")
        for _ in range(15):
            start = time.process_time()
            simulator.play(batches(rounds))
            best[name] = min(best.get(name, 1), (time.process_time() - start) / rounds)
    return best


def seconds_a_round_then():
    import time

    from burncard.engine.rules import PRESETS
    from burncard.jobs import finish
    from burncard.simulation.run import Setup, batches
    from burncard.simulation.simulator import Simulator
    from burncard.strategy.chart import chart_for

    best, rules = {}, PRESETS["strip"]
    for name, rounds in (("numba", 1_000_000), ("uncompiled", 10_000)):
        simulator = Simulator(Setup(rules, finish(chart_for(rules)), seed=1), compiled=name == "numba")
        for _ in range(15):
            start = time.process_time()
            simulator.play(batches(rounds))
            best[name] = min(best.get(name, 1), (time.process_time() - start) / rounds)
    return best


def program_of(rules, method, others):
    return finish(trial_program(Trial(rules, others, method), seed=1))


def report(what, speed, beside, beside_what, target=""):
    print(f"  {what:<36}{speed:>12,.0f}{speed / beside:>8.2f} × {beside_what}{target and f' (target: {target})'}")


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # the processes that this starts inherit it
    print("Rounds a second at strip, by the chart")
    measured = against_release(seconds_a_round_now, earlier=seconds_a_round_then)
    for name, (then, now) in measured.items():
        report(name, 1 / now, 1 / then, f"{RELEASE_NAME}'s", "1, aim: 1.5" if name == "numba" else "")
    chart = finish(chart_for(STRIP))
    theirs = speeds({"blackjack21": lambda rounds: play_theirs(STRIP, chart, rounds)}, 1000)["blackjack21"]
    report("blackjack21", theirs, 1 / measured["uncompiled"][1], "uncompiled")

    print("Compiled by numba")
    programs = {name: program_of(*case) for name, case in CASES.items()}
    simulators = {name: Simulator(program, compiled=True) for name, program in programs.items()}
    numba = speeds({name: lambda n, each=each: each.play(batches(n)) for name, each in simulators.items()}, ROUNDS)
    for name, speed in numba.items():
        report(name, speed, numba["strip"], "strip", "0.1" if name == CROWDED else "")

    if not chromium_path():
        print("The rest needs Chromium")
        return
    print("In a Web Worker in Chromium")
    with chromium() as browser:
        for name, program in programs.items():
            report(name, in_chromium(browser, program), numba[name], "numba", "0.3")
