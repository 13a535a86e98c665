"""The one rule against accidental presses: a control answers only once the player has had time to see it."""

import math
from collections.abc import Hashable

from burncard.host import inputs
from burncard.ui.sheet import Control, Sheet

TIME_TO_SEE = 0.35
TIME_TO_SEE_BY_NAME = 0.2  # a letter names its move, so only the question has to have been seen
_DRUMMING = 0.45  # taps on one spot this close together were all aimed by the first
_SAME_SPOT = 24


class PressGuard:
    """Time counts from when a control appears, so no amount of tapping can keep one shut."""

    def __init__(self) -> None:
        self._now = 0.0
        self._context: object = None
        self._context_since = self._latest = -math.inf
        self._shown_since: dict[str, float] = {}
        self._tapped_at = -math.inf
        self._spot = (0.0, 0.0)
        self._aimed_at: str | None = None

    @property
    def timing(self) -> bool:
        """While true, the loop must keep its clock running."""
        return self._now - self._latest < TIME_TO_SEE or self._now - self._tapped_at < _DRUMMING

    def update(self, seconds: float) -> None:
        self._now += seconds

    def show(self, scene: Hashable, sheet: Sheet) -> None:
        """Under a new scene, question or turn every control is new, whatever it is called."""
        if (context := (scene, sheet.question, sheet.turn)) != self._context:
            self._context, self._context_since, self._shown_since = context, self._now, {}
        ids = [placed.control.id for placed in sheet.controls]
        self._shown_since = {name: self._shown_since.get(name, self._now) for name in ids}
        self._latest = max(self._shown_since.values(), default=self._context_since)

    def note_tap(self, x: float, y: float) -> None:
        """In layout units, as the finger comes down."""
        if self._now - self._tapped_at >= _DRUMMING or math.dist((x, y), self._spot) > _SAME_SPOT:
            self._aimed_at = None
        self._tapped_at, self._spot = self._now, (x, y)

    def allows(self, control: Control, press: inputs.Input, sheet: Sheet) -> bool:
        since = self._shown_since.get(control.id, self._context_since)
        match press:
            case inputs.PointerDown() | inputs.PointerUp():
                # An answer cannot be taken back, so drumming that began on another button never gives one.
                stray = sheet.question is not None and self._aimed_at not in (None, control.id)
                if stray or self._tapped_at - since < TIME_TO_SEE:
                    return False
                self._aimed_at = control.id
                return True
            case inputs.Activated() | inputs.Key("enter" | "space"):
                return self._now - since >= TIME_TO_SEE
            case inputs.Key(name) if len(name) == 1 and sheet.question is not None:
                return self._now - since >= TIME_TO_SEE_BY_NAME
        return True
