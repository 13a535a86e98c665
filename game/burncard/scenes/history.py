"""Every shoe and game played, a screenful at a time, each a way into its result or its review."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from burncard.engine.money import plural_number, signed_text
from burncard.engine.rules import GameKind
from burncard.jobs import Job
from burncard.locale import N_, DateStyle, _, date_text, ngettext, number_text, pgettext
from burncard.presentation.rule_words import short_rules_name
from burncard.profile.profile import IMPORTED, PastGame, is_first_try
from burncard.profile.storage import StorageError
from burncard.scenes.kit.base import Page
from burncard.scenes.kit.illustrations import empty_state
from burncard.scenes.routes import Route
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import GAP, TARGET, Box
from burncard.ui.scroll import Scroll
from burncard.ui.sheet import Control, Sheet
from burncard.ui.widgets import Button

GAMES_SHOWN = 50
_JUMP = 10 * GAMES_SHOWN
_HEIGHT = 56  # of a game's row
_ICONS = {GameKind.CASINO: "chip", GameKind.SOLITAIRE: "cards"}
_PLAY = {GameKind.CASINO: N_("Play casino"), GameKind.SOLITAIRE: N_("Play solitaire")}


class HistoryScene(Page):
    title = N_("History")
    follows_saves = True
    _skipped = 0  # the newer games that come before those shown
    _count = 0
    _games: Sequence[PastGame] = ()
    _problem = ""

    def shown(self) -> None:
        self._show_from(self._skipped)

    def _show_from(self, skipped: int) -> None:
        self._count = self.player.archive.game_count
        skipped = skipped if skipped < self._count else 0
        if skipped != self._skipped:
            self._skipped, self._games, self.scroll = skipped, [], Scroll()
        self.tasks.start("games", self._read_games())
        self.tasks.run(0.05)  # only a browser's database takes longer, and then the rows follow

    def _read_games(self) -> Job[None]:
        archive, end = self.player.archive, self._count - self._skipped
        try:
            self._games, self._problem = (yield from archive.games(max(0, end - GAMES_SHOWN), end))[::-1], ""
        except StorageError:
            self._games = [] if self._skipped else archive.latest_games[::-1][:GAMES_SHOWN]
            self._problem = _("Your earlier games cannot be read just now.")
        number = len(self._live_games()) + self._count
        held = ngettext("{n:,} game, newest first.", "{n:,} games, newest first.", number).format(n=number)
        if self._count > GAMES_SHOWN:
            held = self._place_text()
        self.announce(f"{self.heading}.", self._problem or (held if number else _("Nothing to review yet.")))

    def _live_games(self) -> list[PastGame]:
        seats = [] if self._skipped else map(self.player.seat, GameKind)
        return [seat.as_past_game() for seat in seats if seat.game.moves and not seat.game.finished]

    def _place_text(self) -> str:
        return _("Games {first:,} to {last:,} of {all:,}, newest first.").format(
            first=self._skipped + 1, last=min(self._count, self._skipped + GAMES_SHOWN), all=self._count
        )

    def build_body(self, sheet: Sheet, body: Box) -> None:
        if self._count or self._live_games():
            super().build_body(sheet, body)
            return
        text = _("Your casino shoes and solitaire games are kept here, to go over hand by hand.")
        buttons = [Button(Control(kind, _(_PLAY[kind]), partial(self.shell.open_table, kind))) for kind in GameKind]
        empty_state(sheet, body, _("Nothing to review yet"), text, buttons)

    def fill(self, form: Form) -> None:
        if self._count > _JUMP:
            starts = {start: number_text(start + 1) for start in range(0, self._count, _JUMP)}
            form.stepper("jump", _("Jump to game"), starts, self._skipped // _JUMP * _JUMP, self._show_from, wraps=True)
        if self._count > GAMES_SHOWN:
            form.paragraph(self._place_text(), theme.SMALL)
        if self._problem:
            form.paragraph(self._problem, theme.BODY.coloured(theme.BAD))
        for game in self._live_games():
            kind = game.record.game
            # The review of an unfinished solitaire counts as help, so it is left to the table to ask about that.
            reviewable = kind is GameKind.CASINO and game.rounds
            verb, press = self._opening(game) if reviewable else (_("Continue"), partial(self.shell.open_table, kind))
            form.custom(_HEIGHT, partial(_draw_game, form.sheet, Control(f"live-{kind}", verb, press), game, True))
        for index, game in enumerate(self._games):
            form.custom(_HEIGHT, partial(self._draw_past_game, form.sheet, f"game-{index}", game))

    def footer(self) -> Sequence[Button]:
        if self._count <= GAMES_SHOWN:
            return ()
        newer, older = self._skipped - GAMES_SHOWN, self._skipped + GAMES_SHOWN
        no_newer = _("These are your newest games.") if newer < 0 else ""
        no_older = _("These are your oldest games.") if older >= self._count else ""
        return [
            Button(Control("newer", _("Newer"), partial(self._show_from, newer), (), no_newer)),
            Button(Control("older", _("Older"), partial(self._show_from, older), (), no_older)),
        ]

    def _opening(self, game: PastGame) -> tuple[str, Callable[[], object]]:
        if game.is_own_finish:
            return _("See the result"), self.opener(Route.RESULT, game)
        return pgettext("button", "Review"), self.opener(Route.REVIEW, game.record)

    def _draw_past_game(self, sheet: Sheet, name: str, game: PastGame, box: Box) -> None:
        side, box = box.cut_right(TARGET, 4) if game.is_finished_solitaire else (None, box)
        _draw_game(sheet, Control(name, *self._opening(game)), game, False, box)
        if side:
            label = _("Play deal {number} face up").format(number=game.record.deal)
            face_up = Control(f"face-up-{name}", label, partial(self.shell.open, Route.FACE_UP, game.record))
            Button(face_up, icon="eye", caption="").draw(sheet, side)


def _draw_game(sheet: Sheet, control: Control, game: PastGame, live: bool, box: Box) -> None:
    names, net, result = _name(game), _net(game), _result(game, live)
    day = _("In progress") if live else date_text(game.day, DateStyle.SHORT_DATE)
    day = _("Imported") if IMPORTED in game.marks else day  # a record does not say when it was played
    again = not is_first_try(game.marks)
    notes = [day, _("not a first try")] if again else [day]
    label = f"{', '.join(names)}: {result}, {net}. {', '.join(notes)}. {control.label}"
    widgets.plate(sheet, box, replace(control, label=label))
    inner = box.inset(12, 7)
    if box.w > 360:
        badge, inner = inner.cut_left(24, 12)
        sheet.icon(_ICONS[game.record.game], badge.centre, 24, theme.GOLD)
    arrow, inner = inner.cut_right(10, GAP)
    sheet.icon("right", arrow.centre, 18, theme.FAINT)
    upper, lower = inner.rows(2)
    details, small = " · ".join(notes), theme.SMALL
    if sheet.measure(details + result, small) + GAP > lower.w:
        small = small.sized(theme.SMALLEST_TEXT / sheet.text_scale)
    if again and sheet.measure(details + result, small) + GAP > lower.w:
        details = _("{day} · retry").format(day=day)
    signed = theme.LABEL.coloured(theme.sign_colour(game.net))
    widgets.name_and_value(sheet, upper, " · ".join(names), net, theme.BODY, signed, share=0.45)
    widgets.name_and_value(sheet, lower, details, result, small, small, share=0.45)


def _name(game: PastGame) -> list[str]:
    if game.record.game is GameKind.CASINO:
        return [_("Casino"), short_rules_name(game.record.rules)]
    if game.daily:
        return [_("Daily deal"), date_text(game.daily, DateStyle.SHORT_DAY)]
    return [_("Deal {number}").format(number=game.record.deal)]


def _net(game: PastGame) -> str:
    amount, n = signed_text(game.net), plural_number(game.net)
    if game.record.game is GameKind.CASINO:
        return ngettext("{chips} chip", "{chips} chips", n).format(chips=amount)
    return ngettext("{points} point", "{points} points", n).format(points=amount)


def _result(game: PastGame, live: bool) -> str:
    if live or game.record.game is GameKind.CASINO:
        return ngettext("{n} round", "{n} rounds", game.rounds).format(n=game.rounds)
    if game.abandoned:
        return _("Unfinished")
    if not game.net:
        return pgettext("a game’s result", "Drawn")
    return pgettext("a game’s result", "Won") if game.net > 0 else pgettext("a game’s result", "Lost")
