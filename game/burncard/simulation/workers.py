"""Playing a whole run, on one core or several, in short stints so that it can be watched and stopped."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import islice

from burncard.simulation.setup import BATCH_ROUNDS, Batch, Setup, batches
from burncard.simulation.simulator import Simulator
from burncard.simulation.tally import Tally

COMPILE_FROM = 200_000
"""Fewer rounds are over before numba would have loaded."""

_COMPILED_ROUNDS_A_JOB = 20_000_000  # likewise for another process
_STINT_SECONDS = 0.1
_MOST_BATCHES = 512  # in a stint

_simulator: Simulator  # a worker's own


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_compile() -> bool:
    return find_spec("numba") is not None


def tallies(setup: Setup, rounds: int, jobs: int = 1, stop: threading.Event | None = None) -> Iterator[Tally]:
    """The parts of the run, in no set order. Only a few are handed out at a time, so memory stays level."""
    compiled = rounds >= COMPILE_FROM and can_compile()
    jobs = min(jobs, rounds // (_COMPILED_ROUNDS_A_JOB if compiled else BATCH_ROUNDS))
    stints = _Stints(rounds, stop or threading.Event())
    if jobs <= 1:
        simulator = Simulator(setup, compiled)
        while stint := stints.take():
            yield stints.note(*_timed(simulator, stint))
        return
    # Spawn is the one way of starting workers that every platform has.
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (setup, compiled)) as pool:
        running: set[Future[tuple[Tally, float]]] = set()
        try:
            while True:
                while len(running) < 2 * jobs and (stint := stints.take()):
                    with _interrupt_held():
                        running.add(pool.submit(_work, stint))
                if not running:
                    return
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (stints.note(*future.result()) for future in done)
        except BrokenProcessPool:
            raise ChildProcessError("a worker process was ended: try fewer --jobs") from None


class _Stints:
    """A batch can take a thousand times longer at one table than at another, so each stint goes by the last."""

    def __init__(self, rounds: int, stop: threading.Event) -> None:
        self._batches = batches(rounds)
        self._stop = stop
        self._length = 1

    def take(self) -> list[Batch]:
        return [] if self._stop.is_set() else list(islice(self._batches, self._length))

    def note(self, tally: Tally, seconds: float) -> Tally:
        fitting = _STINT_SECONDS / max(seconds, 1e-6) * tally.rounds / BATCH_ROUNDS
        self._length = max(1, min(int(fitting), _MOST_BATCHES))
        return tally


def _timed(simulator: Simulator, stint: list[Batch]) -> tuple[Tally, float]:
    start = time.perf_counter()
    return simulator.play(stint), time.perf_counter() - start


def _work(stint: list[Batch]) -> tuple[Tally, float]:
    return _timed(_simulator, stint)


@contextmanager
def _interrupt_held() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot reach it before it is ready to ignore that."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(setup: Setup, compiled: bool) -> None:
    global _simulator
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _simulator = Simulator(setup, compiled)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
