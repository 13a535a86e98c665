"""The count at a live table: in the header, on its panel, and as a quiz between rounds."""

from functools import partial

from burncard.locale import NC_, _
from burncard.presentation.words import sentences
from burncard.profile.settings import CountDisplay
from burncard.scenes.counting.parts import CAPTIONS, count_figures, figures_sentence
from burncard.scenes.routes import Route
from burncard.scenes.table.chrome import HeaderButton
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import Part, TableScene
from burncard.ui.form import Button
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Figure, Look

_HEADER_CAPTIONS = NC_("the running count", "count"), NC_("the true count", "true"), NC_("cards left", "left")


class CountQuizzes(Part):
    """Asks for the count in place of Deal after each round, so that the bet can follow from the answer."""

    def __init__(self, table: TableScene) -> None:
        super().__init__(table)
        self._seat = self.player.seat(table.view.kind)

    @property
    def _due(self) -> bool:
        view, wanted = self.table.view, self.player.settings.count_display is CountDisplay.QUIZ
        return wanted and view.result is not None and view.rounds != self._seat.quizzed

    def shown(self) -> None:
        if self._due and self._seat.quiz_open:  # the game was closed in the middle of it
            self.table.when_still = self._open

    def before_deal(self) -> Button | None:
        quiz = Control("quiz", _("Count quiz"), self._open, ("enter",), self.table.waiting)
        return Button(quiz, Look.PRIMARY) if self._due else None

    def _open(self) -> None:
        """It is about the cards just played, even if the next deal is from a new shoe."""
        view = self.table.view
        self._seat.note_quiz_opened()
        self.shell.open(Route.COUNT_QUIZ, view.rules, view.unseen_cards, partial(self._seat.note_quizzed, view.rounds))


class TableCount(Part):
    """The count in the header, and the way to its panel."""

    def build(self, sheet: Sheet, felt: Felt) -> None:
        sheet.keys["k"] = self._open_panel

    def header_buttons(self) -> list[HeaderButton]:
        if self.player.settings.count_display is CountDisplay.OFF:
            return []
        label = sentences(self.state(), _("Show the count and the unseen cards"))
        figures = tuple(self._figures(_HEADER_CAPTIONS))
        return [HeaderButton(Control("count", label, self._open_panel, ("k",)), "count", figures)]

    def state(self) -> str:
        return figures_sentence(self._figures())

    def _figures(self, captions: tuple[str, str, str] = CAPTIONS) -> list[Figure]:
        settings, table = self.player.settings, self.table
        if settings.count_display is not CountDisplay.SHOWN:
            return []
        return count_figures(settings.method, table.unseen, table.rules.decks, captions)

    def _open_panel(self) -> None:
        table = self.table
        self.shell.open(Route.COUNT_PANEL, table.rules, table.unseen, any(part.chips_laid() for part in table.parts))
