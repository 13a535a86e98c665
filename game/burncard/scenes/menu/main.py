"""The main menu."""

from functools import partial

from burncard.engine.money import amount_text
from burncard.engine.rules import GameKind
from burncard.locale import N_, _, ngettext
from burncard.presentation.lessons import lesson_of
from burncard.presentation.table_words import short_rules_name
from burncard.scenes.kit.base import Scene, Shell
from burncard.scenes.kit.illustrations import BACK, CLOTHS, TILT, Laid, draw_cards
from burncard.scenes.kit.table_name import own_name
from burncard.scenes.routes import Route
from burncard.training.tour import STOPS
from burncard.ui import theme, widgets
from burncard.ui.art.sprites import logo
from burncard.ui.art.table import ROOM
from burncard.ui.backdrop import felt_tile, lay_felt
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP, TARGET
from burncard.ui.widgets import MOST_STARS, Look

TAGLINE = N_("Blackjack, with a coach who knows the odds")
_NAMES = {GameKind.CASINO: N_("Casino"), GameKind.SOLITAIRE: N_("Solitaire")}
_BLURBS = {
    GameKind.CASINO: N_("Bet on up to three boxes and beat the dealer."),
    GameKind.SOLITAIRE: N_("One pass through the deck. The cards keep the score."),
}
_PICTURES = {GameKind.CASINO: ("AS", "KH"), GameKind.SOLITAIRE: (BACK, "QD")}


class MenuScene(Scene):
    title = N_("Burn Card")
    at_pause = True

    def shown(self) -> None:
        self.shell.host.announce(_("Burn Card. Main menu."))

    def build(self, sheet: Sheet) -> None:
        lay_felt(sheet, ROOM)
        tall, short = sheet.shape is Shape.TALL, sheet.shape is Shape.SHORT
        room, gap = sheet.box.inset(12), 10 if short else 18
        room = Box.around(room.centre, min(room.w, 520 if tall else 980), min(room.h, 820 if tall else 640))
        banner, room = room.cut_top(52 if short else room.h * 0.15, gap - 4 if short else 8)
        shelf, room = room.cut_bottom(56 if short else 68, gap - 4)
        if short:
            banner, tour = banner.columns([4, 5] if banner.w < 700 else 2, gap)
        else:
            tour, room = room.cut_top(max(56, room.h * 0.16), gap - 4)
        lead = self._lead()
        self._build_banner(sheet, banner)
        _build_tour_tile(self.shell, sheet, tour, leads=lead is None)
        for kind, place in zip(GameKind, room.rows(2, gap - 4) if tall else room.columns(2, gap), strict=True):
            links, tile = place.cut_bottom(TARGET, 6)
            self._build_tile(sheet, tile, kind)
            self._build_links(sheet, links, kind)
        self._build_shelf(sheet, shelf)
        sheet.first_focus = lead or "tour"
        sheet.keys |= {
            "?": partial(self.shell.open, Route.KEYS),
            "enter": partial(self.shell.open_table, lead) if lead else partial(self.shell.open, Route.TOUR),
        }

    def _lead(self) -> GameKind | None:
        """The game last played. None for someone who is new, or on the tour."""
        touring = self.player.tour.next_stop
        return self.player.settings.last_table or (None if touring else GameKind.CASINO)

    def _build_banner(self, sheet: Sheet, box: Box) -> None:
        size = min(box.h * 0.62, 68) if sheet.shape is not Shape.SHORT else box.h - 4
        name = theme.DISPLAY.sized(size * 0.72 / sheet.text_scale)
        line, below = (
            (box, None) if sheet.shape is Shape.SHORT else Box.around(box.centre, box.w, size + 30).cut_top(size, 6)
        )
        mark, words = line.narrowed(size + 12 + sheet.measure(self.heading, name)).cut_left(size, 12)
        sheet.image(logo(sheet.px(size)), mark.centre)
        sheet.text(self.heading, words, name, spoken=False)
        if below:
            sheet.text(_(TAGLINE), below, theme.NOTE.sized(15))

    def _build_tile(self, sheet: Sheet, box: Box, kind: GameKind) -> None:
        title, about, status = _(_NAMES[kind]), _(_BLURBS[kind]), self._status(kind)
        label = f"{title}. {about} {status}"
        felt_tile(sheet, box, CLOTHS[kind])
        sheet.add(Control(kind.value, label, partial(self.shell.open_table, kind), (kind[0],)), box, 16)
        card = min(box.h * 0.54, box.w * 0.27)
        picture, words = box.inset(min(26, box.w * 0.05), 10).cut_right(card * 1.62, 4)
        pair = [Laid(name, 0.2 * side, tilt=TILT * side) for name, side in zip(_PICTURES[kind], (-1, 1), strict=True)]
        draw_cards(sheet, pair, picture.centre, card)
        heading = theme.TITLE.sized(min(40, 18 + box.h * 0.08) / sheet.text_scale)
        blurb = theme.BODY.sized(17 if sheet.shape is Shape.WIDE else 14 / sheet.text_scale)
        heights = [sheet.line_height(heading), sheet.paragraph_height(about, words.w, blurb) + box.h * 0.06, 24]
        if sum(heights) > box.h - 4:
            heights[1] = 0
        top, middle, foot = Box.around(words.centre, words.w, sum(heights)).rows(heights)
        sheet.text(title, top, heading, Align.LEFT, spoken=False)
        if middle.h:
            sheet.paragraph(about, middle, blurb, spoken=False)
        sheet.text(
            f"{status}  ›", foot, theme.LABEL.sized(blurb.size + 1).coloured(theme.GOLD), Align.LEFT, spoken=False
        )

    def _status(self, kind: GameKind) -> str:
        if kind is GameKind.SOLITAIRE:
            return _("Continue your game") if self.player.solitaire.in_progress else _("Play")
        casino = self.player.casino.game
        return (
            _("Finish your hand") if casino.round else _("Play with {chips}").format(chips=amount_text(casino.bankroll))
        )

    def _build_links(self, sheet: Sheet, box: Box, kind: GameKind) -> None:
        chosen = self.player.seat(kind).next_rules
        rules = own_name(self.player, chosen, kind) or _("{name} rules").format(name=short_rules_name(chosen, kind))
        links = (("help", _("How to play"), Route.HELP), ("rules", rules, Route.RULES))
        for cell, (name, caption, route) in zip(box.columns(2, 6), links, strict=True):
            control = Control(f"{kind}-{name}", f"{_(_NAMES[kind])}: {caption}", partial(self.shell.open, route, kind))
            widgets.button(sheet, cell, control, caption, icon=name, size=15)

    def _build_shelf(self, sheet: Sheet, box: Box) -> None:
        items = (
            ("deals", _("Daily"), "calendar", Route.DEALS),
            ("training", _("Practice"), "train", Route.PRACTICE),
            ("counting", _("Counting"), "count", Route.COUNTING),
            ("statistics", _("Statistics"), "stats", Route.STATISTICS),
            ("history", _("History"), "history", Route.HISTORY),
            ("options", _("Options"), "options", Route.OPTIONS),
        )
        for cell, (name, caption, icon, route) in zip(
            box.columns(len(items), 6 if box.w < 500 else GAP), items, strict=True
        ):
            waiting = name == "deals" and not self.player.daily.attendance.counted(self.player.today())
            label = _("Daily deal and numbered deals") if name == "deals" else caption
            label = _("Daily deal and numbered deals. Today’s is waiting") if waiting else label
            widgets.tool_button(
                sheet, cell, Control(name, label, partial(self.shell.open, route)), icon, caption, tint=theme.GOLD
            )
            if waiting:
                sheet.panel(Box.around((cell.cx + 14, cell.cy - 21), 13, 13), theme.BAD, theme.RAISED, 6.5, 2)


