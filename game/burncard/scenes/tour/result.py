"""How a test went: its stars, what they give, and the hands to look at again."""

from collections.abc import Callable, Sequence

from burncard.presentation.tour.stop import Stop
from burncard.presentation.tour.words import STARS_RULE, Score, prize
from burncard.presentation.words import counted, sentences
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.scenes.kit.illustrations import draw_swatch
from burncard.scenes.tour.stars import StarredResult
from burncard.ui import theme, widgets
from burncard.ui.form import Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import MOST_STARS, Look

_MOST_LESSONS = 6


class TestResult(StarredResult, Dialog):
    """The stars are saved before it opens. `before` is how many the stop had."""

    def __init__(
        self, shell: Shell, stop: Stop, score: Score, before: int, again: Callable[[], object], onward: Control
    ) -> None:
        super().__init__(shell, score.stars, before)
        self.title, self.stop, self.score = score.headline, stop, score
        self._before, self._again, self._onward = before, again, onward
        self._tour = self.player.tour

    def shown(self) -> None:
        summary = f"{self.title}. {counted(self.score.stars, 'star')}. {self.score.summary}."
        self.shell.host.announce(sentences(summary, self._news(), *(f"{each}." for each in self._lessons())))

    def build(self, sheet: Sheet) -> None:
        super().build(sheet)
        sheet.live(self.burst.draw)

    def fill(self, form: Form) -> None:
        sheet = form.sheet
        self.add_stars(form)
        form.paragraph(self.score.summary, theme.LABEL, Align.CENTRE)
        form.paragraph(self._news(), theme.NOTE, Align.CENTRE)
        if self.score.stars and not self._before:
            form.custom(64, lambda box: self._draw_prize(sheet, box))
        if lessons := self._lessons():
            form.heading("To remember")
            for lesson in lessons:
                form.paragraph(lesson)

    def _lessons(self) -> Sequence[str]:
        return self.score.lessons[:_MOST_LESSONS]

    def _news(self) -> str:
        if self._before > self.score.stars:
            return f"Your best here is still {counted(self._before, 'star')}."
        if self.score.stars and not self._before:
            return prize(self.stop)
        return "Every decision was right." if self.score.stars == MOST_STARS else STARS_RULE

    def _draw_prize(self, sheet: Sheet, box: Box) -> None:
        chosen = self._tour.decor is self.stop
        caption = "In use at the casino" if chosen else "Use at the casino"
        use = Control("use", caption, lambda: self._tour.choose_decor(None if chosen else self.stop), selected=chosen)
        ink = widgets.plate(sheet, box, use)
        swatch, words = box.inset(6).cut_left(84, 12)
        draw_swatch(sheet, swatch, self.stop)
        sheet.text(caption, words, theme.BODY.coloured(ink), Align.LEFT, spoken=False)

    def footer(self) -> Sequence[Button]:
        if self.score.stars:
            return [Button(Control("again", "Play again", self._again)), Button(self._onward, Look.PRIMARY)]
        return [Button(self._onward), default_button("again", "Try again", self._again)]
