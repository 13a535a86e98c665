"""The two views of a sitting: one asks for a number on a keypad, and the other for a hand's move."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from burncard.counting.indices import Call
from burncard.engine.cards import total_of
from burncard.engine.moves import Action, Decision, table_moves
from burncard.host.inputs import Input
from burncard.locale import NC_, _, ngettext, number_text, pgettext
from burncard.presentation import training_words as words
from burncard.presentation.chart_rows import row_of
from burncard.presentation.results import NOTHING_YET, share_text
from burncard.presentation.training_words import NumberPrompt, number_prompt
from burncard.presentation.words import LETTERS, action_name, signed, total_text
from burncard.scenes.chart import draw_cell, draw_head, draw_heads, draw_row, draw_working
from burncard.scenes.kit.base import Scene, Screen, Shell
from burncard.scenes.kit.illustrations import BACK, draw_fan
from burncard.scenes.kit.move_looks import MOVE_KEYS, move_button
from burncard.scenes.kit.tray import draw_discards
from burncard.scenes.kit.typing import Keypad
from burncard.scenes.routes import Route
from burncard.scenes.table.art import CardArt
from burncard.strategy.chart import StrategyChart
from burncard.training.flash_cards import HandQuestion, IndexCards
from burncard.training.sitting import Exercise, Sitting
from burncard.ui import theme, widgets
from burncard.ui.art.cards import ASPECT
from burncard.ui.motion import Piece, Spot, Stage
from burncard.ui.sheet import GAP, Align, Box, Control, Shape, Sheet, Viewport
from burncard.ui.widgets import ROW, Button, Figure, Form, Look, default_button

ROOM_FOR_EXTRAS = 360  # in a lower window, the panel has only what is needed to answer
_ROOM_FOR_TALL_KEYS = 700  # in a lower window a test's keys go in two lines, to leave room for its trays
_PANEL_WIDTH = 380
_NOTE = theme.NOTE.coloured(theme.IVORY)
_BADGE = 30
_PRAISE_SECONDS = 0.8
_SECONDS_TO_READ_AN_INDEX = 1.2


class Practice(NamedTuple):
    """A drill or a test, as a view needs to know it."""

    title: str
    sitting: Sitting[Any]
    buttons: Callable[[], Sequence[Button]] = tuple  # for the title bar; one without a caption shows its icon alone
    decor: theme.Decor = theme.Decor()
    done: Callable[[], object] | None = None  # is called after a test's last verdict
    lesson: Callable[[], object] | None = None  # opens what a test is about, in place of the chart


def drill(shell: Shell, name: str, title: str, exercise: Exercise[Any], *buttons: Button) -> Practice:
    """An endless sitting, whose tally is saved under this name."""
    return Practice(title, Sitting(exercise, shell.player.drills, name), lambda: buttons)


class SittingScene(Scene):
    """A view or a table that shows a sitting. Its `shown` must open the sitting again if that is outdated."""

    practice: Practice
    sitting: Sitting[Any]

    def intercept(self, press: Input) -> bool:
        if not self.sitting.outdated:
            return super().intercept(press)
        self.shown()
        self.shell.tell(_("Updated from your other window."))
        return True

    def leave(self) -> None:
        """A test that is over gives its stars first."""
        if self.sitting.opened and self.sitting.finished and self.practice.done:
            self.practice.done()
        else:
            super().leave()


class SittingView(SittingScene, Screen):
    """Something on the felt, a panel to answer on, and a test's marks so far."""

    speaks_changes = False
    glide = 0.25
    least_panel = 0.0  # on an upright phone, so that the cards keep their places as the panel's rows change

    def __init__(self, shell: Shell, practice: Practice) -> None:
        super().__init__(shell)
        self.practice, self.title, self.sitting = practice, practice.title, practice.sitting
        self.stage, self.cloth = Stage(), practice.decor.felt
        self._viewport: Viewport | None = None

    @abstractmethod
    def pose(self) -> None:
        """Put the sitting's question."""

    @abstractmethod
    def fill(self, form: Form) -> None:
        """Add the panel's rows. The last goes at its foot."""

    @abstractmethod
    def draw_felt(self, sheet: Sheet, box: Box) -> None: ...

    def shown(self) -> None:
        if self.sitting.outdated or not self.sitting.opened:
            self.sitting.opened = False  # at once, so that the old question is not drawn while the task waits its turn
            self.tasks.start("opening", self.sitting.open(), self._opened)
        super().shown()

    def _opened(self, _nothing: None) -> None:
        if self.sitting.restarted:
            self.shell.tell(_(words.RESTARTED))
        self.pose()
        if self.sitting.finished:
            self.leave()

    def go_on(self) -> None:
        if self.sitting.finished:
            self.leave()
        else:
            self.sitting.advance()
            self.pose()
        self.stale = True

    @property
    def animating(self) -> bool:
        return self.stage.moving

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)

    def tally_figures(self) -> list[Figure]:
        tally = self.player.drills.value.tally(self.sitting.name)
        return [
            Figure(pgettext("correct answers", "Streak"), number_text(tally.streak)),
            Figure(pgettext("correct answers", "Right"), share_text(tally)),
        ]

    def build_body(self, sheet: Sheet, body: Box) -> None:
        if self.sitting.opened:
            self.build_question(sheet, body)
        else:
            draw_working(sheet, body, self.tasks.progress("opening"), isinstance(self.sitting.exercise, IndexCards))
        if self.sitting.length:
            draw_marks(sheet, self.sitting)
        for button in self.practice.buttons():
            if button.caption:
                place = self.beside_title(160 if sheet.shape is Shape.WIDE else 120)
                button._replace(look=Look.ON_FELT).draw(sheet, place)
            else:
                widgets.icon_button(sheet, self.beside_title(), button.control, button.icon)

    def build_question(self, sheet: Sheet, body: Box) -> None:
        tall, pad = sheet.shape is Shape.TALL, 18 if sheet.shape is Shape.WIDE else 12
        width = min(body.w, 600) if tall else min(_PANEL_WIDTH, max(330, body.w / 2))
        self.fill(form := Form(sheet, width - 2 * pad))
        if tall:
            panel, felt = body.cut_bottom(max(form.height, self.least_panel) + 2 * pad, GAP)
            panel = panel.narrowed(width)
        else:
            side, felt = body.handed(body.cut_right(width, 2 * GAP), sheet.left_handed)
            panel = Box.around(side.centre, width, form.height + 2 * pad)
        self.draw_felt(sheet, felt)
        sheet.panel(panel, theme.PANEL, theme.EDGE, 18)
        last = form.rows.pop()
        foot, rest = panel.inset(pad).cut_bottom(last.height, GAP)
        form.draw(rest)
        last.draw(foot)

    def lay_cards(self, sheet: Sheet, pieces: Iterable[Piece]) -> None:
        resized = self._viewport not in (None, sheet.viewport)
        self._viewport = sheet.viewport
        self.stage.arrange(pieces, sheet.scale, 0 if resized or self.shell.reduced_motion else self.glide)
        sheet.live(self.stage.draw)


