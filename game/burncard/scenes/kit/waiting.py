"""Doing a job that is usually instant, with a progress bar for the times when it is not."""

from collections.abc import Callable
from itertools import repeat
from typing import TypeVar

from burncard.jobs import Job
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.ui import widgets
from burncard.ui.form import Form

T = TypeVar("T")

_STEPS_UNSEEN = 20


def wait_for(shell: Shell, title: str, job: Job[T], done: Callable[[T], object]) -> None:
    """Pass the job's result to `done`, now or later. The player can cancel it by closing the dialog."""
    try:
        for steps in repeat(job, _STEPS_UNSEEN):
            next(steps)
    except StopIteration as end:
        result = end.value
    else:
        shell.push(WaitDialog(shell, title, job, done))
        return
    done(result)


class WaitDialog(Dialog):
    def __init__(self, shell: Shell, title: str, job: Job[T], done: Callable[[T], object]) -> None:
        super().__init__(shell)
        self.title, self._job = title, job

        def finished(result: T) -> None:
            self.leave()
            done(result)

        self.tasks.start("job", job, finished)

    def fill(self, form: Form) -> None:
        form.custom(24, lambda box: widgets.progress_bar(form.sheet, box.inset(0, 8), self.tasks.progress("job")))

    def leave(self) -> None:
        self._job.close()
        super().leave()
