"""B and W as real cards: upright, sideways and face up, in fives so that they can be counted by eye."""

from functools import lru_cache

from burncard.engine.piles import Pose
from burncard.scenes.table.felt.hands import STEP_ACROSS
from burncard.ui.art.cards import ASPECT
from burncard.ui.geometry import Box
from burncard.ui.motion import Spot

GROUP = 5
_GAP = 0.2  # between groups, in card widths
_STEPS = {Pose.UPRIGHT: 0.19, Pose.SIDEWAYS: 0.19, Pose.FACE_UP: STEP_ACROSS}


@lru_cache(maxsize=8)
def pile_spots(zone: Box, poses: tuple[Pose, ...], widest: float) -> tuple[Spot, ...]:
    """A spot for each card in the order they were laid, at the largest size that keeps them all in the zone."""
    width = widest
    while (spots := _arranged(zone, poses, width)) is None:
        width *= 0.88
    return spots


def _arranged(zone: Box, poses: tuple[Pose, ...], width: float) -> tuple[Spot, ...] | None:
    spots: dict[int, Spot] = {}
    x, y, height = zone.x, zone.y, width * ASPECT
    for pose in Pose:
        members = [index for index, each in enumerate(poses) if each is pose]
        across, step = (height if pose is Pose.SIDEWAYS else width), _STEPS[pose] * width
        for first in range(0, len(members), GROUP):
            group = members[first : first + GROUP]
            length = across + step * (len(group) - 1)
            if x + length > zone.right and x > zone.x:
                x, y = zone.x, y + height + _GAP * width
            if (x + length > zone.right or y + height > zone.bottom) and width > 4:
                return None
            for place, index in enumerate(group):
                angle = 90 if pose is Pose.SIDEWAYS else 0
                spots[index] = Spot(x + across / 2 + place * step, y + height / 2, width, angle)
            x += length + _GAP * width
    return tuple(spots[index] for index in range(len(poses)))
