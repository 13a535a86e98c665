"""Blackjack Solitaire."""

from burncard.presentation.director import Director
from burncard.scenes.kit.base import Shell
from burncard.scenes.playing.aim import Aim
from burncard.scenes.playing.coach import TableCoach
from burncard.scenes.playing.count import TableCount
from burncard.scenes.playing.grades import Grades
from burncard.scenes.playing.moves import Moves
from burncard.scenes.solitaire.parts import Dealing, Piles, SolitaireMenu, Tips, Undo
from burncard.scenes.table.scene import TableScene


class SolitaireScene(TableScene):
    title = "Blackjack Solitaire"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Director.joining(shell.player.solitaire))
        coach, count = TableCoach(self, lambda: self.player.streak_at_stake), TableCount(self, bets=False)
        self.moves = moves = Moves(self, coach)
        self.grades, dealing = Grades(self, coach), Dealing(self, moves, count)
        menu, undo = SolitaireMenu(self, coach, self.grades), Undo(self, moves, coach)
        self.parts = [Tips(self), menu, undo, count, coach, moves, self.grades, Aim(self), dealing, Piles(self)]

    @property
    def outdated(self) -> bool:
        return self.moves.overtaken
