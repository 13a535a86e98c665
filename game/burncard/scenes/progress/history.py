"""The last shoes and games, each a way into its result or its review."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from burncard.engine.money import signed_text
from burncard.engine.rules import GameKind
from burncard.presentation.table_words import rules_name
from burncard.presentation.words import counted
from burncard.presentation.worth import UNITS
from burncard.profile.profile import HISTORY_LENGTH, MARKS, PastGame
from burncard.profile.storage import BackupError
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.illustrations import empty_state
from burncard.scenes.kit.page import Page
from burncard.scenes.review import ReviewScene
from burncard.scenes.solitaire.result import ResultDialog
from burncard.ui import theme, widgets
from burncard.ui.form import Button, Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP

_ICONS = {GameKind.CASINO: "chip", GameKind.SOLITAIRE: "cards"}
_HEIGHT = 56  # of a game's row


class HistoryScene(Page):
    title = "History"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._games: list[PastGame] = []
        self._problem = ""

    def shown(self) -> None:
        saved = self.player.saved
        try:
            self._games, self._problem = saved.vault.whole_history(saved.profile)[::-1], ""
        except BackupError:
            self._games, self._problem = self.player.archive.history(), "Your earlier games cannot be read just now."
        number = len(self._live_games()) + len(self._games)
        held = f"{counted(number, 'game')}, newest first." if number else "Nothing to review yet."
        self.shell.host.announce(f"{self.title}. {self._problem or held}")

    def _live_games(self) -> list[PastGame]:
        games = [(self.player.seat(kind).game, self.player.saved.profile.seat(kind)) for kind in GameKind]
        today = self.player.today()
        return [PastGame.of(game, today, daily=seat.daily) for game, seat in games if game.moves and not game.finished]

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        if self._games or self._problem or self._live_games():
            return super().build_body(sheet, body, bar)
        text = f"Your last {HISTORY_LENGTH} casino shoes and solitaire games are kept here, to go over hand by hand."
        buttons = [Button(Control(kind, f"Play {kind}", partial(self.shell.open_table, kind))) for kind in GameKind]
        empty_state(sheet, body, "Nothing to review yet", text, buttons)
        return bar

    def fill(self, form: Form) -> None:
        if self._problem:
            form.paragraph(self._problem, theme.BODY.coloured(theme.BAD))
        for game in self._live_games():
            kind = game.record.game
            # The review of an unfinished solitaire counts as help, so it is left to the table to ask about that.
            reviewable = kind is GameKind.CASINO and game.rounds
            verb, press = self._opening(game) if reviewable else ("Continue", partial(self.shell.open_table, kind))
            control, rounds = Control(f"live-{kind}", verb, press), counted(game.rounds, "round")
            form.custom(_HEIGHT, partial(self._draw_game, form.sheet, control, game, "In progress", rounds))
        for index, game in enumerate(self._games):
            control, day = Control(f"game-{index}", *self._opening(game)), f"{game.day.day} {game.day:%b %Y}"
            form.custom(_HEIGHT, partial(self._draw_game, form.sheet, control, game, day, _result(game)))

    def _opening(self, game: PastGame) -> tuple[str, Callable[[], object]]:
        if game.record.game is GameKind.SOLITAIRE and not game.abandoned:
            return "See the result", self.opener(ResultDialog, game)
        return "Review", self.opener(ReviewScene, game.record)

    def _draw_game(self, sheet: Sheet, control: Control, game: PastGame, day: str, result: str, box: Box) -> None:
        names, net = _name(game), f"{signed_text(game.net)} {UNITS[game.record.game]}"
        marks = ", ".join(mark for mark in MARKS if mark in game.marks)
        notes = [day, marks] if marks else [day]
        name, details = " · ".join(names), " · ".join(notes)
        label = f"{', '.join(names)}: {result}, {net}. {', '.join(notes)}. {control.label}"
        widgets.plate(sheet, box, replace(control, label=label))
        inner = box.inset(12, 7)
        if box.w > 360:
            badge, inner = inner.cut_left(24, 12)
            sheet.icon(_ICONS[game.record.game], badge.centre, 24, theme.GOLD)
        arrow, inner = inner.cut_right(10, GAP)
        sheet.icon("right", arrow.centre, 18, theme.FAINT)
        upper, lower = inner.rows(2)
        small = theme.SMALL
        if sheet.measure(details + result, small) + GAP > lower.w:
            small = small.sized(theme.SMALLEST_TEXT / sheet.text_scale)
        if marks and sheet.measure(details + result, small) + GAP > lower.w:
            details = f"{day} · marked"
        for line, left, right, left_style, right_style in (
            (upper, name, net, theme.BODY, theme.LABEL.coloured(theme.sign_colour(game.net))),
            (lower, details, result, small, small),
        ):
            end, start = line.cut_right(min(line.w * 0.45, sheet.measure(right, right_style)), GAP)
            sheet.text(left, start, left_style, Align.LEFT, spoken=False)
            sheet.text(right, end, right_style, Align.RIGHT, spoken=False)


def _name(game: PastGame) -> list[str]:
    if game.record.game is GameKind.CASINO:
        return ["Casino", rules_name(game.record.rules)]
    return ["Daily deal", f"{game.daily.day} {game.daily:%b}"] if game.daily else [f"Deal {game.record.deal}"]


def _result(game: PastGame) -> str:
    if game.record.game is GameKind.CASINO:
        return counted(game.rounds, "round")
    if game.abandoned:
        return "Abandoned"
    return "Won" if game.net > 0 else "Lost" if game.net < 0 else "Drawn"
