"""The home screen, and where the player lands from it: by a command, a link, or just where they left off."""

from functools import partial
from typing import NamedTuple

from burncard.engine.money import amount_text, plural_number
from burncard.engine.rules import GameKind, Rules
from burncard.locale import N_, _, ngettext, number_text
from burncard.presentation.lessons import lesson_of
from burncard.presentation.results import days_text
from burncard.presentation.words import sentences
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.kit.illustrations import BACK, draw_fan
from burncard.scenes.routes import Route
from burncard.training.tour import LAST_CHART_STOP, STOPS
from burncard.ui import theme, widgets
from burncard.ui.backdrop import felt_tile, lay_felt
from burncard.ui.geometry import GAP, TARGET, Box, Shape
from burncard.ui.paint import drawing
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import MOST_STARS, Button, Look

TAGLINE = N_("Blackjack, with a coach who knows the odds")


class _GameTile(NamedTuple):
    """A game as its tile shows it. The name and the blurb are marked with N_."""

    name: str
    blurb: str
    cloth: theme.Colour
    cards: str


_GAMES = {
    "puzzles": _GameTile(N_("Puzzles"), N_("See the cards coming. Find the best play."), theme.PUZZLE_PLUM, "5H 6C KD"),
    "casino": _GameTile(N_("Casino"), N_("Play up to three hands and beat the dealer."), theme.CASINO_GREEN, "AS KH"),
    "solitaire": _GameTile(
        N_("Solitaire"), N_("Play once through the deck, for points."), theme.SOLITAIRE_BLUE, f"{BACK} QD"
    ),
}


