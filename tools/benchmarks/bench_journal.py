"""How many journals, played by the simulator from a plan, end inside its 90% band, and a long journal's cost."""

import tempfile
import time
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path

from burncard.counting.bets import ROUNDS_AN_HOUR, Bets, BetStep, Ramp
from burncard.counting.method import EVERY_INDEX
from burncard.engine.rules import PRESETS
from burncard.host.folder import FolderStorage
from burncard.jobs import finish
from burncard.planning.choosing import Wishes
from burncard.planning.journal import CENTS, Entry, running_totals
from burncard.planning.plan import USABLE_ROUNDS, Figures
from burncard.profile.player import Player
from burncard.simulation.run import Batch, Trial, batches
from burncard.simulation.simulator import Simulator, can_compile
from burncard.simulation.tables import trial_program

JOURNALS = 2000
LONG_JOURNAL = 5000  # entries
PLANS = {
    "strip, 1-12": ("strip", Bets()),
    "downtown, two boxes from +2, leaving below -1": ("downtown", Bets(Ramp((BetStep(2, 1, 2),)), leave_below=-1)),
}


def share_inside(table, bets, entries, hours, journals=JOURNALS):
    """The plan has the fewest rounds that the game accepts. Each sitting is then played from a fresh shoe."""
    rules = PRESETS[table]
    trial = Trial.of(rules, 0, replace(EVERY_INDEX, bets=bets))
    planning, playing = (Simulator(finish(trial_program(trial, seed)), can_compile()) for seed in (1, 2))
    plan = Wishes(rules, bets, 12, 10_000, unit=5).plan(Figures(planning.play(batches(USABLE_ROUNDS))))
    numbers = count()

    def sitting():
        played = playing.play([Batch(next(numbers), hours * ROUNDS_AN_HOUR)])
        net = played.priced(plan.chips).outlook.mean * played.rounds
        return Entry(date(2027, 1, 1), round(CENTS * net), 60 * hours).expecting(plan.outlook, ROUNDS_AN_HOUR)

    return sum(running_totals(sitting() for _ in range(entries))[-1].within_luck for _ in range(journals)) / journals


def seconds_to_save(entries):
    with tempfile.TemporaryDirectory() as folder:
        player = Player(FolderStorage(Path(folder)))
        player.journal.put([Entry(date(2027, 1, 1), n, 120, 0, "My Local", "6D H17 DAS") for n in range(entries)])
        times = []
        for n in range(200):
            start = time.perf_counter()
            player.change(large_text=n % 2 == 0)
            times.append(time.perf_counter() - start)
    return sorted(times)[len(times) // 2]


def main() -> None:
    for name, (table, bets) in PLANS.items():
        for entries, hours in ((1, 2), (10, 3), (50, 4)):
            share = share_inside(table, bets, entries, hours)
            print(f"{name}: {entries} x {hours} hours, {share:.1%} of {JOURNALS:,} end inside the band (target: 90%)")
    ratio = seconds_to_save(LONG_JOURNAL) / seconds_to_save(0)
    print(f"A save with {LONG_JOURNAL:,} entries takes {ratio:.2f} times as long as with none (target: under 1.5)")
