"""Long work as generators, and the tasks that give it a few milliseconds of each frame."""

import time
from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass
from functools import update_wrapper
from typing import Any, Generic, TypeVar, TypeVarTuple, cast

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

Job = Generator[float | None, None, T]
"""Yields its progress from 0 to 1 (or None) after each short step, and returns its result."""

WAITING = -1.0
"""A job yields this while it waits for another process, so that the rest of the frame is left idle."""


def finish(job: Job[T]) -> T:
    try:
        while True:
            next(job)
    except StopIteration as end:
        return cast(T, end.value)


def at_once(job: Job[T]) -> T | None:
    """The job's result if it needs only one step, as a stored result does, and otherwise None."""
    try:
        next(job)
    except StopIteration as end:
        return cast(T, end.value)
    return None


def at_progress(progress: float, job: Job[T]) -> Job[T]:
    """The job, with each of its steps reporting `progress`."""
    return between(progress, progress, job)


def between(start: float, end: float, job: Job[T]) -> Job[T]:
    """The job, with its own progress scaled to run from `start` to `end`."""
    return watched(job, lambda done: start + (done or 0) * (end - start))


def watched(job: Job[T], report: Callable[[float | None], float | None]) -> Job[T]:
    """The job, with `report` told the progress after each step. What it returns is passed on as the progress."""
    try:
        while True:
            yield report(next(job))
    except StopIteration as end:
        return cast(T, end.value)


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


@dataclass(slots=True)
class _Task:
    steps: Job[Any]
    done: Callable[[Any], object]
    spare_time: bool
    progress: float = 0


class Tasks:
    """Named jobs that run in the background. The latest runs first, since the player has just asked for it."""

    def __init__(self) -> None:
        self._tasks: dict[str, _Task] = {}
        self.waiting = False  # the job whose turn it is has nothing to do until a later frame

    def __bool__(self) -> bool:
        return bool(self._tasks)

    def __contains__(self, name: str) -> bool:
        return name in self._tasks

    def start(
        self, name: str, steps: Job[T], done: Callable[[T], object] = lambda _: None, spare_time: bool = False
    ) -> None:
        """Replaces any task of the same name. One for spare time waits for the others and for a still screen."""
        self.cancel(name)
        self._tasks[name] = _Task(steps, done, spare_time)

    def cancel(self, name: str) -> None:
        self._tasks.pop(name, None)

    def progress(self, name: str) -> float:
        return self._tasks[name].progress if name in self._tasks else 1

    def hurry(self, name: str) -> None:
        """The player is now waiting for this one."""
        if task := self._tasks.pop(name, None):
            task.spare_time = False
            self._tasks[name] = task

    def run(self, seconds: float, moving: bool = False) -> bool:
        """Work for about this long. True if an awaited task finished, or its progress moved by enough to show."""
        deadline, news = time.perf_counter() + seconds, False
        self.waiting = False
        while self._tasks:
            name, task = min(reversed(self._tasks.items()), key=lambda named: named[1].spare_time)
            if task.spare_time and moving:
                break
            try:
                progress = next(task.steps)
            except StopIteration as end:
                del self._tasks[name]
                task.done(end.value)
                return news or not task.spare_time
            if progress == WAITING:
                self.waiting = True
                break
            if progress is not None and progress - task.progress >= 0.02:
                task.progress, news = progress, news or not task.spare_time
            if time.perf_counter() >= deadline:
                break
        return news
