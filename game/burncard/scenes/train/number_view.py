"""The view of a question that takes a number: a keypad, a check and a verdict."""

from collections.abc import Callable, Sequence
from typing import Any

from burncard.engine.cards import Counts
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.locale import N_, NC_, _, ngettext, pgettext
from burncard.presentation.training_words import NumberPrompt, number_prompt
from burncard.presentation.words import sentences, signed
from burncard.scenes.counting.parts import add_count, add_verdict, count_figures, figures_sentence
from burncard.scenes.kit.base import Dialog, Shell
from burncard.scenes.kit.illustrations import BACK, draw_fan, draw_tray
from burncard.scenes.kit.typing import Keypad
from burncard.scenes.train.view import Practice, SittingView, add_scores
from burncard.training.numbers import CountQuestion, GiveTheCount
from burncard.training.sitting import Save, Sitting
from burncard.ui import theme
from burncard.ui.sheet import GAP, Align, Box, Control, Sheet
from burncard.ui.widgets import Button, Figure, Form, default_button

_ROOM_FOR_TALL_KEYS = 700  # in a lower window a test's keys go in two lines, to leave room for its trays
_ROOM_FOR_EXTRAS = 360
_SCALE_WIDTH = 30
_CAPTION = 22
_NOTE = theme.NOTE.coloured(theme.IVORY)


class NumberEntry:
    """The keypad for a sitting's question, and then the verdict on what was typed."""

    def __init__(self, shell: Shell, sitting: Sitting[Any], prompt: NumberPrompt) -> None:
        self._shell, self._sitting, self.prompt = shell, sitting, prompt
        self.keypad = Keypad(shell.host.announce, prompt.name, prompt.digits, prompt.signed, prompt.halves)

    def button(self, label: str, check: Callable[[], object]) -> Button:
        return default_button("check", label, check, _("Type a number first.") if self.keypad.value is None else "")

    def check(self) -> None:
        self._sitting.answer(self.keypad.value or 0)
        self._shell.sounds.play("win" if self._right else "lose")

    @property
    def _right(self) -> bool:
        return self._sitting.marks[-1].right

    @property
    def verdict(self) -> str:
        words = _("Right: {number}.") if self._right else _("Not quite: you said {number}.")
        return words.format(number=self.keypad.text)

    def add_to(self, form: Form, flat: bool = False) -> None:
        if self._sitting.verdict is None:
            self.keypad.add_to(form, flat and form.sheet.box.h < _ROOM_FOR_TALL_KEYS)
            return
        add_verdict(form, self._right, self.verdict)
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
        self.shell.host.announce(self.entry.prompt.spoken)

    def check(self) -> None:
        self.entry.check()
        self.shell.host.announce(sentences(self.entry.verdict, self.entry.prompt.working))

    def fill(self, form: Form) -> None:
        prompt, answered = self.entry.prompt, self.sitting.verdict is not None
        form.sheet.question = self.entry, answered  # so that a tap too many types nothing
        self.entry.add_to(form, flat=self.sitting.length is not None)
        if not answered:
            form.buttons(self.entry.button(_(self.check_label), self.check))
            return
        if self.sitting.length is None and form.sheet.box.h >= _ROOM_FOR_EXTRAS:
            solution = [Figure(prompt.name, prompt.solution, theme.GOLD)] if prompt.solution else []
            add_scores(form, *solution, *self.tally_figures())
        form.buttons(default_button("next", _("Next"), self.go_on))

    def draw_felt(self, sheet: Sheet, box: Box) -> None:
        prompt = self.entry.prompt
        box, style = box.inset(GAP, 0), _NOTE if prompt.tray else theme.LABEL
        words, box = box.cut_top(sheet.paragraph_height(prompt.text, box.w, style), 4)
        sheet.paragraph(prompt.text, words, style, Align.CENTRE, spoken=False)
        sheet.spoken.append(prompt.spoken)
        if prompt.tray:
            draw_discards(sheet, box, *prompt.tray, prompt.given[1] if prompt.given else "", bool(self.sitting.verdict))
        elif prompt.given and not prompt.cards:
            caption, number = Box.around(box.centre, box.w, 124).cut_top(24)
            sheet.text(prompt.given[0], caption, theme.LABEL.coloured(theme.FELT_GOLD), spoken=False)
            sheet.text(prompt.given[1], number, theme.DISPLAY.sized(76).coloured(theme.IVORY), spoken=False)
        else:
            cards = prompt.cards or (BACK,) * 3
            draw_fan(sheet, box.inset(2 * GAP).narrowed(80 * len(cards)), cards)


