"""Sittings without a screen."""

from burncard.jobs import finish
from burncard.profile.training import Drills
from burncard.training.progress import DrillProgress
from burncard.training.sitting import Save, Sitting


def sit(exercise, seed=1, length=None, save=None, name="drill"):
    sitting = Sitting(exercise, save or Save(), name, length, seed)
    finish(sitting.open())
    return sitting


def questions(sitting, number):
    """The next so many. Each stays the sitting's question until the following one is taken."""
    for _ in range(number):
        yield sitting.question
        sitting.advance()


class RememberedDrill(Drills):
    """A drill's save that is only held in memory."""

    def __init__(self, progress=None):
        self.progress = progress or DrillProgress()

    def update(self, change):
        self.progress = change(self.progress)
