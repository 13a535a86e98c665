"""Flash cards for the player's indices, and the list that leads to them."""

import random
from collections.abc import Sequence

from burncard.counting.indices import Indices
from burncard.counting.my_count import MyCount
from burncard.engine.moves import Action
from burncard.engine.rules import Rules
from burncard.jobs import Job
from burncard.presentation.index_words import call_sentence, count_name, surrender_first
from burncard.presentation.words import LETTERS
from burncard.presentation.worth import signed
from burncard.scenes.coaching.chart import ChartScene, draw_working
from burncard.scenes.coaching.chart_table import draw_cell, draw_head
from burncard.scenes.counting.indices import IndicesScene
from burncard.scenes.kit.base import Shell
from burncard.scenes.train.base import tally_figures
from burncard.scenes.train.hands import HandDrill
from burncard.strategy.chart import HandKind, chart_for
from burncard.training.drills.flash_cards import FlashCard
from burncard.training.drills.index_cards import IndexCard, IndexCards
from burncard.ui import theme
from burncard.ui.form import Button, Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Figure, Look


class IndexTraining(IndicesScene):
    def footer(self) -> Sequence[Button]:
        learnt = self.learnt
        refusal = "They are not ready yet." if not learnt else "" if learnt.every else "Choose some to learn first."
        chart = Control("chart", "Chart", self.opener(ChartScene, self.rules, counted=True), ("g",))
        drill = Control("drill", "Flash cards", self.opener(IndexDrill, self.rules), ("f",), refusal)
        return [Button(chart, icon="chart"), Button(drill, Look.PRIMARY)]


class IndexDrill(HandDrill):
    """The player must have at least one index for these rules, unless it keeps to `only` one row of the chart."""

    title = "Index cards"
    praise_seconds = 1.2  # long enough to read the index

    def __init__(
        self,
        shell: Shell,
        rules: Rules,
        generator: random.Random | None = None,
        taught: Indices | None = None,
        only: HandKind | None = None,
    ) -> None:
        """Hi-Lo indices that a lesson has `taught` take the place of the player's own."""
        super().__init__(shell, generator)
        self.rules, self._count = rules, MyCount() if taught else self.player.settings.my_count
        self.asked: IndexCard
        self.tasks.start("indices", self._work_out(taught, only), lambda _: self.next_card())

    def _work_out(self, taught: Indices | None, only: HandKind | None) -> Job[None]:
        indices = taught or (yield from self._count.indices(self.rules))
        self._cards = IndexCards(self.generator, self.rules, (yield from chart_for(self.rules)), indices, only)

    def next_card(self) -> None:
        self.asked = self._cards.draw()
        self.pose(self.asked.card)

    def answer(self, card: FlashCard, action: Action) -> None:
        call, result = self.asked.call, self._cards.answer(self.asked, action, self.player.drills.value)
        if result.right:
            self.conclude(result, f"Right: the index is {signed(call.by.index)}." if call.by else "Right.")
        elif call.by:
            reason = call_sentence(call, self._count.system, call.move.capitalize())
            self.conclude(result, f"No: your count says {call.move}.", reason)
        else:
            reason = surrender_first(self.rules) if call.move is Action.SURRENDER else "No index of yours changes that."
            self.conclude(result, f"No: the chart says {call.move}.", reason)

    @property
    def _count_words(self) -> str:
        return f"{count_name(self._count.system).capitalize()} {signed(self.asked.call.count)}"

    def spoken(self, card: FlashCard) -> str:
        offer = " Insurance?" if card.decision.about_insurance else ""
        return f"{self._count_words}. {super().spoken(card)}{offer}"

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        if self.card:
            return super().build_body(sheet, body, bar)
        draw_working(sheet, body, self.tasks.progress("indices"), indices=True)
        return bar

    def scores(self) -> Sequence[Figure]:
        return tally_figures(self.player.drills.value.index_cards)

    def draw_prompt(self, sheet: Sheet, card: FlashCard, box: Box) -> None:
        sheet.text(self._count_words, box, theme.TITLE.coloured(theme.GOLD), spoken=False)

    def add_illustration(self, form: Form, card: FlashCard) -> None:
        """The counts around the index, each over its move."""
        call, sheet = self.asked.call, form.sheet
        if call.by is None or card.decision.about_insurance:
            return
        moves = {count: call.by.move_at(count) for count in range(call.by.index - 5, call.by.index + 5)}

        def draw(box: Box) -> None:
            for column, (count, move) in zip(box.columns(len(moves), 1.5), moves.items(), strict=True):
                head, cell = column.cut_top(22, 4)
                draw_head(sheet, head, signed(count), count == call.count)
                draw_cell(sheet, cell, LETTERS[move])

        form.custom(54, draw)

    def chart_button(self, card: FlashCard) -> Control:
        chart = self.opener(ChartScene, self.rules, card.decision, counted=True, count=self.asked.call.count)
        return Control("chart", "Chart", chart, ("g",))
