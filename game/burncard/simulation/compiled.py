"""The loop compiled by numba. Only this module needs numba, and it is imported only for a long run."""

import inspect
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic, register_jitable

from burncard.simulation import loop

# Without numba's runtime nothing here can allocate, and nothing pays for counting references.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
for _, _function in inspect.getmembers(loop, inspect.isfunction):
    if _function.__module__ == loop.__name__:
        register_jitable(**_OPTIONS)(_function)


def _type_pointers(_typing: Any, arrays: Any) -> Any:
    """Turn a tuple of arrays into one of pointers. An array would test every index for counting from the end."""
    types: Any = numba.types
    result = types.UniTuple(types.CPointer(arrays.dtype.dtype), len(arrays))

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        each = (builder.extract_value(arguments[0], place) for place in range(len(arrays)))
        pointers = [context.make_array(arrays.dtype)(context, builder, array).data for array in each]
        return context.make_tuple(builder, result, pointers)

    return result(arrays), generate


_pointers: Any = intrinsic(_type_pointers)


def _compile() -> Any:
    # numba's cache goes by this file and by what the function closes over, so that must change when the loop does.
    version = zlib.crc32(inspect.getsource(loop).encode())

    def play(game: Any, tables: Any, space: Any, sums: Any, low: int, high: int, batch: int, rounds: int) -> int:
        loop.play(game, _pointers(tables), _pointers(space), _pointers((sums,))[0], low, high, batch, rounds)
        return version

    try:
        return numba.njit(cache=True, **_OPTIONS)(play)
    except RuntimeError:  # numba can write its cache neither beside the package nor in the user's home
        return numba.njit(**_OPTIONS)(play)


play = _compile()


def arrays(rows: Iterable[Sequence[int]]) -> Any:
    return tuple(np.array(row, np.int32) for row in rows)


def new_sums() -> Any:
    return np.zeros(loop.SUMS, np.int64)
