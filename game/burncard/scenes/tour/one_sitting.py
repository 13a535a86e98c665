"""A test that is taken at one sitting, since a count cannot be picked up again later."""

from burncard.presentation.tour.stop import Stop
from burncard.presentation.tour.words import CUT_SHORT, Score
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Confirm
from burncard.training.tour.progress import Attempt


class OneSitting:
    """Only the fact that it is under way is saved, so that a reload comes back to its start and says why."""

    def __init__(self, shell: Shell, stop: Stop) -> None:
        self._shell, self._stop, self._tour = shell, stop, shell.player.tour
        self._cut_short = self._tour.attempt(stop) is not None
        self._tour.keep(Attempt(stop.name, 0))
        self.marks: list[bool] = []
        self._lessons: list[str] = []

    def explain_restart(self) -> None:
        if self._cut_short:
            self._cut_short = False
            self._shell.tell(CUT_SHORT)

    def mark(self, right: bool, lesson: str = "") -> None:
        self.marks.append(right)
        if lesson and not right and lesson not in self._lessons:
            self._lessons.append(lesson)

    @property
    def score(self) -> Score:
        return Score(sum(self.marks), len(self.marks), tuple(self._lessons))

    def leave(self, begun: bool = False) -> None:
        if begun or self.marks:
            text = "It is taken at one sitting, so next time it starts afresh."
            self._shell.push(Confirm(self._shell, "Leave this test?", text, "Leave", self._abandon))
        else:
            self._abandon()

    def _abandon(self) -> None:
        self._tour.abandon(self._stop)
        self._shell.pop()
