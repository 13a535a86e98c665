"""The player's options."""

from collections.abc import Callable
from functools import partial

from burncard.presentation.explanation import STANDARD_NAMES
from burncard.profile.settings import CoachMode, Speed
from burncard.scenes.counting.options import CountingOptionsScene
from burncard.scenes.help.keys import KeysScene
from burncard.scenes.kit.illustrations import fan, picture
from burncard.scenes.kit.page import Page
from burncard.scenes.setup.data import DataScene
from burncard.scenes.setup.decor import DecorScene
from burncard.ui import theme, widgets
from burncard.ui.form import ROW, Button, Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import TARGET

_SPEEDS = {speed: speed.value.capitalize() for speed in Speed}
_MOTIONS = {None: "Follow device", True: "On", False: "Off"}
_COACH_MODES = {
    CoachMode.OFF: "Off",
    CoachMode.ON_REQUEST: "On request",
    CoachMode.AFTER_MISTAKES: "After mistakes",
    CoachMode.ALWAYS: "Always",
}
_STANDARDS = {standard: name.capitalize() for standard, name in STANDARD_NAMES.items()}
_VOLUME_STEP = 10


class OptionsScene(Page):
    title = "Options"

    def fill(self, form: Form) -> None:
        settings, sets = self.player.settings, self._setter
        form.heading("Look and sound")
        form.toggle("large-text", "Larger text", settings.large_text, sets("large_text"))
        form.toggle("four-colour", "Four-colour deck", settings.four_colour, sets("four_colour"))
        form.keep_together()
        picture(form, [fan("", "AS KH 8D 5C", step=1.14)], widest=56)
        form.link(Control("decor", DecorScene.title, self.opener(DecorScene)), DecorScene.title, icon="cards")
        form.custom(ROW, partial(self._draw_volume, form.sheet))
        form.segments("speed", "Speed", _SPEEDS, settings.speed, sets("speed"))
        form.segments("reduced-motion", "Reduced motion", _MOTIONS, settings.reduced_motion, sets("reduced_motion"))

        form.heading("At the table")
        form.toggle("show-totals", "Show hand totals", settings.show_totals, sets("show_totals"))
        form.keep_together()
        form.toggle("show-score", "Show solitaire’s running score", settings.show_score, sets("show_score"))
        form.segments("coach", "Coach", _COACH_MODES, settings.coach, sets("coach"))
        form.segments("standard", "Judge my play by", _STANDARDS, settings.standard, sets("standard"))
        form.keep_together()
        form.paragraph(
            "Exact play weighs every card seen. My count adds a card counter’s index plays to the chart.", theme.NOTE
        )
        counting = Control("counting", "Card counting", self.opener(CountingOptionsScene))
        form.link(counting, counting.label, icon="count")

        form.heading("More")
        form.buttons(
            Button(Control("keys", "Keys", self.opener(KeysScene)), icon="keyboard"),
            Button(Control("data", "Saved data", self.opener(DataScene)), icon="export"),
        )
        form.keep_together()
        buttons = [Button(Control("tips", "Show tips again", self._show_tips))]
        if self.shell.host.can_full_screen:
            buttons.append(Button(Control("full-screen", "Full screen", self.shell.host.toggle_full_screen)))
        form.buttons(*buttons)

    def _draw_volume(self, sheet: Sheet, box: Box) -> None:
        """Not a stepper, which would go round from silence to full volume."""
        volume = self.player.settings.volume
        level = f"{volume}%" if volume else "off"
        sheet.panel(box, theme.RAISED)
        picker, caption = box.cut_right(2 * TARGET + box.w * 0.28)
        down, picker = picker.cut_left(TARGET)
        up, track = picker.cut_right(TARGET)
        sheet.text(f"Volume {level}", caption.cut_left(14)[1], theme.BODY, Align.LEFT, spoken=False)
        widgets.progress_bar(sheet, Box.around(track.centre, track.w, 6), volume / 100)
        for cell, word, icon, wanted, limit in (
            (down, "down", "minus", max(0, volume - _VOLUME_STEP), "The sound is off."),
            (up, "up", "plus", min(100, volume + _VOLUME_STEP), "That is full volume."),
        ):
            refusal = limit if wanted == volume else ""
            press = partial(self._set_volume, wanted)
            sheet.add(Control(f"volume-{word}", f"Volume {level}. Turn it {word}", press, refusal=refusal), cell)
            sheet.icon(icon, cell.centre, 20, theme.FAINT if refusal else theme.IVORY)

    def _setter(self, setting: str) -> Callable[[object], None]:
        return lambda value: self.player.change(**{setting: value})

    def _set_volume(self, volume: int) -> None:
        self.player.change(volume=volume)
        self.shell.sounds.volume = volume / 100
        self.shell.sounds.play("chips")

    def _show_tips(self) -> None:
        self.player.change(tips_seen=frozenset())
        self.shell.tell("The tips will show again as you play.")
