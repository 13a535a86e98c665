"""The casino table."""

from burncard.engine.cards import Counts, full_shoe
from burncard.engine.rules import GameKind, Rules
from burncard.scenes.casino.betting import CasinoBets
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.illustrations import decor_of
from burncard.scenes.playing.aim import Aim
from burncard.scenes.playing.coach import Seated, TableCoach
from burncard.scenes.playing.count import TableCount
from burncard.scenes.playing.grades import Grades
from burncard.scenes.playing.menu import TableMenu
from burncard.scenes.table.parts import Moves, OtherPlayers
from burncard.scenes.table.scene import TableScene
from burncard.ui.art.table import Decor


class CasinoScene(TableScene):
    title = "Casino table"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Seated(shell.player, GameKind.CASINO))
        coach = TableCoach(self)
        self.betting, self.grades = CasinoBets(self, coach), Grades(self, coach)
        menu, count = TableMenu(self, coach, self.grades), TableCount(self)
        self.parts = [menu, count, coach, OtherPlayers(self), Moves(self), self.grades, Aim(self), self.betting]

    @property
    def decor(self) -> Decor:
        return decor_of(self.player.tour.decor)

    @property
    def outdated(self) -> bool:
        return self.overtaken

    @property
    def set_up_anew(self) -> bool:
        return not self.view.in_round and self.betting.for_another_table

    @property
    def rules(self) -> Rules:
        return self.player.casino.next_rules if self.betting.shoe_due else super().rules

    @property
    def unseen(self) -> Counts:
        """A bet before a shuffle is a bet on the fresh shoe."""
        return full_shoe(self.rules.decks) if self.betting.shoe_due else super().unseen

    def rested(self) -> None:
        if not self.view.in_round:
            self.betting.lay_bet()  # before it is read out
        super().rested()
