"""Strategy flash cards for the rules in force. A past mistake comes back under its own."""

import random
from collections.abc import Sequence
from functools import partial

from burncard.engine.decision import Decision
from burncard.engine.moves import Action
from burncard.engine.rules import GameKind
from burncard.presentation.chart_rows import row_of
from burncard.presentation.explanation import explain, finer_point
from burncard.presentation.rule_words import GAME_NAMES
from burncard.presentation.table_words import rules_name
from burncard.presentation.words import counted
from burncard.scenes.coaching.chart import ChartScene, draw_working
from burncard.scenes.coaching.chart_table import draw_heads, draw_mark, draw_row
from burncard.scenes.kit.base import Shell
from burncard.scenes.train.base import tally_figures
from burncard.scenes.train.hands import HandDrill
from burncard.strategy.advice import Advice, advise
from burncard.strategy.chart import Chart, HandKind, chart_for
from burncard.strategy.judge import BY_CHART
from burncard.training.drills.flash_cards import FlashCard, FlashCards
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Figure, Look


class FlashCardDrill(HandDrill):
    title = "Flash cards"

    def __init__(
        self,
        shell: Shell,
        generator: random.Random | None = None,
        only: HandKind | None = None,
        kind: GameKind | None = None,
    ) -> None:
        """`only` keeps to one kind of hand. `kind` is the game whose rules apply, by default the last one played."""
        super().__init__(shell, generator)
        self._only = only
        self._use(kind or self.player.settings.last_table or GameKind.CASINO)

    def _use(self, kind: GameKind) -> None:
        self.kind, self.rules = kind, self.player.seat(kind).next_rules
        self.card = self.result = None
        self.tasks.cancel("advice")
        self.tasks.start("chart", chart_for(self.rules), self._ready)

    def _change_to(self, kind: GameKind) -> None:
        self._use(kind)
        self.tasks.run(0)

    def _ready(self, chart: Chart) -> None:
        self._cards = FlashCards(self.generator, self.rules, chart, self._only)
        self.shell.host.announce(f"By the rules of your {self.kind} game.")
        self.next_card()

    def next_card(self) -> None:
        self.pose(card := self._cards.draw(self.player.drills.value))
        self._chart: Chart | None = None
        self.tasks.start("chart", chart_for(card.decision.rules), self._charted)

    def _charted(self, chart: Chart) -> None:
        self._chart = chart

    def answer(self, card: FlashCard, action: Action) -> None:
        """Only a move that is not the chart's has to be priced."""
        if self._chart and action is self._chart.action(card.cards, card.up, card.legal):
            self._judge(card, action, None)
        else:
            self.tasks.start("advice", advise(card.decision), partial(self._judge, card, action))

    def _judge(self, card: FlashCard, action: Action, advice: Advice | None) -> None:
        result, decision = self._cards.answer(card, action, self.player.drills.value, advice), self._decision(card)
        if advice is None or action is result.action:
            self.conclude(result, "Right, and now learned!" if result.learned else f"Right: {action}.")
        elif result.right:
            point = f" {finer_point(decision, advice)}" if action is advice.best else ""
            self.conclude(result, "Right, with these cards.", f"The chart says {result.action} for this total.{point}")
        else:
            reason = explain(decision, advice, BY_CHART, action)
            self.conclude(result, f"No: the chart says {result.action}.", reason)

    def _decision(self, card: FlashCard) -> Decision:
        return card.decision._replace(game=self.kind)

    def _mistake_heading(self, card: FlashCard) -> str:
        rules = card.decision.rules
        if rules.plays_like(self.rules):
            return "One of your past mistakes"
        return f"A past mistake, under {rules_name(rules, GameKind.SOLITAIRE)} rules"

    def spoken(self, card: FlashCard) -> str:
        return f"{self._mistake_heading(card)}. {super().spoken(card)}" if card.is_mistake else super().spoken(card)

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        if self.card:
            super().build_body(sheet, body, bar)
        else:
            draw_working(sheet, body, self.tasks.progress("chart"))
        (other,) = set(GameKind) - {self.kind}
        place, bar = bar.cut_right(160 if sheet.shape is Shape.WIDE else 120, GAP)
        label = f"Rules: your {self.kind} game’s. Change to your {other} game’s"
        control = Control("rules", label, partial(self._change_to, other), ("c",))
        widgets.button(sheet, place, control, GAME_NAMES[self.kind], Look.ON_FELT, "rules")
        return bar

    def scores(self) -> Sequence[Figure]:
        drills = self.player.drills.value
        return [*tally_figures(drills.flash_cards), Figure("To learn", str(len(drills.mistakes)))]

    def draw_prompt(self, sheet: Sheet, card: FlashCard, box: Box) -> None:
        if not card.is_mistake:
            sheet.text("What does the chart say?", box, theme.LABEL)
            return
        mark, words = box.cut_left(30, 10)
        upper, lower = words.rows(2)
        sheet.icon("history", mark.centre, 26, theme.GOLD)
        sheet.text(self._mistake_heading(card), upper, theme.HEADING, Align.LEFT, spoken=False)
        owed = self.player.drills.value.owed(card.as_mistake)
        sheet.text(f"{counted(owed, 'more right answer')} to learn it", lower, theme.SMALL, Align.LEFT)

    def add_illustration(self, form: Form, card: FlashCard) -> None:
        if self._chart is None or form.sheet.box.h < 360:
            return
        part, key, column = self._chart.cell(card.cards, card.up, card.legal)
        row, sheet = row_of(self._chart, part, key), form.sheet

        def draw(box: Box) -> None:
            heads, cells = box.cut_top(22, 4)
            draw_heads(sheet, heads, column)
            draw_row(sheet, cells, row, column)
            draw_mark(sheet, cells, row, column)
            sheet.spoken.append(row.sentence)

        form.custom(54, draw)

    def chart_button(self, card: FlashCard) -> Control:
        chart = self.opener(ChartScene, card.decision.rules, card.decision, counted=False)
        return Control("chart", "Chart", chart, ("g",))
