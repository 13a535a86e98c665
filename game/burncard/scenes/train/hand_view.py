"""The view of a sitting that shows a hand and asks for its move."""

from functools import partial

from burncard.counting.indices import Call
from burncard.engine.cards import total_of
from burncard.engine.moves import Action, Decision, table_moves
from burncard.host.inputs import Input
from burncard.locale import _, ngettext, number_text, pgettext
from burncard.presentation import training_words as words
from burncard.presentation.chart_rows import row_of
from burncard.presentation.words import LETTERS, action_name, signed, total_text
from burncard.scenes.chart import draw_cell, draw_head, draw_heads, draw_row
from burncard.scenes.kit.move_looks import MOVE_KEYS, move_button
from burncard.scenes.routes import Route
from burncard.scenes.table.art import CardArt
from burncard.scenes.train.views import PANEL_NOTE, ROOM_FOR_EXTRAS, SittingView, add_scores, add_verdict, spots_in_row
from burncard.strategy.chart import StrategyChart
from burncard.training.flash_cards import HandQuestion
from burncard.ui import theme, widgets
from burncard.ui.art.cards import ASPECT
from burncard.ui.form import ROW, Form
from burncard.ui.geometry import GAP, Box
from burncard.ui.motion import Piece
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Figure, default_button

_BADGE = 30
_PRAISE_SECONDS = 0.8
_SECONDS_TO_READ_AN_INDEX = 1.2


class HandView(SittingView):
    """A right answer moves on by itself. One with a reason to read waits."""

    least_panel = 220
    question: HandQuestion
    _verdict = _reason = ""
    _serial = 0  # of the question, so that its cards and buttons are new even if they look like the last one's

    def pose(self) -> None:
        self.question, self._verdict, self._reason = self.sitting.question, "", ""
        self._chosen: Action | None = None
        self._chart: StrategyChart | None = None
        self._serial += 1
        self.tasks.cancel("advice")  # on a question that another window has answered
        if not self.question.call:
            self.tasks.start("chart", self.question.method.chart(self.question.decision.rules), self._charted)
        self.shell.sounds.play("deal")
        self.announce(words.spoken_card(self.question))

    def _charted(self, chart: StrategyChart) -> None:
        self._chart = chart

    def _choose(self, move: Action) -> None:
        if self._chosen is None:
            self._chosen = move
            if self.question.can_mark(move):
                self._mark(move)
            else:
                self.tasks.start("advice", self.question.price(), lambda _nothing: self._mark(move))

    def _mark(self, move: Action) -> None:
        self.sitting.answer(move)
        mark = self.sitting.marks[-1]
        self._verdict, self._reason = words.card_verdict(mark)
        self._praise_left = _SECONDS_TO_READ_AN_INDEX if self.question.call else _PRAISE_SECONDS
        self.shell.sounds.play("win" if mark.right else "lose")
        self.announce(self._verdict, self._reason, _("Press Enter for the next hand.") if self._reason else "")

    @property
    def ticking(self) -> bool:
        return self.sitting.opened and bool(self._verdict) and not self._reason

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.ticking:
            self._praise_left -= seconds
            if self._praise_left <= 0:
                self.go_on()

    def intercept(self, press: Input) -> bool:
        """A press during the praise only hurries the next hand along."""
        if super().intercept(press):
            return True
        if praising := self.ticking:
            self.go_on()
        return praising

    def fill(self, form: Form) -> None:
        sheet, call = form.sheet, self.question.call
        if self._reason:
            add_verdict(form, self.sitting.marks[-1].right, self._verdict)
            if call and call.by and not self.question.decision.about_insurance:
                form.custom(54, partial(_draw_index, sheet, call))
            elif self._chart and sheet.box.h >= ROOM_FOR_EXTRAS:
                form.custom(54, partial(_draw_chart_row, sheet, self._chart, self.question.decision))
            form.paragraph(self._reason, PANEL_NOTE)
            form.buttons(Button(self._look_up(), icon="chart"), default_button("next", _("Next"), self.go_on))
            return
        sheet.question = self._serial
        add_scores(form, *self._scores())
        if self._verdict:
            add_verdict(form, True, self._verdict)
        else:
            form.custom(36, partial(self._draw_heading, sheet))
        form.custom(2 * ROW + 2 * GAP, partial(self._draw_moves, sheet))

    def _scores(self) -> list[Figure]:
        if length := self.sitting.length:
            answered = Figure(_("Answered"), words.part_of(self.sitting.score.asked, length))
            return [answered, Figure(pgettext("correct answers", "Right"), str(self.sitting.score.right))]
        to_learn = Figure(_("To learn"), number_text(len(self.player.drills.value.mistakes)))
        return self.tally_figures() if self.question.call else [*self.tally_figures(), to_learn]

    def _look_up(self) -> Control:
        if self.practice.lesson:
            return Control("reread", _("Lesson"), self.practice.lesson)
        hand, call, method = self.question.decision, self.question.call, self.question.method
        chart = self.opener(Route.CHART, hand.rules, hand, bool(call), call.count if call else None, method)
        return Control("chart", _("Chart"), chart, ("g",))

    def _draw_heading(self, sheet: Sheet, box: Box) -> None:
        heading, owed = words.card_heading(self.question), self.question.owed
        if self.question.call:
            sheet.text(heading, box, theme.TITLE.coloured(theme.GOLD), spoken=False)
        elif not owed:
            sheet.text(_("What does the chart say?"), box, theme.LABEL)
        else:
            mark, text = box.cut_left(30, 10)
            upper, lower = text.rows(2)
            sheet.icon("history", mark.centre, 26, theme.GOLD)
            sheet.text(heading, upper, theme.HEADING, Align.LEFT, spoken=False)
            more = ngettext("{n} more right answer to learn it", "{n} more right answers to learn it", owed)
            sheet.text(more.format(n=owed), lower, theme.SMALL, Align.LEFT)

    def _draw_moves(self, sheet: Sheet, box: Box) -> None:
        """Hit and Stand are lowest, under the thumb, as at the tables."""
        decision = self.question.decision
        moves = decision.legal if decision.about_insurance else table_moves(decision.rules)
        upper, lower = box.cut_top(ROW, GAP)
        weights = [sheet.measure(action_name(move), theme.LABEL) + 44 for move in moves[2:]]
        cells = box.handed(lower.columns(2, GAP) + upper.columns(weights, GAP), sheet.left_handed)
        for cell, move in zip(cells, moves, strict=False):
            press, refusal = partial(self._choose, move), words.card_refusal(decision, move)
            control = Control(move, action_name(move), press, (MOVE_KEYS[move],), refusal)
            move_button(sheet, cell, control, move, ringed=move is self._chosen)
        sheet.first_focus = moves[0]

    def draw_felt(self, sheet: Sheet, box: Box) -> None:
        hand, pieces = self.question.decision, list[Piece]()
        dealer, player, width = _places_for_cards(box, len(hand.cards))
        total = _("You: {total}, after a split") if hand.from_split else _("You: {total}")
        total = total.format(total=total_text(total_of(hand.cards)))
        for place, cards, text in ((dealer, (hand.up,), _("Dealer")), (player, hand.cards, total)):
            label, row = place.cut_top(24, 6) if place.y < player.y else place.cut_bottom(24, 6)
            spots = spots_in_row(row, len(cards), width, (row.w - width) / max(1, len(cards) - 1))
            for card, spot in zip(cards, spots, strict=True):
                art = CardArt(card, sheet.four_colour)
                pieces.append(Piece((self._serial, len(pieces)), art, spot, (CardArt(), spot)))
            widgets.badge(sheet, [text], Box.around(label.centre, max(label.w, 90), label.h))
        sheet.spoken.append(words.spoken_card(self.question))
        self.lay_cards(sheet, pieces)