def spots_in_row(box: Box, number: int, width: float, step: float, drop: float = 0) -> list[Spot]:
    """Places for so many cards around the middle of the box, each `step` to the right of the last and `drop` lower."""
    places = [place - (number - 1) / 2 for place in range(number)]
    return [Spot(box.cx + place * step, box.cy + place * drop, width) for place in places]


def add_scores(form: Form, *figures: Figure) -> None:
    """Figures between hairlines. On tiles, among the answer buttons, they would look like more buttons."""

    def draw(box: Box) -> None:
        for place, (cell, figure) in enumerate(zip(box.columns(len(figures)), figures, strict=True)):
            value, caption = cell.inset(4, 4).rows([3, 2])
            form.sheet.text(figure.value, value, theme.FIGURE.coloured(figure.colour), spoken=False)
            form.sheet.text(figure.caption, caption, theme.SMALL, spoken=False)
            spoken = _("none yet") if figure.value == NOTHING_YET else figure.value
            form.sheet.spoken.append(f"{figure.caption}: {spoken}")
            if place:
                form.sheet.panel(cell.inset(0, 8)._replace(w=1), theme.EDGE, None, 0)

    form.custom(56, draw)


def _add_verdict(form: Form, right: bool, text: str) -> None:
    def draw(box: Box) -> None:
        colour = theme.GOOD if right else theme.BAD
        disc, words = box.inset(0, 3).cut_left(30, 10)
        form.sheet.panel(disc, colour, None, 15)
        form.sheet.icon("check" if right else "cross", disc.centre, 20, theme.INK)
        form.sheet.text(text, words, theme.LABEL.coloured(colour), Align.LEFT)

    form.custom(36, draw)


def draw_marks(sheet: Sheet, sitting: Sitting[Any]) -> None:
    """Along the top, a bar for each right answer and a dot for each wrong one, so they differ by more than colour."""
    row, marks = Box(0, 2, sheet.box.w, 4).inset(10, 0).narrowed(720), sitting.marks
    for place, cell in enumerate(row.columns(max(sitting.length or 0, len(marks)), 3)):
        if place >= len(marks):
            sheet.panel(cell, (*theme.IVORY, 60), None, 2)
        elif marks[place].right:
            sheet.panel(cell, theme.GOOD, None, 2)
        else:
            sheet.panel(Box.around(cell.centre, 6, 6), theme.BAD, None, 3)
    if marks:
        sheet.spoken.append(_("{right} of {asked} right so far.").format(right=sitting.score.right, asked=len(marks)))


