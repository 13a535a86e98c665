"""A bounded memory for the results of jobs."""

from collections.abc import Callable, Hashable
from functools import update_wrapper
from typing import Generic, TypeVar, TypeVarTuple

from burncard.jobs import Job

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class CachedJob(Generic[*Arguments, T]):
    """Only finished results are kept, so jobs may be interleaved or dropped. The least recently used goes first."""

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