class CountQuiz(Dialog):
    """The quiz between rounds at a free table. It is due until `put` is called, so a reload does not drop it."""

    title = N_("What’s the count?")

    def __init__(self, shell: Shell, rules: Rules, unseen: Counts, put: Callable[[], object]) -> None:
        super().__init__(shell)
        system, self._put = self.player.settings.system, put
        self._count = self.player.method, unseen, rules.decks
        self.sitting = Sitting(GiveTheCount(CountQuestion(system, system.running(unseen, rules.decks))), Save(), 1)
        finish(self.sitting.open())
        self.entry = NumberEntry(shell, self.sitting, number_prompt(self.sitting.question))
        start = system.start(rules.decks)
        question = _("Your {system} running count, from {start}.") if start else _("Your {system} running count.")
        self._question = question.format(system=system.name, start=signed(start))

    def shown(self) -> None:
        how = _("Type it and press Enter, or Escape to skip.")
        self.shell.host.announce(sentences(self.heading, self._question, how))

    def leave(self) -> None:
        self._put()
        super().leave()

    def fill(self, form: Form) -> None:
        if not self.sitting.verdict and form.sheet.box.h >= _ROOM_FOR_EXTRAS:
            form.paragraph(self._question, theme.NOTE)
        self.entry.add_to(form)
        if self.sitting.verdict:
            add_count(form, *self._count)

    def footer(self) -> Sequence[Button]:
        if self.sitting.verdict:
            return [default_button("continue", _("Continue"), super().leave)]
        return [
            Button(Control("skip", _("Skip"), self.leave)),
            self.entry.button(pgettext("verb", "Check"), self._check),
        ]

    def _check(self) -> None:
        self.entry.check()
        self._put()
        self.shell.host.announce(sentences(self.entry.verdict, figures_sentence(count_figures(*self._count))))


def draw_discards(sheet: Sheet, box: Box, discards: int, decks: int, running: str = "", marked: bool = False) -> None:
    """Draw a discard tray as large as the box allows, beside any running count. It says nothing aloud."""
    box = box.cut_bottom(_CAPTION)[1]
    height = min(box.h - 4, 440)
    width = min(height * 0.62, (box.w - _SCALE_WIDTH) * 0.46, 240)
    group = Box.around(box.centre, min(box.w, width + _SCALE_WIDTH + (220 if running else 120)), min(height, width * 2))
    tray, words = group.cut_left(width, _SCALE_WIDTH)
    edges = draw_tray(sheet, tray, discards, decks)
    label = Box(max(box.x, tray.cx - 45), tray.bottom + 2, 90, _CAPTION - 2)
    sheet.text(_("Cards dealt"), label, theme.SMALL_BOLD.coloured(theme.FELT_GOLD), spoken=False)
    _draw_scale(sheet, Box(tray.right + 2, edges.y, _SCALE_WIDTH - 2, edges.h), decks, marked)

    note = ngettext("{n} deck in all", "{n} decks in all", decks).format(n=decks)
    if running:
        big = theme.DISPLAY.sized(min(76, words.w * 0.4, box.h * 0.3)).coloured(theme.IVORY)
        heights = [24, big.size * 1.3, sheet.paragraph_height(note, words.w, theme.NOTE)]
        caption, number, words = Box.around(words.centre, words.w, sum(heights)).rows(heights)
        name = _("Running count") if words.w > 100 else pgettext("the running count", "Count")
        sheet.text(name, caption, theme.LABEL.coloured(theme.FELT_GOLD), spoken=False)
        sheet.text(running, number, big, spoken=False)
    sheet.paragraph(note, words, theme.NOTE.coloured(theme.IVORY), Align.CENTRE, spoken=False)


def _draw_scale(sheet: Sheet, box: Box, decks: int, marked: bool) -> None:
    """Only the top is marked until the answer is in: judging the rest is the skill."""
    marks = {float(decks): str(decks)}
    if marked:
        marks = {float(deck): str(deck) for deck in range(1, decks + 1)}
        marks |= {0.25: "¼", 0.5: "½", 0.75: "¾"} if decks == 1 else {0.5: "½", 1.5: "1½"} if decks == 2 else {}
    for depth, text in marks.items():
        y = box.bottom - box.h * depth / decks
        sheet.panel(Box(box.x, y - 0.75, 6, 1.5), theme.IVORY, None, 0)
        if box.h / len(marks) >= 13 or depth % 2 == 0:
            style = theme.SMALL_BOLD.sized(theme.SMALLEST_TEXT / sheet.text_scale)
            sheet.text(text, Box(box.x + 9, y - 8, box.w - 9, 16), style, Align.LEFT, spoken=False)
