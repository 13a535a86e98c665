"""Playing a program, compiled or not, here or in other processes, in stints that can be watched and stopped."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from importlib import import_module
from itertools import chain, islice
from multiprocessing.connection import wait
from typing import Any

from burncard.simulation import loop
from burncard.simulation.loop import ROOM, SUMS, Workspace
from burncard.simulation.run import BATCH_ROUNDS, FIRST_ROUNDS, PAUSE_SECONDS, Batch, Program, Totals, batches

COMPILE_FROM = 200_000  # fewer rounds are over before numba would have loaded
_COMPILED_ROUNDS_A_JOB = 20_000_000  # likewise for another process
_MOST_JOBS_ON_WINDOWS = 61  # it can wait for no more pipes at once
_MOST_JOBS_FOR_A_SCREEN = 4
_ENDLESS = 10**13  # rounds
_STINT_SECONDS = 0.1


class Simulator:
    def __init__(self, program: Program, compiled: bool = False) -> None:
        self._program = program
        space = Workspace._make([0] * ROOM for _ in Workspace._fields)
        if compiled:
            from burncard.simulation import compiled as fast  # noqa: PLC0415 (needs numba)

            self._play = partial(fast.play, tuple(program.game), fast.arrays(program.tables), fast.arrays(space))
            self._new_sums = fast.new_sums
        else:
            self._play = partial(loop.play, program.game, program.tables, space)
            self._new_sums = lambda: [0] * SUMS

    def play(self, work: Iterable[Batch]) -> Totals:
        sums = self._new_sums()
        for batch in work:
            self._play(sums, *self._program.seed, *batch)
        return self._program.totals(sums)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def can_compile() -> bool:
    """Whether numba is installed and loads."""
    try:
        import_module("burncard.simulation.compiled")
    except Exception:  # a numba at odds with its numpy or LLVM raises errors of many kinds
        return False
    return True


def parts(program: Program, rounds: int, jobs: int = 1, stop: threading.Event | None = None) -> Iterator[Totals]:
    """The parts of a run of so many rounds, in no set order. They add up to the same for any number of jobs."""
    compiled = rounds >= COMPILE_FROM and can_compile()
    jobs = min(jobs, rounds // (_COMPILED_ROUNDS_A_JOB if compiled else BATCH_ROUNDS))
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    stints = _Stints(batches(rounds), stop or threading.Event())
    if jobs > 1:
        yield from _from_workers(program, stints, jobs, compiled)
        return
    simulator = Simulator(program, compiled)
    while stint := stints.take():
        yield stints.note(*_timed(simulator, stint))


class BackgroundRun:
    """A run without end in other processes. A thread tends them, so that a frame never waits, even for their start."""

    def __init__(self, program: Program) -> None:
        self.failed = False
        self._totals = Totals()
        self._asked_at = time.monotonic()
        self._stop = threading.Event()
        threading.Thread(target=self._tend, args=(program,), daemon=True).start()

    def totals(self) -> Totals:
        self._asked_at = time.monotonic()
        return self._totals

    def stop(self) -> None:
        self._stop.set()

    def _tend(self, program: Program) -> None:
        stints = _Stints(chain([Batch(0, FIRST_ROUNDS)], islice(batches(_ENDLESS), 1, None)), self._stop)
        jobs = max(1, min(cores() // 2, _MOST_JOBS_FOR_A_SCREEN))
        try:
            for part in _from_workers(program, stints, jobs, compiled=True):
                self._totals += part
                while time.monotonic() > self._asked_at + PAUSE_SECONDS and not self._stop.wait(_STINT_SECONDS):
                    pass
        except OSError:  # a worker could not be started, or was ended from outside
            self.failed = True


class _Stints:
    """A batch can take a thousand times longer on one machine than on another, so each stint goes by the last."""

    def __init__(self, work: Iterator[Batch], stop: threading.Event) -> None:
        self.stop = stop
        self._work = work
        self._length = 1

    def take(self) -> list[Batch]:
        return [] if self.stop.is_set() else list(islice(self._work, self._length))

    def note(self, totals: Totals, seconds: float) -> Totals:
        self._length = max(1, int(_STINT_SECONDS / max(seconds, 0.001) * totals.rounds / BATCH_ROUNDS))
        return totals


def _timed(simulator: Simulator, stint: list[Batch]) -> tuple[Totals, float]:
    start = time.perf_counter()
    return simulator.play(stint), time.perf_counter() - start


def _from_workers(program: Program, stints: _Stints, jobs: int, compiled: bool) -> Iterator[Totals]:
    """Each worker has one stint at a time. Unlike a pool's, these can be ended at once, even while they compile."""
    with ExitStack() as workers:
        idle: list[Any] = [workers.enter_context(_worker(compiled)) for _ in range(jobs)]
        busy: list[Any] = []
        try:
            for pipe in idle:
                pipe.send(program)
            while not stints.stop.is_set():
                while idle and (stint := stints.take()):
                    busy.append(idle.pop())
                    busy[-1].send(stint)
                if not busy:
                    return
                for pipe in wait(busy, _STINT_SECONDS):
                    busy.remove(pipe)
                    idle.append(pipe)
                    yield stints.note(*idle[-1].recv())
        except (EOFError, OSError):
            raise ChildProcessError("a worker process was ended: try fewer --jobs") from None


@contextmanager
def _worker(compiled: bool) -> Iterator[Any]:
    """The pipe to a new process. Spawn is the one way of starting it that every platform has."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs, compiled), daemon=True)
    with theirs, _interrupt_held():
        process.start()
    with ours:
        try:
            yield ours
        finally:
            process.kill()
            process.join()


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


def _serve(pipe: Any, compiled: bool) -> None:
    """Play stints until the pipe closes, as it does however the parent ends. A short one does not wait for numba."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        simulator = cache(partial(Simulator, pipe.recv()))
        while stint := pipe.recv():
            pipe.send(_timed(simulator(compiled and stint[0].rounds > FIRST_ROUNDS and can_compile()), stint))
