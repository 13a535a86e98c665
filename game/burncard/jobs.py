"""Long work as generators, so that the frame loop can give it a few milliseconds at a time."""

from collections.abc import Callable, Generator, Hashable
from functools import update_wrapper
from typing import Generic, TypeVar, TypeVarTuple

T = TypeVar("T")

Job = Generator[float | None, None, T]
"""Yields its progress from 0 to 1 (or None) after each short step, and returns its result."""


def finish(job: Job[T]) -> T:
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: T = end.value
        return result


def at_once(job: Job[T]) -> T | None:
    """The job's result if it needs only one step, as a stored result does, and otherwise None."""
    try:
        next(job)
    except StopIteration as end:
        result: T = end.value
        return result
    return None


def at_progress(progress: float, job: Job[T]) -> Job[T]:
    """The job, with each of its steps reporting `progress`."""
    return between(progress, progress, job)


def between(start: float, end: float, job: Job[T]) -> Job[T]:
    """The job, with its own progress scaled to run from `start` to `end`."""
    try:
        while True:
            yield start + (next(job) or 0) * (end - start)
    except StopIteration as done:
        result: T = done.value
        return result


Arguments = TypeVarTuple("Arguments")


class CachedJob(Generic[*Arguments, T]):
    """A job that remembers its latest results. Unfinished work is not kept, so jobs may be interleaved or dropped."""

    def __init__(self, work: Callable[[*Arguments], Job[T]], limit: int) -> None:
        update_wrapper(self, work)
        self._work = work
        self.limit = limit
        self.results: dict[Hashable, T] = {}

    def __call__(self, *arguments: *Arguments) -> Job[T]:
        if arguments in self.results:
            result = self.results.pop(arguments)
        else:
            result = yield from self._work(*arguments)
        self.results[arguments] = result
        if len(self.results) > self.limit:
            del self.results[next(iter(self.results))]
        return result


def cached_job(limit: int) -> Callable[[Callable[[*Arguments], Job[T]]], CachedJob[*Arguments, T]]:
    return lambda work: CachedJob(work, limit)
