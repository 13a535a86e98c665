"""A test's stars, of which the new ones arrive one by one."""

from burncard.presentation.words import counted
from burncard.scenes.kit.base import Scene, Shell
from burncard.ui.form import Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.motion import STARS, Burst
from burncard.ui.widgets import MOST_STARS, draw_stars

_BETWEEN_STARS = 0.4


class StarredResult(Scene):
    """The page or dialog that follows a test. It draws `burst` above all else."""

    def __init__(self, shell: Shell, stars: int, before: int) -> None:
        super().__init__(shell)
        self._stars, self._lit = stars, min(before, stars)
        self._wait = _BETWEEN_STARS
        self.burst = Burst()

    @property
    def animating(self) -> bool:
        return self._lit < self._stars or self.burst.active

    def update(self, seconds: float) -> None:
        still = self.shell.reduced_motion
        self.burst.update(seconds)
        self._wait -= seconds
        if self._lit < self._stars and (self._wait <= 0 or still):
            self._lit = self._stars if still else self._lit + 1
            self._wait, self.stale = _BETWEEN_STARS, True
            self.burst = Burst(STARS, 0 if still else 12 * self._lit, 0.9)
            self.shell.sounds.play("star")

    def leave(self) -> None:
        """The test beneath is over, so it goes too."""
        self.shell.pop()
        self.shell.pop()

    def add_stars(self, form: Form) -> None:
        sheet = form.sheet

        def draw(box: Box) -> None:
            draw_stars(sheet, box, self._lit)
            sheet.spoken.append(counted(self._stars, "star"))
            self.burst.aim((box.cx + (self._lit - (MOST_STARS + 1) / 2) * box.h, box.cy), 2.4 * box.h, sheet.scale)

        form.custom(48 if sheet.shape is Shape.SHORT else 68, draw, keep_with_next=True)
