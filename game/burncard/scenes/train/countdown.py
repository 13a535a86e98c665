"""Counting down a deck against the clock."""

import random
from collections.abc import Sequence

from burncard.counting.systems import SYSTEMS
from burncard.engine.cards import Card
from burncard.presentation.words import RANK_NAMES
from burncard.scenes.counting import parts
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.illustrations import BACK, draw_fan
from burncard.scenes.table.art import CardArt
from burncard.scenes.train.base import NOTHING_YET, Drill, add_scores, tally_figures
from burncard.training.drills.countdown import GROUP_SIZES, Countdown, CountdownResult
from burncard.ui import theme, widgets
from burncard.ui.art.cards import ASPECT
from burncard.ui.form import Button, Form, default_button
from burncard.ui.geometry import Box, Shape
from burncard.ui.motion import Piece, Spot
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Figure

_WIDEST_CARD = 270
_NUMBERS = {6: "six", 7: "seven"}


def time_text(seconds: float | None) -> str:
    return NOTHING_YET if seconds is None else f"{seconds:.1f} s"


class CountdownDrill(Drill):
    """In turn: setting up (no run), the run, the question (the run is finished), and the result."""

    title = "Count down a deck"
    glide = 0.12

    def __init__(self, shell: Shell, generator: random.Random | None = None) -> None:
        super().__init__(shell, generator)
        self.system = SYSTEMS[self.player.settings.count_system]
        self.at_a_time = next((best.at_a_time for best in self.player.drills.value.best_times[::-1]), 1)
        if self.at_a_time not in GROUP_SIZES:
            self.at_a_time = 1
        self.run: Countdown | None = None
        self.result: CountdownResult | None = None
        self.keypad = parts.count_keypad(shell.host.announce, self.system)
        self._now = 0.0

    @property
    def ticking(self) -> bool:
        return self.run is not None and not self.run.finished

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.ticking:
            self.stale |= int(self._now + seconds) != int(self._now)
            self._now += seconds

    def shown(self) -> None:
        self.shell.host.announce(f"{self.title}. {self._instructions}")

    def leave(self) -> None:
        if self.run and not self.result:
            self._set_up()
        else:
            super().leave()

    @property
    def _instructions(self) -> str:
        return f"Keep the {self.system.name} count from 0 as fast as you can. A few cards are held back."

    def _set_up(self) -> None:
        self.run = self.result = None
        self._now = 0.0
        self.stage.arrange((), 1)
        self.shown()

    def _choose(self, at_a_time: int) -> None:
        self.at_a_time = at_a_time

    def _start(self) -> None:
        self._now = 0.0
        self.run, self.result = Countdown(self.generator, self.system, self.at_a_time, self._now), None
        self.keypad = parts.count_keypad(self.shell.host.announce, self.system)
        self._turn_up(self.run)

    def _advance(self) -> None:
        assert self.run
        self.run.advance(self._now)
        if self.run.finished:
            self.shell.host.announce("That was the last. What is the running count? Type it and press Enter.")
        else:
            self._turn_up(self.run)

    def _turn_up(self, run: Countdown) -> None:
        self.shell.sounds.play("deal")
        self.shell.host.announce(_ranks(run.showing))

    def _check(self) -> None:
        assert self.run
        self.result = result = self.run.answer(self.keypad.value or 0, self.player.drills.value)
        self.player.drills.update(lambda old: result.progress)
        self.sound_verdict(result.right)
        self.shell.host.announce(
            f"{self._verdict(result)} {result.seconds:.1f} seconds. {self._working(result)}".strip()
        )

    def _working(self, result: CountdownResult) -> str:
        if result.right or not self.run:
            return ""
        whole, held = self.system.deck_sum, _NUMBERS[len(self.run.held_back)]
        return (
            f"A full deck counts {parts.signed(whole)}. These {held} count {parts.signed(whole - result.wanted)}, "
            f"so the rest came to {parts.signed(result.wanted)}."
        )

    def _verdict(self, result: CountdownResult) -> str:
        count = parts.signed(result.wanted)
        if not result.right:
            return f"It was {count}, not {parts.signed(self.keypad.value or 0)}."
        return f"Right: {count}. A new best time!" if result.new_best else f"Right: {count}."

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        if self.run is None or self.run.finished:
            return super().build_body(sheet, body, bar)
        self._draw_run(sheet, body, self.run)
        return bar

    def _draw_run(self, sheet: Sheet, body: Box, run: Countdown) -> None:
        status, table = body.cut_top(42, GAP)
        track, words = status.narrowed(600).cut_bottom(6, 4)
        seen = run.passed + len(run.showing)
        sheet.text(f"{seen} of {len(run.cards)}", words, theme.LABEL, Align.LEFT, spoken=False)
        minutes, seconds = divmod(int(run.seconds(self._now)), 60)
        sheet.text(f"{minutes}:{seconds:02}", words, theme.FIGURE, Align.RIGHT, spoken=False)
        sheet.panel(track, (0, 0, 0, 90), None, 3)
        sheet.panel(track._replace(w=max(6, track.w * seen / len(run.cards))), theme.GOLD, None, 3)
        sheet.add(Control("next", "Next", self._advance, ("enter", "right")), table, 18)
        hint, room = table.inset(GAP).cut_bottom(26, GAP)
        sheet.text("Tap anywhere to go on" if sheet.touch else "Click or press Space to go on", hint, spoken=False)
        sheet.spoken.append(f"{_ranks(run.showing)}. That is {seen} of {len(run.cards)} cards.")
        pieces = []
        for card, spot in zip(run.showing, _big_spots(room, run.at_a_time), strict=True):
            art = CardArt(card, self.player.settings.four_colour)
            pieces.append(Piece(card, art, spot, (art, spot._replace(x=spot.x + spot.width * 0.18))))
        self.lay_cards(sheet, pieces)

    def fill(self, form: Form) -> None:
        best = Figure("Best time", time_text(self.player.drills.value.best_seconds(self.system.key, self.at_a_time)))
        if self.run is None:
            form.paragraph(self._instructions, theme.NOTE.coloured(theme.IVORY))
            if form.sheet.shape is not Shape.SHORT:
                parts.add_tags(form, self.system)
            sizes = {size: str(size) for size in GROUP_SIZES}
            form.segments("group", "Cards at a time", sizes, self.at_a_time, self._choose)
            if form.sheet.box.h >= (600 if form.sheet.shape is Shape.TALL else 360):
                add_scores(form, best, *tally_figures(self.player.drills.value.countdown))
            form.buttons(default_button("start", "Start", self._start))
        elif self.result is None:
            form.sheet.question = self.run  # so that a tap too many types nothing
            self.keypad.add_to(form)
            refusal = "Type the running count first." if self.keypad.value is None else ""
            form.buttons(default_button("check", "Check", self._check, refusal))
        else:
            parts.add_verdict(form, self.result.right, self._verdict(self.result))
            if working := self._working(self.result):
                form.paragraph(working, theme.NOTE.coloured(theme.IVORY))
            streak, _ = tally_figures(self.player.drills.value.countdown)
            add_scores(form, Figure("Time", time_text(self.result.seconds), theme.GOLD), best, streak)
            form.buttons(
                Button(Control("set-up", "Change", self._set_up)),
                default_button("again", "Again", self._start),
            )

    def draw_felt(self, sheet: Sheet, box: Box) -> None:
        if self.run:
            self._draw_held_back(sheet, box, self.run.held_back)
            return
        if sheet.shape is Shape.SHORT and box.w > 240:
            tags, box = box.cut_bottom(76, GAP)
            sheet.panel(tags, theme.PANEL)
            parts.draw_tags(sheet, tags.inset(GAP), self.system)
        draw_fan(sheet, box, [BACK] * 5)

    def _draw_held_back(self, sheet: Sheet, box: Box, held: Sequence[Card]) -> None:
        """Face down under the question; with the result they turn over, to show where the rest of the count went."""
        width = min(130, box.w / (1 + 0.5 * (len(held) - 1)) - 2, (box.h - 84) / ASPECT)
        step = min(width * 1.08, (box.w - GAP - width) / (len(held) - 1))
        heading, rest = Box.around(box.centre, box.w, width * ASPECT + 74).cut_top(32, GAP)
        tags, row = rest.cut_bottom(24, 10)
        sheet.text("The cards held back" if self.result else "What is the running count?", heading, theme.TITLE)
        pieces = []
        for place, card in enumerate(held):
            spot = Spot(row.cx + (place - (len(held) - 1) / 2) * step, row.cy, width)
            art = CardArt(card if self.result else None, self.player.settings.four_colour)
            pieces.append(Piece(("held", place), art, spot))
            if self.result:
                tag = self.system.tags[card.value - 1]
                covered = max(0, width - step) if place < len(held) - 1 else 0
                centre = spot.x - covered / 2, tags.cy
                room = Box.around(centre, step - 2, tags.h)
                widgets.badge(sheet, [parts.tag_text(tag)], room, ink=theme.sign_colour(tag))
        if self.result:
            sheet.spoken.append(_ranks(held))
        self.lay_cards(sheet, pieces)


def _ranks(cards: Sequence[Card]) -> str:
    """Suits count for nothing, and saying them would cost a listener time."""
    return ", ".join(RANK_NAMES[card.rank] for card in cards)


def _big_spots(box: Box, number: int) -> list[Spot]:
    """Side by side, or stepping down a narrow screen, whichever makes the cards larger."""
    across = min(_WIDEST_CARD, box.w / (number * 1.08), box.h / ASPECT)
    stepped = min(_WIDEST_CARD, box.w / (1 + 0.4 * (number - 1)), box.h / (ASPECT + 0.45 * (number - 1)))
    width, dx, dy = (stepped, 0.4, 0.45) if stepped > 1.25 * across else (across, 1.08, 0.0)
    places = [place - (number - 1) / 2 for place in range(number)]
    return [Spot(box.cx + place * dx * width, box.cy + place * dy * width, width) for place in places]
