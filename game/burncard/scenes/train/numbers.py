"""Questions that are answered with a number: a count, or a bet."""

from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from burncard.counting.systems import CountingSystem
from burncard.presentation.words import sentences
from burncard.scenes.counting.discards import DIVIDE, draw_discards, tray_sentence
from burncard.scenes.counting.parts import add_verdict, count_keypad, signed
from burncard.scenes.kit.illustrations import BACK, draw_fan
from burncard.scenes.kit.keypad import Keypad
from burncard.scenes.table.scene import TableScene
from burncard.scenes.train.base import Drill
from burncard.ui import theme
from burncard.ui.form import Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Figure

_ROOM_FOR_TALL_KEYS = 700  # in a lower window the tray needs the room more
_BET_DIGITS = 6


class Question(NamedTuple):
    text: str
    keypad: Keypad
    given: Figure | None = None
    tray: tuple[int, int] | None = None  # the cards in it, and the decks in all

    @property
    def spoken(self) -> str:
        given = f"{self.given.caption} {self.given.value}." if self.given else ""
        return sentences(given, tray_sentence(*self.tray) if self.tray else "", self.text)


def count_question(say: Callable[[str], object], system: CountingSystem) -> Question:
    return Question(f"What is your {system.name} running count?", count_keypad(say, system))


def true_count_question(say: Callable[[str], object], running: float, discards: int, decks: int) -> Question:
    keypad = Keypad(say, "True count", 3, signed=True)
    return Question(DIVIDE, keypad, Figure("Running count", signed(running)), (discards, decks))


def bet_question(say: Callable[[str], object], count_name: str, count: int) -> Question:
    given = Figure(count_name.capitalize(), signed(count))
    return Question("How many chips do you bet?", Keypad(say, "Bet", _BET_DIGITS), given)


class _Verdict(NamedTuple):
    right: bool
    text: str
    reason: str
    onward: Callable[[], object]


class NumberDrill(Drill):
    """A subclass asks its first question as it is made."""

    question: Question
    verdict: _Verdict | None = None

    @abstractmethod
    def answered(self, number: float) -> None: ...

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. {self.question.spoken}")

    def ask(self, question: Question) -> None:
        self.question, self.verdict = question, None
        self.shell.host.announce(question.spoken)

    def conclude(self, right: bool, reason: str, onward: Callable[[], object]) -> None:
        said = self.question.keypad.text
        self.verdict = _Verdict(right, f"Right: {said}." if right else f"Not quite: you said {said}.", reason, onward)
        self.sound_verdict(right)
        self.shell.host.announce(sentences(self.verdict.text, reason))

    def fill(self, form: Form) -> None:
        keypad = self.question.keypad
        form.sheet.question = keypad, self.verdict is None
        if self.verdict:
            add_verdict(form, self.verdict.right, self.verdict.text)
            form.paragraph(self.verdict.reason, theme.NOTE.coloured(theme.IVORY))
            form.buttons(default_button("next", "Next", self.verdict.onward))
            return
        keypad.add_to(form, flat=form.sheet.box.h < _ROOM_FOR_TALL_KEYS)
        refusal = "Type a number first." if keypad.value is None else ""
        form.buttons(default_button("done", "Done", lambda: self.answered(keypad.value or 0), refusal))

    def draw_felt(self, sheet: Sheet, box: Box) -> None:
        text, _, given, tray = self.question
        box, style = box.inset(GAP, 0), theme.NOTE.coloured(theme.IVORY) if tray else theme.LABEL
        words, box = box.cut_top(sheet.paragraph_height(text, box.w, style), 4)
        sheet.paragraph(text, words, style, Align.CENTRE, spoken=False)
        sheet.spoken.append(self.question.spoken)
        if tray:
            draw_discards(sheet, box, *tray, given.value if given else "", marked=self.verdict is not None)
        elif given:
            caption, number = Box.around(box.centre, box.w, 124).cut_top(24)
            sheet.text(given.caption, caption, theme.LABEL.coloured(theme.FELT_GOLD), spoken=False)
            sheet.text(given.value, number, theme.DISPLAY.sized(76).coloured(theme.IVORY), spoken=False)
        else:
            draw_fan(sheet, box.inset(2 * GAP).narrowed(240), (BACK,) * 3)


class OneQuestion(NumberDrill):
    """It is asked over a table, whose cards it hides. Back leaves it unanswered."""

    def __init__(self, table: TableScene, title: str, question: Question, answered: Callable[[float], object]) -> None:
        super().__init__(table.shell)
        self.title, self.question, self._answered = title, question, answered
        self.cloth = table.decor.felt

    def answered(self, number: float) -> None:
        self.shell.pop()
        self._answered(number)
