"""Progress for a job that is made of smaller ones."""

from typing import TypeVar

from burncard.jobs import Job

T = TypeVar("T")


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
