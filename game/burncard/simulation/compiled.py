"""The loop compiled by numba, and the numbered shuffles made many at a time. Only this module needs numba."""

import random
from collections.abc import Callable, Sequence
from typing import Any

import numba
import numpy as np
from numba.extending import register_jitable

from burncard.engine.cards import DECK, MAX_DEAL
from burncard.simulation import loop
from burncard.simulation.dealing import DECK_VALUES, PADDING, cards_left
from burncard.simulation.loop import Lookups, LoopRules, Shoes

# Without numba's runtime nothing here can allocate, and nothing pays for counting references.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
for _helper in loop.HELPERS:
    register_jitable(**_OPTIONS)(_helper)


def _compile(function: Callable[..., Any]) -> Any:
    try:
        return numba.njit(cache=True, **_OPTIONS)(function)
    except RuntimeError:  # numba can write its cache neither beside the package nor in the user's home
        return numba.njit(**_OPTIONS)(function)


# The Mersenne Twister, as `random.Random` seeds and runs it. Seeding is one long chain of multiplications, so LANES
# generators are worked side by side, which the compiler turns into vector instructions.
LANES = 64
WORDS, SHIFT = 624, 397
_LINE = 64  # bytes
u32 = np.uint32


def _unseeded() -> Any:
    words = [19650218]
    for place in range(1, WORDS):
        words.append((1812433253 * (words[-1] ^ words[-1] >> 30) + place) & 0xFFFFFFFF)
    return np.array(words, u32)


_UNSEEDED = _unseeded()


@_compile
def _seed(state: Any, deals: Any) -> None:
    for lane in range(LANES):
        state[lane] = _UNSEEDED[0]
    for place in range(1, WORDS):
        before, row, word = state[(place - 1) * LANES :], state[place * LANES :], _UNSEEDED[place]
        for lane in range(LANES):
            row[lane] = (word ^ u32(u32(before[lane] ^ before[lane] >> 30) * u32(1664525))) + deals[lane]
    last, second = state[(WORDS - 1) * LANES :], state[LANES:]
    for lane in range(LANES):
        second[lane] = (second[lane] ^ u32(u32(last[lane] ^ last[lane] >> 30) * u32(1664525))) + deals[lane]
    for place in range(2, WORDS):
        before, row = state[(place - 1) * LANES :], state[place * LANES :]
        for lane in range(LANES):
            row[lane] = (row[lane] ^ u32(u32(before[lane] ^ before[lane] >> 30) * u32(1566083941))) - u32(place)
    for lane in range(LANES):
        second[lane] = (second[lane] ^ u32(u32(last[lane] ^ last[lane] >> 30) * u32(1566083941))) - u32(1)
        state[lane] = 0x80000000


@_compile
def _twist(state: Any, words: int) -> None:
    """Carries the sequence on for so many words after the seeded ones, where a generator would overwrite them."""
    for place in range(words):
        row, following = state[place * LANES :], state[(place + 1) * LANES :]
        far, new = state[(place + SHIFT) * LANES :], state[(place + WORDS) * LANES :]
        for lane in range(LANES):
            mixed = u32(row[lane] & u32(0x80000000) | following[lane] & u32(0x7FFFFFFF))
            new[lane] = far[lane] ^ u32(mixed >> 1) ^ u32(u32(mixed & 1) * u32(0x9908B0DF))


@_compile
def _tempered(word: Any) -> Any:
    word = u32(word ^ word >> 11)
    word = u32(word ^ u32(word << 7) & u32(0x9D2C5680))
    word = u32(word ^ u32(word << 15) & u32(0xEFC60000))
    return u32(word ^ word >> 18)


@_compile
def _random(first: Any, second: Any) -> Any:
    return (np.int32(first >> 5) * 67108864.0 + np.int32(second >> 6)) * (1 / 9007199254740992)


@_compile
def _deal(
    words: Any, deals: Any, values: Any, tags: Any, start: int, cards: Any, running: Any, state: Any, picks: Any
) -> None:
    size = len(values)
    for shoe in range(len(cards)):
        deals[shoe] = _random(words[2 * shoe], words[2 * shoe + 1]) * (MAX_DEAL + 1)
    for first in range(0, len(cards), LANES):
        _seed(state, deals[first:])
        _twist(state, 2 * (size - 1))
        orders = cards[first : first + LANES]
        for lane in range(len(orders)):
            for place in range(size):
                orders[lane, place] = values[place]
        for swap in range(size - 1):
            high, low = state[(WORDS + 2 * swap) * LANES :], state[(WORDS + 2 * swap + 1) * LANES :]
            here, choices = u32(size - 1 - swap), float(size - swap)
            for lane in range(LANES):
                picks[lane] = np.int32(_random(_tempered(high[lane]), _tempered(low[lane])) * choices)
            for lane in range(len(orders)):
                there = picks[lane]
                orders[lane, here], orders[lane, there] = orders[lane, there], orders[lane, here]
        for lane in range(len(orders)):
            order, counts = orders[lane], running[first + lane, 1:]
            count = running[first + lane, 0] = start
            for place in range(size):
                count += tags[order[place]]
                counts[place] = count


def _aligned(words: int) -> Any:
    """Zeros that start on a cache line: seeding takes nearly twice as long where vectors straddle two."""
    room = np.zeros(words + _LINE, u32)
    return room[-room.ctypes.data % _LINE // room.itemsize :][:words]


class CompiledMachine:
    play = staticmethod(_compile(loop.play))

    def __init__(self, game: LoopRules, tables: Lookups, start: int, most_shoes: int) -> None:
        # An unsigned index needs no test for counting from the end.
        self.tables: Any = Lookups._make(np.array(table, np.int32 if min(table) < 0 else u32) for table in tables)
        self._start = start
        self._values = np.array(DECK_VALUES * (game.size // len(DECK)), np.uint8)
        self._cards: Any = np.full((most_shoes, game.size + PADDING), 10, np.uint8)
        self._running: Any = np.zeros((most_shoes, game.size + PADDING + 1), np.int32)
        self._left: Any = np.array(cards_left(game.size), np.int32)
        self._deals: Any = np.zeros(most_shoes + LANES, u32)  # the last shoes are seeded with idle lanes beside them
        self._state = _aligned((WORDS + 2 * game.size) * LANES)
        self._picks = _aligned(LANES)

    def zeros(self, length: int) -> Any:
        return np.zeros(length, np.int64)

    def deal(self, source: random.Random, shoes: int) -> tuple[Sequence[int], Shoes]:
        # Two words for each call of random() that this stands for.
        words, deals = np.frombuffer(source.randbytes(8 * shoes), "<u4"), self._deals
        cards, running = self._cards[:shoes], self._running[:shoes]
        _deal(words, deals, self._values, self.tables.tags, self._start, cards, running, self._state, self._picks)
        return deals[:shoes], Shoes(cards, running, self._left)