class NumberEntry:
    """The keypad for a sitting's question, and then the verdict on what was typed."""

    def __init__(self, shell: Shell, sitting: Sitting[Any], prompt: NumberPrompt) -> None:
        self._shell, self._sitting, self.prompt = shell, sitting, prompt
        self.keypad = Keypad(shell.host.announce, prompt.name, prompt.digits, prompt.signed, prompt.halves)

    def button(self, label: str, check: Callable[[], object]) -> Button:
        return default_button("check", label, check, _("Type a number first.") if self.keypad.value is None else "")

    def check(self) -> None:
        self._sitting.answer(self.keypad.value or 0)
        self._shell.sounds.play("win" if self.right else "lose")

    @property
    def right(self) -> bool:
        return self._sitting.marks[-1].right

    @property
    def verdict(self) -> str:
        text = _("Right: {number}.") if self.right else _("Not quite: you said {number}.")
        return text.format(number=self.keypad.text)

    def add_to(self, form: Form, flat: bool = False) -> None:
        if self._sitting.verdict is None:
            self.keypad.add_to(form, flat and form.sheet.box.h < _ROOM_FOR_TALL_KEYS)
            return
        _add_verdict(form, self.right, self.verdict)
        if self.prompt.working:
            form.paragraph(self.prompt.working, _NOTE)


class NumberView(SittingView):
    """`wording` says how each of the exercise's questions is put."""

    check_label = NC_("verb", "Check")

    def __init__(
        self, shell: Shell, practice: Practice, wording: Callable[[Any], NumberPrompt] = number_prompt
    ) -> None:
        super().__init__(shell, practice)
        self._wording = wording

    def pose(self) -> None:
        self.entry = NumberEntry(self.shell, self.sitting, self._wording(self.sitting.question))
        self.announce(self.entry.prompt.spoken)

    def check(self) -> None:
        self.entry.check()
        self.announce(self.entry.verdict, self.entry.prompt.working)

    def fill(self, form: Form) -> None:
        prompt, answered = self.entry.prompt, self.sitting.verdict is not None
        form.sheet.question = self.entry, answered  # so that a tap too many types nothing
        self.entry.add_to(form, flat=self.sitting.length is not None)
        if not answered:
            form.buttons(self.entry.button(_(self.check_label), self.check))
            return
        if self.sitting.length is None and form.sheet.box.h >= ROOM_FOR_EXTRAS:
            solution = [Figure(prompt.name, prompt.solution, theme.GOLD)] if prompt.solution else []
            add_scores(form, *solution, *self.tally_figures())
        form.buttons(default_button("next", _("Next"), self.go_on))

    def draw_felt(self, sheet: Sheet, box: Box) -> None:
        prompt = self.entry.prompt
        box, style = box.inset(GAP, 0), _NOTE if prompt.tray else theme.LABEL
        text, box = box.cut_top(sheet.paragraph_height(prompt.text, box.w, style), 4)
        sheet.paragraph(prompt.text, text, style, Align.CENTRE, spoken=False)
        sheet.spoken.append(prompt.spoken)
        if prompt.tray:
            draw_discards(sheet, box, *prompt.tray, prompt.given[1] if prompt.given else "", bool(self.sitting.verdict))
        elif prompt.given:
            caption, number = Box.around(box.centre, box.w, 124).cut_top(24)
            sheet.text(prompt.given[0], caption, theme.LABEL.coloured(theme.FELT_GOLD), spoken=False)
            sheet.text(prompt.given[1], number, theme.DISPLAY.sized(76).coloured(theme.IVORY), spoken=False)
        else:
            cards = [*map(str, prompt.cards)] or [BACK] * 3
            draw_fan(sheet, box.inset(2 * GAP).narrowed(80 * len(cards)), cards)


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
            _add_verdict(form, self.sitting.marks[-1].right, self._verdict)
            if call and call.by and not self.question.decision.about_insurance:
                form.custom(54, partial(_draw_index, sheet, call))
            elif self._chart and sheet.box.h >= ROOM_FOR_EXTRAS:
                form.custom(54, partial(_draw_chart_row, sheet, self._chart, self.question.decision))
            form.paragraph(self._reason, _NOTE)
            form.buttons(Button(self._look_up(), icon="chart"), default_button("next", _("Next"), self.go_on))
            return
        sheet.question = self._serial
        add_scores(form, *self._scores())
        if self._verdict:
            _add_verdict(form, True, self._verdict)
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