def _places_for_cards(box: Box, held: int) -> tuple[Box, Box, float]:
    """The dealer's place, the player's and a card's width. They are stacked unless that makes cards much smaller."""
    span = max(2.08, 1 + 0.4 * (held - 1))
    stacked = min(160, box.w / (span + 0.1), (box.h - 2 * _BADGE - 3 * GAP) / (2 * ASPECT))
    beside = min(160, box.w / (span + 1.4), (box.h - _BADGE - GAP) / ASPECT)
    if beside > stacked * 1.35:
        group = Box.around(box.centre, beside * (span + 1.35), beside * ASPECT + _BADGE)
        return *group.cut_left(beside, beside * 0.35), beside
    dealer, player = Box.around(box.centre, stacked * span, 2 * (stacked * ASPECT + _BADGE + GAP)).rows(2, 2 * GAP)
    return dealer, player, stacked


def _draw_chart_row(sheet: Sheet, chart: StrategyChart, decision: Decision, box: Box) -> None:
    part, key, column = chart.cell(decision.cards, decision.up, decision.legal)
    row, (heads, cells) = row_of(chart, part, key), box.cut_top(22, 4)
    draw_heads(sheet, heads, column)
    draw_row(sheet, cells, row, column)
    sheet.spoken.append(row.sentence)


def _draw_index(sheet: Sheet, call: Call, box: Box) -> None:
    """The counts around the index, each over its move."""
    assert call.by
    counts = range(call.by.index - 5, call.by.index + 5)
    for column, count in zip(box.columns(len(counts), 1.5), counts, strict=True):
        head, cell = column.cut_top(22, 4)
        draw_head(sheet, head, signed(count), count == call.count)
        draw_cell(sheet, cell, LETTERS[call.by.move_at(count)])
