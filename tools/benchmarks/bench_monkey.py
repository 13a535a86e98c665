"""The long trial: 200,000 random clicks, keys, resizes and restarts. Any fault stops it with a traceback."""

import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from burncard.scenes.kit.base import Scene
from tests.support.monkey import Monkey

RUNS, ACTIONS = 40, 5000


def trial(seed: int) -> Counter:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    monkey = Monkey(seed)
    monkey.run(ACTIONS)
    return monkey.visited


def screens(kind: type) -> set[str]:
    """The names of the scene classes that nothing extends."""
    subclasses = kind.__subclasses__()
    return set().union(*map(screens, subclasses)) if subclasses else {kind.__name__}


def main() -> None:
    with ProcessPoolExecutor() as pool:
        visited = sum(pool.map(trial, range(RUNS)), Counter())
    missed = screens(Scene) - set(visited)
    assert not missed, f"never reached: {', '.join(sorted(missed))}"
    print(f"{visited.total():,} random actions on {len(visited)} screens, with no fault:")
    print(", ".join(f"{name} {count:,}" for name, count in visited.most_common()))
