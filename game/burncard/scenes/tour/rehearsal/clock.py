"""The time allowed for one answer."""

import math

from burncard.scenes.kit.base import Scene, Shell
from burncard.training.rehearsal.run import Skill
from burncard.ui import theme, widgets
from burncard.ui.geometry import Box
from burncard.ui.sheet import Sheet

_LONGEST_TICK = 0.5  # a hidden or stalled window is not the player's slowness
_HURRY = 3


class Clock:
    """Running out makes the answer late, but the table still waits for it."""

    def __init__(self, shell: Shell, seconds_a_move: int) -> None:
        self._shell, self._seconds_a_move = shell, seconds_a_move
        self._allowed = self._left = 0.0

    def start(self, skill: Skill | None) -> None:
        self._allowed = self._left = self._seconds_a_move * (1 if skill is Skill.PLAY else 2)

    @property
    def running(self) -> bool:
        return self._left > 0

    @property
    def late(self) -> bool:
        return bool(self._allowed) and not self.running

    @property
    def text(self) -> str:
        """Empty without a clock."""
        return "Late" if self.late else f"{math.ceil(self._left)} s" if self._allowed else ""

    def tick(self, seconds: float, showing: Scene) -> None:
        if self.running:
            before, self._left = self.text, self._left - min(seconds, _LONGEST_TICK)
            showing.stale |= self.text != before
            if self.late:
                self._shell.sounds.play("refuse")
                self._shell.host.announce("Time is up.")

    def draw(self, sheet: Sheet) -> None:
        """A bar along the top of the screen, where the corner of an eye will catch it."""
        if self._allowed:
            bar = Box(0, 1, sheet.box.w, 5).inset(10, 0).narrowed(720)
            share = 1 if self.late else math.ceil(self._left) / self._allowed
            widgets.progress_bar(sheet, bar, share, theme.GOLD if self._left > _HURRY else theme.BAD)
