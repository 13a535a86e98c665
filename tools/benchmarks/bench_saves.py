"""What saving costs as a player's past grows, how much it stores, and what a killed game loses."""

import random
import statistics
import tempfile
import time
from pathlib import Path

from burncard.engine.rules import PRESETS
from burncard.host.folder import FolderStorage
from tests.profile.heavy import MeasuredStorage, largest_export
from tests.profile.killing import kill_during_saves
from tests.profile.playing import CASINO, SOLITAIRE, open_player, play_games, step
from tests.support.memory import MemoryStorage

HEAVY_GAMES = 500  # of each kind
KILLS = 200


def milliseconds(work) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def saves_after(totals: list[int]) -> list[dict[str, str]]:
    """Each ends at the start of a game, so that only the past differs."""
    storage, saves, played = MemoryStorage(), [], 0
    player = open_player(storage, first_deal=10**8)
    player.casino.set_rules(PRESETS["downtown"])
    for total in totals:
        for kind in (CASINO, SOLITAIRE):
            play_games(player, kind, total - played, seed=total)
            step(player, kind)
        played = total
        saves.append(dict(storage.texts))
    return saves


def compare(name: str, storages: list) -> None:
    """The two take turns, so that whatever else the machine is doing weighs on both."""
    starts = [[milliseconds(lambda storage=storage: open_player(storage)) for storage in storages] for _ in range(60)]
    runs = [(open_player(storage), random.Random(1)) for storage in storages]
    moves = [[milliseconds(lambda run=run: step(run[0], CASINO, run[1])) for run in runs] for _ in range(600)]
    for what, samples in (("starting", starts), ("a move and its save", moves)):
        heavy, tenfold = map(statistics.median, zip(*samples, strict=True))
        print(f"{name}, {what}: {heavy:.2f} ms, then {tenfold:.2f} ms: {tenfold / heavy:.2f} times (target: at most 2)")


def main() -> None:
    print(f"After {HEAVY_GAMES:,} games of each kind, then after {10 * HEAVY_GAMES:,} (medians)")
    saves = saves_after([HEAVY_GAMES, 10 * HEAVY_GAMES])
    with tempfile.TemporaryDirectory() as scratch:
        places = {"in memory": [MemoryStorage(), MemoryStorage()]}
        places["on disk"] = [FolderStorage(Path(scratch, name)) for name in ("heavy", "tenfold")]
        for name, storages in places.items():
            for storage, texts in zip(storages, saves, strict=True):
                for key, text in texts.items():
                    storage.write(key, text)
            compare(name, storages)
        found = kill_during_saves(Path(scratch, "killed"), KILLS)
    print(
        f"Killed {KILLS} times, it reopened at the last move {found['the last move']} times, "
        f"at the one before {found['the move before']}, elsewhere {found['elsewhere']} (target: 0)"
    )

    storage = MeasuredStorage()
    player = open_player(storage)
    for seed, name in enumerate(("100 of the longest eight-deck shoes", "the same, with another such save kept aside")):
        player.archive.apply_import(player.archive.preview_import(largest_export(seed)))
        print(f"Browser storage, {name}: {storage.size // 1000} KB (target: under 1,000)")
    print(f"At its peak during those imports: {storage.peak // 1000} KB (target: under 1,000)")