class MenuScene(Scene):
    title = N_("Burn Card")
    at_pause = True

    def shown(self) -> None:
        self.announce(_("Burn Card. Main menu."))

    def build(self, sheet: Sheet) -> None:
        lay_felt(sheet, theme.ROOM)
        tall, short = sheet.shape is Shape.TALL, sheet.shape is Shape.SHORT
        room, gap = sheet.box.inset(12), 14 if sheet.shape is Shape.WIDE else GAP
        room = Box.around(room.centre, min(room.w, 520 if tall else 980), min(room.h, 820 if tall else 640))
        banner, room = room.cut_top(36 if short else room.h * 0.14, GAP)
        shelf, room = room.cut_bottom(52 if short else 62, gap)
        if tall:
            today, puzzles, pair, tour = room.rows([2, 4.6, 4.6, 2], gap)
            tiles = [puzzles, *pair.columns(2, gap)]
        else:
            strips, room = room.cut_top(max(54, room.h * 0.19), gap)
            (today, tour), tiles = strips.columns(2, gap), room.columns(len(_GAMES), gap)
        self._build_banner(sheet, banner)
        self._build_today(sheet, today)
        if self.player.friends.value.matches:
            self._build_friends(sheet, Box(banner.right - TARGET, banner.y - 4, TARGET, TARGET))
        for name, box in zip(_GAMES, tiles, strict=True):
            self._build_game(sheet, box, name)
        self._build_tour(sheet, tour)
        self._build_shelf(sheet, shelf)
        sheet.first_focus = lead = self._lead()
        sheet.keys |= {"?": self.opener(Route.KEYS), "enter": partial(self._open, lead)}

    def _lead(self) -> str:
        """What Enter opens: the table last played, else the tour while it is teaching the chart, else the puzzles."""
        tour = self.player.tour
        learning = tour.unfinished or (tour.begun and not tour.stars(LAST_CHART_STOP))
        return self.player.settings.last_table or ("tour" if learning else "puzzles")

    def _open(self, name: str) -> None:
        if name in ("tour", "puzzles"):
            self.shell.open(Route.TOUR if name == "tour" else Route.PUZZLES)
        else:
            self.shell.open_table(GameKind(name))

    def _build_banner(self, sheet: Sheet, box: Box) -> None:
        short = sheet.shape is Shape.SHORT
        size = box.h if short else min(box.h * 0.62, box.w * 0.145, 68)
        name = theme.DISPLAY.sized(size * 0.72 / sheet.text_scale)
        line, below = (box, None) if short else Box.around(box.centre, box.w, size + 30).cut_top(size, 6)
        mark, words = line.narrowed(size + 12 + sheet.measure(self.heading, name)).cut_left(size, 12)
        sheet.image(drawing("logo", sheet.px(size)), mark.centre)
        sheet.text(self.heading, words, name, spoken=False)
        if below:
            sheet.text(_(TAGLINE), below, theme.NOTE.sized(15))

    def _build_game(self, sheet: Sheet, box: Box, name: str) -> None:
        """The cards go beside the words on a broad tile, and over them on any other."""
        game, status = _GAMES[name], self._status(name)
        title, about = _(game.name), _(game.blurb)
        felt_tile(sheet, box, game.cloth)
        sheet.add(Control(name, f"{title}. {about} {status}", partial(self._open, name), (name[0],)), box, 16)
        wide, broad, inner = sheet.shape is Shape.WIDE, box.w > sheet.box.w / 2, box.inset(12, 8)
        heading = theme.TITLE.sized((32 if wide else 28 if broad else 21) / sheet.text_scale)
        blurb = theme.BODY.sized((17 if wide else 14) / sheet.text_scale)
        if broad:
            picture, words = inner.inset(4, 0).cut_right(inner.w * 0.44, 4)
        else:
            words, picture = inner.inset(box.w * 0.08 if wide else 0, 0).cut_bottom(136 if wide else 50)
        heights = [sheet.line_height(heading), 0, 40 if wide or broad else 22]
        heights[1] = min(2.4 * sheet.line_height(blurb), words.h - sum(heights))
        top, middle, foot = Box.around(words.centre, words.w, sum(heights)).rows(heights)
        align = Align.LEFT if broad else Align.CENTRE
        draw_fan(sheet, picture.inset(0, 10 if wide else 0), game.cards.split())
        sheet.text(title, top, heading, align, spoken=False)
        if middle.h >= sheet.paragraph_height(about, middle.w, blurb):
            sheet.paragraph(about, middle, blurb, align, spoken=False)
        if name == self._lead() == "puzzles" and not self.player.puzzles.solved_count:
            pill = Box.around(foot.centre, foot.w, min(foot.h, 28))
            widgets.badge(sheet, [f"{status}  ›"], pill, theme.GOLD, theme.INK, align)
        else:
            style = theme.LABEL.sized(blurb.size + 1).coloured(theme.GOLD)
            sheet.text(f"{status}  ›", foot, style, align, spoken=False)

    def _status(self, name: str) -> str:
        if name == "puzzles":
            solved = self.player.puzzles.solved_count
            unsolved = _("Start here") if self._lead() == name else _("Play")
            return ngettext("{n:,} solved", "{n:,} solved", solved).format(n=solved) if solved else unsolved
        if name == GameKind.SOLITAIRE:
            return _("Continue") if self.player.solitaire.in_progress else _("Play")
        casino = self.player.casino.game
        chips = ngettext("{chips} chip", "{chips} chips", plural_number(casino.bankroll))
        return _("Finish your hand") if casino.round else chips.format(chips=amount_text(casino.bankroll))

    def _build_today(self, sheet: Sheet, box: Box) -> None:
        player, today = self.player, self.player.today()
        deal, puzzle, streak = player.daily.has_finished(today), player.puzzles.stars_on(today), player.daily.streak
        if deal:
            note = _("Both finished") if puzzle else _("The puzzle is waiting")
        else:
            note = _("The deal is waiting") if puzzle else _("A new deal and puzzle")
        said = _("Streak: {days}").format(days=days_text(streak)) if streak else ""
        control = Control("today", sentences(f"{_('Today')}. {note}.", said), self.opener(Route.TODAY), ("d",))
        button = Button(control, icon="calendar", caption=_("Today"))
        _build_strip(sheet, box, button, note, number_text(streak) if streak else "", "flame")

    def _build_friends(self, sheet: Sheet, box: Box) -> None:
        waiting = len(self.player.friends.value.waiting)
        news = ngettext("Friends. {n} challenge is waiting", "Friends. {n} challenges are waiting", waiting)
        label = news.format(n=waiting) if waiting else _("Friends")
        widgets.icon_button(sheet, box, Control("friends", label, self.opener(Route.FRIENDS), ("f",)), "player")
        if waiting:
            sheet.panel(Box.around((box.right - 7, box.y + 7), 13, 13), theme.BAD, theme.RAISED, 6.5, 2)

    def _build_tour(self, sheet: Sheet, box: Box) -> None:
        tour = self.player.tour
        stop, stars, most = tour.next_stop, tour.all_stars, MOST_STARS * len(STOPS)
        title, note = _("Finish your test") if tour.unfinished else _("The tour"), _("Every stop passed")
        if not tour.begun:
            note = _("Learn blackjack, a table at a time")
        elif stop:
            note = _("Stop {number}: {title}").format(number=stop.number, title=_(lesson_of(stop).title))
        earned = ngettext("{stars} of {n} star", "{stars} of {n} stars", most).format(stars=stars, n=most)
        label = sentences(f"{title}. {note}.", earned if tour.begun else "")
        control = Control("tour", label, partial(self._open, "tour"), ("t",))
        button = Button(control, Look.PRIMARY if self._lead() == "tour" else Look.PLAIN, "trophy", title)
        _build_strip(sheet, box, button, note, number_text(stars) if tour.begun else "", "star")

    def _build_shelf(self, sheet: Sheet, box: Box) -> None:
        items = (
            ("training", _("Practice"), "train", Route.PRACTICE),
            ("counting", _("Counting"), "count", Route.COUNTING),
            ("statistics", _("Statistics"), "stats", Route.STATISTICS),
            ("history", _("History"), "history", Route.HISTORY),
            ("options", _("Options"), "options", Route.OPTIONS),
        )
        cells = box.columns(len(items), 4 if box.w < 500 else GAP)
        for cell, (name, caption, icon, route) in zip(cells, items, strict=True):
            Button(Control(name, caption, self.opener(route)), icon=icon).draw_as_tool(sheet, cell, theme.GOLD)


