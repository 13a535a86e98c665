"""Long work as generators, so that the frame loop can give it a few milliseconds at a time."""

from collections.abc import Generator
from typing import TypeVar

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
    """Its result if that takes no more than one step, as a stored one does."""
    try:
        next(job)
    except StopIteration as end:
        result: T = end.value
        return result
    return None
