"""Killing a process while it saves. Run as a module, this is that process: it plays until it is killed."""

import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from burncard.host.folder import FolderStorage
from burncard.profile.player import Player
from tests.profile.playing import CASINO, DAY, SOLITAIRE, step
from tests.support.memory import MemoryStorage
from tests.support.players import export_of


class Run:
    """Changes that depend only on what is saved and the seed, so that a second process can make the same ones."""

    def __init__(self, storage, seed):
        self.generator = random.Random(seed)
        self.player = Player(storage, lambda: DAY, lambda: self.generator.randrange(10**9))

    def step(self):
        step(self.player, self.generator.choice([CASINO, SOLITAIRE]), self.generator)


def kill_during_saves(folder, times, seed=0):
    """How often the save reopened at the move being saved, at the one before, or anywhere else."""
    generator, found = random.Random(seed), Counter()
    Run(FolderStorage(folder), seed).step()
    for trial in range(times):
        mirror = MemoryStorage()
        mirror.texts = {
            path.relative_to(folder).with_suffix("").as_posix(): path.read_text() for path in folder.rglob("*.json")
        }
        command = [sys.executable, "-m", "tests.profile.killing", str(folder), str(trial)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as child:
            begun = len(child.stdout.read(1))
            time.sleep(generator.uniform(0, 0.04))
            child.kill()
            begun += len(child.stdout.read())
        assert begun, "the playing process did not start"
        expected = Run(mirror, trial)
        for _ in range(begun - 1):
            expected.step()
        places = {export_of(expected.player): "the move before"}
        expected.step()
        places[export_of(expected.player)] = "the last move"
        reopened = Player(FolderStorage(folder))
        place = places.get(export_of(reopened), "elsewhere")
        found["elsewhere" if reopened.archive.take_notices() else place] += 1
    return found


if __name__ == "__main__":
    run = Run(FolderStorage(Path(sys.argv[1])), int(sys.argv[2]))
    while True:
        print(end=".", flush=True)
        run.step()
