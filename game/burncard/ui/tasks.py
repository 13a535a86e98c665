"""Background work, given a few milliseconds of each frame."""

import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class _Task:
    steps: Generator[float | None, None, Any]
    done: Callable[[Any], object]
    spare_time: bool
    progress: float = 0


class Tasks:
    """Named generators. The one started last runs first, since it is the one the player has just asked for."""

    def __init__(self) -> None:
        self._tasks: dict[str, _Task] = {}

    def __bool__(self) -> bool:
        return bool(self._tasks)

    def __contains__(self, name: str) -> bool:
        return name in self._tasks

    def start(
        self,
        name: str,
        steps: Generator[float | None, None, T],
        done: Callable[[T], object] = lambda _: None,
        spare_time: bool = False,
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
            if progress is not None and progress - task.progress >= 0.02:
                task.progress, news = progress, news or not task.spare_time
            if time.perf_counter() >= deadline:
                break
        return news
