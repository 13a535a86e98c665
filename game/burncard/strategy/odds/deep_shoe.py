"""Exact odds from a shoe that cannot run out.

Every way for the dealer to end on 17 to 21 is listed once, and the chance of each is kept in a vector. Drawing a card
scales every entry by a ratio that depends only on the entry's length and its copies of that card. So a hand's vector is
that of the hand before its last card, multiplied by those ratios.
"""

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress
from math import perm
from operator import add, itemgetter, mul
from typing import NamedTuple

from burncard.engine.cards import ACE, VALUES, Counts
from burncard.jobs import Job, cached_job
from burncard.strategy.odds.shoe import KEY_OF, Shoe, copies_in, dealer_stands, with_card

if sys.version_info >= (3, 12):
    from math import sumprod
else:

    def sumprod(first: Iterable[float], second: Iterable[float]) -> float:
        return sum(map(mul, first, second), 0.0)


_LONGEST = 13  # more cards than a dealer can draw
_RATIOS_KEPT = 128  # few enough to be freed, or scanned by the garbage collector, within a step
_TIMES_LONGEST = bytes(number * _LONGEST % 256 for number in range(256))


class Endings(NamedTuple):
    """Columns of a table with a row for each bag of cards drawn, from 21 down. A blackjack is not among them."""

    totals: bytes
    orderings: tuple[int, ...]  # in how many orders the dealer would take just these cards
    lengths: bytes
    copies: tuple[bytes, ...]  # a column for each value


@cached_job(limit=20)
def endings_for(up: int, hit_soft_17: bool) -> Job[Endings]:
    orderings: dict[int, int] = defaultdict(int, {0: 1})
    drawing: dict[tuple[int, bool], list[int]] = defaultdict(list, {(up, up == ACE): [0]})
    ended: dict[int, list[int]] = defaultdict(list)
    lengths = {0: 0}
    # A bag is reached only from bags with a smaller sum, so its orderings are complete when its turn comes.
    for hand in [(hard, soft) for hard in range(up, 17) for soft in (False, True)]:
        for value in VALUES:
            hard, soft = with_card(*hand, value)
            total = hard + 10 * soft
            if total > 21 or (total == 21 and hand[0] == up):
                continue
            bags = ended[total] if dealer_stands(hard, soft, hit_soft_17) else drawing[hard, soft]
            for key in drawing[hand]:
                after = key + KEY_OF[value]
                if after not in lengths:
                    lengths[after] = lengths[key] + 1
                    bags.append(after)
                orderings[after] += orderings[key]
        yield None
    totals = range(21, 16, -1)
    keys = [key for total in totals for key in ended[total]]
    copies = []
    for value in VALUES:
        copies.append(bytes([copies_in(key, value) for key in keys]))
        yield None
    return Endings(
        b"".join(bytes([total]) * len(ended[total]) for total in totals),
        tuple(orderings[key] for key in keys),
        bytes(lengths[key] for key in keys),
        tuple(copies),
    )


