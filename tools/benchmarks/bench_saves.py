"""What a long past costs in starting, saving, History and a backup, and what a killed game loses."""

import random
import statistics
import tempfile
import time
from pathlib import Path

from burncard.engine.moves import Action
from burncard.host.folder import FolderStorage
from burncard.jobs import finish
from burncard.profile.player import Player
from burncard.scenes.history import HistoryScene
from tests.profile.heavy import long_export, with_history
from tests.profile.killing import kill_during_saves
from tests.profile.playing import CASINO, open_player, step
from tests.support.driver import Driver
from tests.support.memory import MemoryStorage

SHORT, LONG, EXPORTED = 100, 10_000, 20_000  # games, each of a different deal
KILLS = 200


def milliseconds(work, *details) -> float:
    started = time.perf_counter()
    work(*details)
    return 1000 * (time.perf_counter() - started)


def finish_a_game(player: Player) -> None:
    player.solitaire.play(Action.DEAL)
    player.solitaire.start()


def open_history(driver: Driver) -> None:
    driver.open(HistoryScene(driver.app))
    driver.app.pop()


def compare(place: str, storages: list) -> None:
    """The two take turns, so that whatever else the machine is doing weighs on both."""

    def report(what: str, times: int, work, arguments: list[tuple]) -> None:
        samples = [[milliseconds(work, *each) for each in arguments] for _ in range(times)]
        short, long = map(statistics.median, zip(*samples, strict=True))
        print(f"{place}, {what}: {short:.2f} ms, then {long:.2f} ms: {long / short:.2f} times (target: at most 1.2)")

    players = [with_history(storage, games) for storage, games in zip(storages, (SHORT, LONG), strict=True)]
    report("starting", 100, open_player, [(storage,) for storage in storages])
    report("opening History", 20, open_history, [(Driver(storage=storage),) for storage in storages])
    report("a move and its save", 300, step, [(player, CASINO, random.Random(1)) for player in players])
    report("a finished game", 100, finish_a_game, [(player,) for player in players])


def main() -> None:
    print(f"With {SHORT:,} games, then with {LONG:,} (medians)")
    compare("in memory", [MemoryStorage(), MemoryStorage()])
    with tempfile.TemporaryDirectory() as scratch:
        compare("on disk", [FolderStorage(Path(scratch, name)) for name in ("short", "long")])
        archive, content = open_player(FolderStorage(Path(scratch, "imported"))).archive, long_export(EXPORTED)
        reading = milliseconds(finish, archive.reading(content))
        storing = milliseconds(finish, archive.importing(finish(archive.reading(content))))
        print(
            f"{EXPORTED:,} games, {len(content) / 1e6:.1f} MB: checked in {reading:.0f} ms, "
            f"stored in {storing:.0f} ms, exported in {milliseconds(finish, archive.exporting()):.0f} ms"
        )
        found = kill_during_saves(Path(scratch, "killed"), KILLS)
    print(
        f"Killed {KILLS} times, it reopened at the last move {found['the last move']} times, "
        f"at the one before {found['the move before']}, elsewhere {found['elsewhere']} (target: 0)"
    )
