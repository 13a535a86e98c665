"""The casino table."""

from burncard.engine.cards import Counts, full_shoe
from burncard.engine.rules import GameKind, Rules
from burncard.presentation.director import Director
from burncard.profile.tour import Tour
from burncard.scenes.casino.betting import Betting
from burncard.scenes.kit.base import Shell
from burncard.scenes.playing.aim import Aim
from burncard.scenes.playing.coach import TableCoach
from burncard.scenes.playing.count import TableCount
from burncard.scenes.playing.grades import Grades
from burncard.scenes.playing.menu import TableMenu
from burncard.scenes.playing.moves import Moves
from burncard.scenes.playing.others import Others
from burncard.scenes.setup.decor import decor_of
from burncard.scenes.table.felt.casino import CasinoFelt
from burncard.scenes.table.frame import Frame
from burncard.scenes.table.scene import TableScene
from burncard.ui.art.decor import Decor


class CasinoScene(TableScene):
    title = "Casino table"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Director.joining(shell.player.casino))
        coach, count = TableCoach(self), TableCount(self, bets=True)
        self.moves = Moves(self, coach)
        self.betting = Betting(self, self.moves, coach, count)
        self.grades = Grades(self, coach)
        menu, others = TableMenu(self, coach, self.grades), Others(self, lambda: self.moves.game, self.moves.play)
        self.parts = [menu, count, coach, others, self.moves, self.grades, Aim(self), self.betting]

    @property
    def decor(self) -> Decor:
        return decor_of(Tour(self.player.saved).decor)

    @property
    def outdated(self) -> bool:
        return self.moves.overtaken

    @property
    def set_up_anew(self) -> bool:
        return not self.view.in_round and self.betting.for_another_table

    @property
    def rules(self) -> Rules:
        return self.player.next_rules(GameKind.CASINO) if self.betting.shoe_due else super().rules

    @property
    def unseen(self) -> Counts:
        """A bet before a shuffle is a bet on the fresh shoe."""
        return full_shoe(self.rules.decks) if self.betting.shoe_due else super().unseen

    def rested(self) -> None:
        if not self.view.in_round:
            self.betting.lay_bet()  # before it is read out
        super().rested()

    def lay_out(self, frame: Frame) -> CasinoFelt:
        slip = None if self.view.in_round else self.betting.slip
        return CasinoFelt(frame, self.view, self.player.settings, slip, self.rules)
