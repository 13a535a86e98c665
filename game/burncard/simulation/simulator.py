"""Playing a run with the loop, compiled or not, on one core or several, in stints that can be watched and stopped."""

import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from importlib import import_module
from itertools import islice

from burncard.counting.fitted import CARDS_A_HAND, points_in_one
from burncard.engine.money import TENTHS
from burncard.simulation.dealing import Machine, PlainMachine, restock
from burncard.simulation.loop import MOST_HANDS, SUMS
from burncard.simulation.setup import BATCH_ROUNDS, Batch, Setup, batches, deal_source
from burncard.simulation.tables import tables_for
from burncard.simulation.tally import RunTotals, Sums

COMPILE_FROM = 200_000  # fewer rounds are over before numba would have loaded
_COMPILED_ROUNDS_A_JOB = 20_000_000  # likewise for another process
_MOST_JOBS_ON_WINDOWS = 61  # its process pool refuses more
_STINT_SECONDS = 0.1
_MOST_BATCHES = 512  # in a stint
_MOST_SHOES = 256  # shuffled at a time


class Simulator:
    def __init__(self, setup: Setup, compiled: bool = False) -> None:
        self._setup = setup
        self._game, tables = tables_for(setup)
        self._tags = tables.tags
        start = round(setup.system.start(setup.rules.decks) * points_in_one(setup.system))
        self._machine: Machine
        if compiled:
            from burncard.simulation.compiled import CompiledMachine  # noqa: PLC0415 (needs numba)

            self._machine = CompiledMachine(self._game, tables, start, _MOST_SHOES)
        else:
            self._machine = PlainMachine(self._game, tables, start)
        self._rounds_a_shoe = max(1, self._game.cut / (CARDS_A_HAND * (setup.others + setup.boxes + 1)) + 0.5)

    def play(self, work: Iterable[Batch]) -> RunTotals:
        """Play these batches. Compiled sums have 64 bits, which is room for ten million rounds at MAX_UNITS."""
        game, machine = self._game, self._machine
        sums, finished = machine.zeros(SUMS * (3 + 4 * game.reach)), machine.zeros(MOST_HANDS)
        for batch in work:
            source, rounds = deal_source(self._setup.seed, batch), batch.rounds
            while rounds:
                deals, shoes = machine.deal(source, min(_MOST_SHOES, math.ceil(rounds / self._rounds_a_shoe)))
                place, restocked = (rounds, 0, 0, 0, 0), -1
                while True:
                    place = machine.play(game, machine.tables, shoes, sums, finished, *place, restocked)
                    rounds, restocked, discards = place[:3]
                    if not rounds or restocked == len(deals):
                        break
                    restock(shoes, restocked, int(deals[restocked]), discards, self._tags)
        return self._tally(sums)

    def _tally(self, sums: Sequence[int]) -> RunTotals:
        tally = RunTotals(shoes=self._in_tenths(sums[:SUMS]))
        for half_step, place in enumerate(range(SUMS, len(sums), SUMS), -2 * self._game.reach):
            if sums[place]:
                rounds = self._in_tenths(sums[place : place + SUMS])
                for total in tally.sums_at(half_step / 2, self._setup.system.balanced):
                    total.merge(rounds)
        return tally

    def _in_tenths(self, sums: Sequence[int]) -> Sums:
        """Convert the loop's sums, whose stakes are in units and whose nets are in tenths of a unit."""
        stake, net = self._setup.unit * TENTHS, self._setup.unit
        factors = 1, stake, net, stake * stake, stake * net, net * net
        return Sums(*(int(total) * factor for total, factor in zip(sums, factors, strict=True)))


_simulator: Simulator  # a worker's own


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_compile() -> bool:
    """Whether numba is installed and loads."""
    try:
        import_module("burncard.simulation.compiled")
    except Exception:  # a numba at odds with its numpy or LLVM raises errors of many kinds
        return False
    return True


def tallies(setup: Setup, rounds: int, jobs: int = 1, stop: threading.Event | None = None) -> Iterator[RunTotals]:
    """The parts of the run, in no set order. Only a few are handed out at a time, so memory stays level."""
    compiled = rounds >= COMPILE_FROM and can_compile()
    jobs = min(jobs, rounds // (_COMPILED_ROUNDS_A_JOB if compiled else BATCH_ROUNDS))
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    stints = _Stints(rounds, stop or threading.Event())
    if jobs <= 1:
        simulator = Simulator(setup, compiled)
        while stint := stints.take():
            yield stints.note(*_timed(simulator, stint))
        return
    # Spawn is the one way of starting workers that every platform has.
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (setup, compiled)) as pool:
        running: set[Future[tuple[RunTotals, float]]] = set()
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

    def note(self, tally: RunTotals, seconds: float) -> RunTotals:
        fitting = _STINT_SECONDS / max(seconds, 1e-6) * tally.rounds / BATCH_ROUNDS
        self._length = max(1, min(int(fitting), _MOST_BATCHES))
        return tally


def _timed(simulator: Simulator, stint: list[Batch]) -> tuple[RunTotals, float]:
    start = time.perf_counter()
    return simulator.play(stint), time.perf_counter() - start


def _work(stint: list[Batch]) -> tuple[RunTotals, float]:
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
