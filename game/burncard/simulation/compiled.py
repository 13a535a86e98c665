"""The loop compiled by numba. Only this module needs numba, and it is imported only for a long run."""

import inspect
from typing import Any

import numba
import numpy as np
from numba.extending import register_jitable

from burncard.simulation import loop
from burncard.simulation.loop import ROOM, SUMS, Lookups, Workspace

# Without numba's runtime nothing here can allocate, and nothing pays for counting references.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
for _, _function in inspect.getmembers(loop, inspect.isfunction):
    if _function.__module__ == loop.__name__:
        register_jitable(**_OPTIONS)(_function)

try:
    play = numba.njit(cache=True, **_OPTIONS)(loop.play)
except RuntimeError:  # numba can write its cache neither beside the package nor in the user's home
    play = numba.njit(**_OPTIONS)(loop.play)


def as_arrays(tables: Lookups) -> Lookups:
    """Tables are unsigned where they can be, because an unsigned index needs no test for counting from the end."""
    signed = "tags", "divisors", "pays"
    return Lookups._make(
        np.array(table, np.int32 if name in signed else np.uint32) for name, table in tables._asdict().items()
    )


def workspace() -> Workspace:
    signed = "running"
    return Workspace._make(np.zeros(ROOM, np.int32 if name == signed else np.uint32) for name in Workspace._fields)


def sums() -> Any:
    return np.zeros(SUMS, np.int64)
