"""Blackjack Solitaire."""

from burncard.engine.rules import GameKind
from burncard.scenes.kit.base import Shell
from burncard.scenes.playing.aim import Aim
from burncard.scenes.playing.coach import Seated, TableCoach
from burncard.scenes.playing.count import TableCount
from burncard.scenes.playing.grades import Grades
from burncard.scenes.solitaire.parts import Dealing, Piles, SolitaireMenu, Tips
from burncard.scenes.table.parts import Moves, Undo
from burncard.scenes.table.scene import TableScene


class SolitaireScene(TableScene):
    title = "Blackjack Solitaire"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Seated(shell.player, GameKind.SOLITAIRE))
        coach = TableCoach(self, lambda: self.player.solitaire.streak_at_stake)
        self.grades = Grades(self, coach)
        header = (
            SolitaireMenu(self, coach, self.grades),
            Undo(self, self.player.solitaire, coach.with_help),
            TableCount(self),
        )
        self.parts = [Tips(self), *header, coach, Moves(self), self.grades, Aim(self), Dealing(self), Piles(self)]

    @property
    def outdated(self) -> bool:
        return self.overtaken