class DeepShoe(Shoe):
    order_is_irrelevant = True

    def __init__(self, counts: Counts, up: int, totals: bytes, chances: list[float], shapes: list["_Shapes"]) -> None:
        super().__init__(up)
        self.counts = list(counts)
        self.size = sum(counts)
        self._shapes = shapes
        # How many entries, from the first, can beat or tie each total.
        self._reach = [sum(totals.count(higher) for higher in range(max(total, 17), 22)) for total in range(23)]
        self._path: list[tuple[int, int, int, int]] = []  # value, its count and the size before the draw, floor
        self._vectors = [chances]  # for the start of the path: the rest are made when needed
        self._ratios: dict[tuple[int, int, int], tuple[float, ...]] = {}
        # Flat, so that there are no objects to collect: a key's row holds the net of standing on 21, 20, ...
        self._stands = array("d")
        self._rows: dict[int, int] = {}  # where the row starts, times 8, plus its length

    def chances(self) -> list[float]:
        size = self.size
        return [count / size for count in self.counts]

    def _second_card_chance(self, value: int) -> float:
        return self.counts[value - 1] / self.size

    def draw(self, value: int, floor: int = 0) -> None:
        self._path.append((value, self.counts[value - 1], self.size, floor))
        self.counts[value - 1] -= 1
        self.size -= 1
        self.key += KEY_OF[value]

    def put_back(self) -> None:
        if len(self._vectors) > len(self._path):
            self._vectors.pop()
        value, self.counts[value - 1], self.size, _ = self._path.pop()
        self.key -= KEY_OF[value]

    def stand(self, total: int) -> float:
        place = 21 - total if total > 16 else 5
        row = self._rows.get(self.key, 0)
        if place >= row & 7:
            row = self._add_row()
        return self._stands[(row >> 3) + place]

    def release(self) -> Job[None]:
        """Free the tables in steps. After a whole column they are too large to go at once."""
        for table in (self._ratios, self._rows):
            yield None
            table.clear()
        yield None

    def _add_row(self) -> int:
        reach, stands = self._reach, self._stands
        floor = self._path[-1][3] if self._path else 0
        vector, ratios = self._factors()
        start = len(stands)
        net = 1 - 2 * self.blackjack_chance()
        for total in range(21, max(floor, 17) - 1, -1):
            ties = slice(reach[total + 1], reach[total])
            tie = sumprod(vector[ties], ratios[ties])
            stands.append(net - tie)
            net -= 2 * tie
        if floor < 17:
            stands.append(net)
        self.work += reach[floor] + 100
        row = self._rows[self.key] = start * 8 + len(stands) - start
        return row

    def _factors(self) -> tuple[list[float], Sequence[float]]:
        """The parent's vector and the last card's ratios. Most hands draw no more, so their product is not kept."""
        vectors, path = self._vectors, self._path
        if not path:
            return vectors[0], [1.0] * len(vectors[0])
        for value, count, size, floor in path[len(vectors) - 1 : -1]:
            needed = self._reach[floor]
            vectors.append(list(map(mul, vectors[-1], self._ratios_for(value, count, size)[:needed])))
            self.work += needed + 100
        return vectors[len(path) - 1], self._ratios_for(*path[-1][:3])

    def _ratios_for(self, value: int, count: int, size: int) -> tuple[float, ...]:
        if known := self._ratios.get((value, count, size)):
            return known
        if len(self._ratios) >= _RATIOS_KEPT:
            del self._ratios[next(iter(self._ratios))]
        shapes = self._shapes[value - 1]
        by_shape = [
            (count - copies) * size / (count * (size - length)) if copies < count and length < size else 0.0
            for copies, length in shapes.distinct
        ]
        ratios: tuple[float, ...] = shapes.spread(by_shape)
        self._ratios[value, count, size] = ratios
        self.work += len(ratios) // 2
        return ratios


class _Shapes:
    """The few distinct pairs of (copies of one value, length) among the entries, and which one each entry has."""

    def __init__(self, copies: bytes, lengths: bytes) -> None:
        codes = bytes(map(add, copies.translate(_TIMES_LONGEST), lengths))
        distinct = bytes(set(codes) | {0})
        self.distinct = [divmod(code, _LONGEST) for code in distinct]
        places = codes.translate(bytes.maketrans(distinct, bytes(range(len(distinct)))))
        self.spread = itemgetter(*places, 0, 0)  # two spares, as itemgetter makes no tuple of fewer


def deep_shoe(counts: Counts, up: int, hit_soft_17: bool) -> Job[DeepShoe]:
    endings = yield from endings_for(up, hit_soft_17)
    chances = _chances(endings, counts)
    yield None
    shapes = _shapes_for(endings.copies, endings.lengths, bytes(map(bool, chances)))
    yield None
    return DeepShoe(counts, up, bytes(compress(endings.totals, chances)), list(filter(None, chances)), shapes)


@lru_cache(maxsize=20)  # with many decks, the same endings stay possible from hand to hand
def _shapes_for(copies: tuple[bytes, ...], lengths: bytes, possible: bytes) -> list[_Shapes]:
    lengths = bytes(compress(lengths, possible))
    return [_Shapes(bytes(compress(of_value, possible)), lengths) for of_value in copies]


def _chances(endings: Endings, counts: Counts) -> list[float]:
    size = sum(counts)
    one_order = [1 / perm(size, length) if length <= size else 0.0 for length in range(_LONGEST)]
    chances = list(map(mul, endings.orderings, map(one_order.__getitem__, endings.lengths)))
    for count, copies in zip(counts, endings.copies, strict=True):
        ways = [float(perm(count, taken)) for taken in range(_LONGEST)]
        chances = list(map(mul, chances, itemgetter(*copies)(ways)))
    return chances