def _build_tour_tile(shell: Shell, sheet: Sheet, box: Box, leads: bool) -> None:
    """The way into the tour. While it `leads`, it is the one gold thing on the menu."""
    tour = shell.player.tour
    stop, stars, most = tour.next_stop, tour.all_stars, MOST_STARS * len(STOPS)
    if not tour.begun:
        title, note = _("Start the tour"), _("Learn to play, one table at a time")
    elif stop is None:
        title, note = _("The tour"), _("Every stop passed")
    else:
        title, note = (
            _("Finish your test") if tour.unfinished else _("The tour"),
            _("Stop {number}: {title}").format(number=stop.number, title=_(lesson_of(stop).title)),
        )
    earned = ngettext("{stars} of {n} star", "{stars} of {n} stars", most).format(stars=stars, n=most)
    label = f"{title}. {note}. {earned}" if tour.begun else f"{title}. {note}"
    control = Control("tour", label, partial(shell.open, Route.TOUR), ("t",))
    ink = widgets.plate(sheet, box, control, Look.PRIMARY if leads else Look.PLAIN, 16)
    accent = ink if leads else theme.GOLD
    arrow, rest = box.inset(min(22, box.w * 0.04), 0).cut_right(14, 6)
    mark, rest = rest.cut_left(min(40, box.h - 20), 12)
    sheet.icon("right", arrow.centre, 20, accent)
    sheet.icon("trophy", mark.centre, mark.w, accent)
    if tour.begun and rest.w > 230:
        tally, rest = rest.cut_right(76, 4)
        star, figure = tally.cut_left(18, 2)
        sheet.icon("star", star.centre, 18, accent)
        style = theme.LABEL.sized(15 / sheet.text_scale).coloured(ink)
        sheet.text(f"{stars} / {most}", figure, style, spoken=False)
    upper, lower = Box.around(rest.centre, rest.w, min(box.h - 6, 52)).rows([3, 2])
    sheet.text(
        title, upper, theme.TITLE.sized(upper.h * 0.78 / sheet.text_scale).coloured(ink), Align.LEFT, spoken=False
    )
    sheet.text(note, lower, theme.NOTE.sized(15).coloured(ink if leads else theme.MUTED), Align.LEFT, spoken=False)
