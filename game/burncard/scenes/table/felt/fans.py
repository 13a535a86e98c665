"""The geometry of hands: the cell that each one gets, and how its cards fan out in that cell."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from burncard.ui.art.cards import ASPECT, INDEX_HEIGHT, INDEX_WIDTH
from burncard.ui.geometry import Box
from burncard.ui.motion import Spot

STEP_DOWN = INDEX_HEIGHT + 0.02
STEP_ACROSS = INDEX_WIDTH + 0.03
SPREAD = 0.44  # from one card to the next, where there is room
_STEP_TO_NEXT_LINE = 0.62  # still overlapping, or a wrapped stack would pass for a split
_SIZES = (1, 0.9, 0.8, 0.71, 0.63, 0.56, 0.5, 0.44, 0.39, 0.34, 0.3, 0.26, 0.22)
_BETWEEN_BOXES = 9
_UNCROWDED = 5  # hands
_NARROWEST_ALONE = 52  # a cell any narrower shares its column with another hand


class Flow(Enum):
    """The way in which a hand grows."""

    DOWN = auto()
    UP = auto()
    RIGHT = auto()
    CASCADE = auto()  # down and a little to the right, resting on the foot of its cell


class Fan(NamedTuple):
    """The spot of each card in a hand, and the box round them all."""

    spots: tuple[Spot, ...]
    bounds: Box


@lru_cache(maxsize=128)
def fan(cell: Box, number: int, widest: float, flow: Flow, spread: float = SPREAD) -> Fan:
    """The largest cards that fit with every index showing. A hand shrinks a little before it wraps."""
    number = max(1, number)
    widths = [widest * size for size in _SIZES]
    fitting = [(width, per_line) for width in widths if (per_line := _per_line(cell, number, width, flow))]
    width, per_line = fitting[0] if fitting else (widths[-1], math.isqrt(number) + 1)
    width, per_line = next((fit for fit in fitting if fit[1] >= number and fit[0] >= 0.7 * width), (width, per_line))
    lines = math.ceil(number / per_line)
    per_line = math.ceil(number / lines)
    slack = cell.w - width
    offsets = []
    for index in range(number):
        line, place = divmod(index, per_line)
        if flow is Flow.RIGHT:
            offsets.append((place * min(spread * width, slack / max(1, per_line - 1)), line * STEP_DOWN * width))
            continue
        drift = min(0.16 * width, slack / max(1, number - 1)) if flow is Flow.CASCADE and lines == 1 else 0
        x = line * min(_STEP_TO_NEXT_LINE * width, slack / max(1, lines - 1)) + place * drift
        y = place * STEP_DOWN * width
        offsets.append((-x, -y) if flow is Flow.UP else (x, y))
    xs, ys = [x for x, y in offsets], [y for x, y in offsets]
    w, h = max(xs) - min(xs) + width, max(ys) - min(ys) + width * ASPECT
    bounds = Box(cell.cx - w / 2, cell.y if flow is Flow.DOWN else cell.bottom - h, w, h)
    left, top = bounds.x - min(xs) + width / 2, bounds.y - min(ys) + width * ASPECT / 2
    return Fan(tuple(Spot(left + x, top + y, width) for x, y in offsets), bounds)


def fans(places: Sequence[tuple[Box, int, Flow]], widest: float) -> list[Fan]:
    """For each hand's cell, number of cards and flow. The cards of one row are of one size, unless it is crowded."""
    if len(places) <= _UNCROWDED:
        widest = min((fan(cell, number, widest, flow).spots[0].width for cell, number, flow in places), default=widest)
    return [fan(cell, number, widest, flow) for cell, number, flow in places]


def roomiest_flow(cell: Box, number: int, widest: float) -> Flow:
    """Across, unless a cascade makes the cards larger."""
    return max((Flow.RIGHT, Flow.CASCADE), key=lambda flow: fan(cell, number, widest, flow).spots[0].width)


def _per_line(cell: Box, number: int, width: float, flow: Flow) -> int:
    """How many cards of this width go in one line, or 0 if the hand cannot fit however it wraps."""
    across = math.floor((cell.w - width) / (STEP_ACROSS * width) + 1e-6) + 1
    down = math.floor((cell.h - width * ASPECT) / (STEP_DOWN * width) + 1e-6) + 1
    if min(across, down) < 1 or across * down < number:
        return 0
    return across if flow is Flow.RIGHT else down


def cells(
    boxes: Sequence[int], active: int | None, homes: Sequence[Box], area: Box, card: float, want: float
) -> list[Box]:
    """A cell for each hand, given the box of each in order of play, and each box's home from box 1.

    Split hands open leftward beside their own, each `want` wide if there is room. When hands crowd, the active
    one stays as wide as a `card`, and the others shrink and go two to a column.
    """
    if len(set(boxes)) == len(boxes):
        return [homes[box - 1] for box in boxes]
    active = active if active is not None and active >= 0 and len(boxes) > _UNCROWDED else None
    columns = [[index] for index in range(len(boxes))]
    room = area.w - _BETWEEN_BOXES * (len(set(boxes)) - 1)
    widths = _widths(columns, active, room, card, want)
    if min(widths) < _NARROWEST_ALONE and area.h >= 140:
        columns = _paired(boxes, active)
        widths = _widths(columns, active, room, card, want)
    rights = _packed(widths, [boxes[column[0]] for column in columns], homes, area)
    return [
        cell
        for column, right, width in zip(columns, rights, widths, strict=True)
        for cell in Box(right - width, area.y, width, area.h).inset(1.5, 0).rows(len(column), 4)
    ]


def _paired(boxes: Sequence[int], active: int | None) -> list[list[int]]:
    columns: list[list[int]] = []
    for index, box in enumerate(boxes):
        last = columns[-1] if columns else []
        if len(last) == 1 and boxes[last[0]] == box and active not in (index, last[0]):
            last.append(index)
        else:
            columns.append([index])
    return columns


def _widths(columns: list[list[int]], active: int | None, room: float, card: float, want: float) -> list[float]:
    even = min(want, room / len(columns))
    if active is None or even >= card * 1.1:
        return [even] * len(columns)
    large = max(even, min(card * 1.1, room - 38 * (len(columns) - 1)))
    return [large if active in column else (room - large) / (len(columns) - 1) for column in columns]


def _packed(widths: list[float], boxes: list[int], homes: Sequence[Box], area: Box) -> list[float]:
    """Each column's right edge: a box's columns centred on its home, then nudged until none overlap."""
    gaps = [0, *(0 if box == before else _BETWEEN_BOXES for before, box in pairwise(boxes))]  # on the right
    rights: list[float] = []
    limit = area.right
    for index, (width, box) in enumerate(zip(widths, boxes, strict=True)):
        if box not in boxes[:index]:
            span = sum(each for each, owner in zip(widths, boxes, strict=True) if owner == box)
            limit = min(limit - gaps[index], homes[box - 1].cx + span / 2)
        rights.append(limit)
        limit -= width
    limit = area.x
    for index in reversed(range(len(rights))):
        rights[index] = max(rights[index], limit + widths[index])
        limit = rights[index] + gaps[index]
    return rights
