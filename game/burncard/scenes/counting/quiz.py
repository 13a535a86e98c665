"""Between rounds: what is the running count?"""

from collections.abc import Callable, Sequence

from burncard.engine.cards import Counts
from burncard.engine.rules import Rules
from burncard.scenes.counting import parts
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.sheet import Control


class CountQuiz(Dialog):
    title = "What’s the count?"

    def __init__(self, shell: Shell, rules: Rules, unseen: Counts, put: Callable[[], object] = lambda: None) -> None:
        super().__init__(shell)
        self._put = put
        system = self.player.settings.system
        self.keypad = parts.count_keypad(shell.host.announce, system)
        self.answer: float | None = None
        self._running = system.running(unseen, rules.decks)
        self._count = system, unseen, rules.decks
        start = f", from {parts.signed(system.start(rules.decks))}" if system.start(rules.decks) else ""
        self._question = f"Your {system.name} running count{start}."

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title} {self._question} Type it and press Enter, or Escape to skip.")

    def fill(self, form: Form) -> None:
        if self.answer is None:
            if form.sheet.box.h >= 360:
                form.paragraph(self._question, theme.NOTE)
            self.keypad.add_to(form)
        else:
            parts.add_verdict(form, self.answer == self._running, self._verdict(self.answer))
            parts.add_count(form, *self._count)

    def footer(self) -> Sequence[Button]:
        if self.answer is not None:
            return [default_button("continue", "Continue", self.leave)]
        refusal = "Type the running count first." if self.keypad.value is None else ""
        return [
            Button(Control("skip", "Skip", self.leave)),
            default_button("check", "Check", self._check, refusal),
        ]

    def _verdict(self, answer: float) -> str:
        return "Right." if answer == self._running else f"Not quite: you said {parts.signed(answer)}."

    def leave(self) -> None:
        self._put()
        super().leave()

    def _check(self) -> None:
        self._put()
        self.answer = answer = self.keypad.value or 0
        self.shell.sounds.play("win" if answer == self._running else "lose")
        self.shell.host.announce(f"{self._verdict(answer)} {parts.figures_sentence(parts.count_figures(*self._count))}")
