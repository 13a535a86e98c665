"""The count at a live table: in the header, on its panel, and as a quiz between rounds."""

from dataclasses import replace

from burncard.profile.settings import CountDisplay
from burncard.scenes.counting.parts import CAPTIONS, count_figures, figures_sentence
from burncard.scenes.table.chrome import HeaderButton
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import Part
from burncard.ui.form import Button
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Figure, Look


class TableCount(Part):
    def before_deal(self) -> Button | None:
        """A quiz takes the place of the deal until it has been put, so that the bet can follow from its answer."""
        table, view = self.table, self.table.view
        due = view.result is not None and view.rounds != self.player.saved.profile.seat(view.kind).quizzed
        if due and self.player.settings.count_display is CountDisplay.QUIZ:
            return Button(Control("quiz", "Count quiz", self._quiz, ("enter",), table.waiting), Look.PRIMARY)
        return None

    def _quiz(self) -> None:
        """It is about the cards just played, even if the next deal is from a new shoe."""
        from burncard.scenes.counting.quiz import CountQuiz

        shell, view = self.shell, self.table.view
        self.player.saved.update(lambda old: old.with_seat(replace(old.seat(view.kind), quizzed=view.rounds)))
        shell.push(CountQuiz(shell, view.rules, tuple(view.unseen)))

    def build(self, sheet: Sheet, felt: Felt) -> None:
        sheet.keys["k"] = self._open_panel

    def header_buttons(self) -> list[HeaderButton]:
        if self.player.settings.count_display is CountDisplay.OFF:
            return []
        label = f"{self.state()} Show the count and the unseen cards".strip()
        figures = tuple(self._figures(("count", "true", "left")))
        return [HeaderButton(Control("count", label, self._open_panel, ("k",)), "count", figures)]

    def state(self) -> str:
        return figures_sentence(self._figures())

    def _figures(self, captions: tuple[str, str, str] = CAPTIONS) -> list[Figure]:
        settings, table = self.player.settings, self.table
        if settings.count_display is not CountDisplay.SHOWN:
            return []
        return count_figures(settings.system, table.unseen, table.rules.decks, captions)

    def _open_panel(self) -> None:
        from burncard.scenes.counting.panel import CountPanel

        table = self.table
        table.shell.push(
            CountPanel(table.shell, table.rules, table.unseen, any(part.chips_laid() for part in table.parts))
        )
