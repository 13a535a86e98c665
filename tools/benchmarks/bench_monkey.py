"""The long trial: random clicks, keys, resizes and restarts, from every screen of the gallery.

Any fault stops it with a traceback.
"""

import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pkgutil import walk_packages

import burncard.scenes
from burncard.scenes.kit.base import Scene
from tests.support.monkey import Monkey
from tools.gallery import cases

ACTIONS = 800  # from each screen


def trial(seed: int, case: str) -> Counter:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    monkey = Monkey(seed)
    try:
        cases()[case](monkey.driver)
        monkey.run(ACTIONS)
    except Exception as fault:
        fault.add_note(f"Repeat it with trial({seed}, {case!r})")
        raise
    return monkey.visited


def screens(kind: type) -> set[str]:
    """The names of the scene classes that nothing extends."""
    subclasses = kind.__subclasses__()
    return set().union(*map(screens, subclasses)) if subclasses else {kind.__name__}


def main() -> None:
    for module in walk_packages(burncard.scenes.__path__, "burncard.scenes."):
        import_module(module.name)  # routes load them lazily, and `screens` must know them all
    with ProcessPoolExecutor() as pool:
        visited = sum(pool.map(trial, range(len(cases())), cases()), Counter())
    print(f"{visited.total():,} random actions on {len(visited)} screens, with no fault:")
    print(", ".join(f"{name} {count:,}" for name, count in visited.most_common()))
    missed = screens(Scene) - set(visited)
    assert not missed, f"never reached: {', '.join(sorted(missed))}"