def _build_strip(sheet: Sheet, box: Box, button: Button, note: str, figure: str, figure_icon: str) -> None:
    """A low, wide button with a note under its caption. The figure, if there is one, goes at its right."""
    ink = widgets.plate(sheet, box, button.control, button.look, 16)
    accent, muted = (ink, ink) if button.look is Look.PRIMARY else (theme.GOLD, theme.MUTED)
    arrow, rest = box.inset(min(22, box.w * 0.04), 0).cut_right(14, 4)
    mark, rest = rest.cut_left(min(38, box.h - 24), 12)
    sheet.icon("right", arrow.centre, 20, accent)
    sheet.icon(button.icon, mark.centre, mark.w, accent)
    upper, lower = Box.around(rest.centre, rest.w, min(box.h - 8, 50)).rows([3, 2])
    if figure:
        style = theme.FIGURE.sized(20 / sheet.text_scale).coloured(ink)
        place, upper = upper.cut_right(sheet.measure(figure, style) + 4)
        icon, upper = upper.cut_right(24)
        sheet.icon(figure_icon, icon.centre, 22, accent)
        sheet.text(figure, place, style, spoken=False)
    title = theme.TITLE.sized(upper.h * 0.76 / sheet.text_scale).coloured(ink)
    sheet.text(button.text, upper, title, Align.LEFT, spoken=False)
    sheet.text(note, lower, theme.NOTE.sized(15).coloured(muted), Align.LEFT, spoken=False)


def arrive(shell: Shell, table: GameKind | None = None, deal: int | None = None, rules: Rules | None = None) -> None:
    """The shell starts on the main menu."""
    if shell.host.link and Route.LINK(shell, shell.host.link):
        return
    if deal is not None:
        shell.open(Route.START_DEAL, deal, rules)
    elif table := table or shell.player.settings.last_table:
        if rules:
            shell.player.seat(table).set_rules(rules)
        shell.open_table(table)
    elif left := shell.player.puzzles.progress.left_open:
        shell.open(Route.PUZZLE_LEFT_OPEN, left)
    elif shell.player.tour.unfinished:
        shell.open(Route.TOUR)
    for match in shell.player.friends.value.news:
        shell.open(Route.MATCH, match)
