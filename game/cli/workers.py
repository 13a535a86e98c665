"""Playing a simulation's batches on several cores, so that Ctrl-C stops it cleanly."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, as_completed, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from game.coach.simulation import Batch, Plan, play_batch
from game.coach.tally import Tally


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def noting_interrupt() -> Iterator[threading.Event]:
    """Ctrl-C sets the event, where an exception could have left a tally half added."""
    interrupted = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)


def tallies(plan: Plan, work: Iterator[Batch], jobs: int) -> Iterator[Tally]:
    """One for each batch, in no set order. Only a few batches are handed out at a time, so memory stays level."""
    if jobs == 1:
        yield from (play_batch(plan, batch) for batch in work)
        return
    # Spawn is the one way of starting workers that every platform has.
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker) as pool:
        running: set[Future[Tally]] = set()
        try:
            for batch in work:
                with _interrupt_held():
                    running.add(pool.submit(play_batch, plan, batch))
                if len(running) == 2 * jobs:
                    done, running = wait(running, return_when=FIRST_COMPLETED)
                    yield from (future.result() for future in done)
            yield from (future.result() for future in as_completed(running))
        except BrokenProcessPool:
            raise ChildProcessError("a worker process was ended: try fewer --jobs") from None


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


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
