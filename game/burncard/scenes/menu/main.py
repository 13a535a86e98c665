"""The main menu."""

from functools import partial

from burncard.engine.money import amount_text
from burncard.engine.rules import GameKind
from burncard.presentation.rule_words import rules_name
from burncard.scenes.kit.base import Scene
from burncard.scenes.kit.fan import BACK, TILT, Laid, draw_cards
from burncard.scenes.kit.illustrations import CLOTHS
from burncard.scenes.kit.table_name import own_name
from burncard.scenes.menu.tour_tile import build_tour_tile
from burncard.scenes.routes import Route
from burncard.ui import theme, widgets
from burncard.ui.art.felt import ROOM
from burncard.ui.art.icons import logo
from burncard.ui.backdrop import felt_tile, lay_felt
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP, TARGET

TAGLINE = "Blackjack, with a coach who knows the odds"
_BLURBS = {
    GameKind.CASINO: "Bet on up to three boxes and beat the dealer.",
    GameKind.SOLITAIRE: "One pass through the deck. The cards keep the score.",
}
_PICTURES = {GameKind.CASINO: ("AS", "KH"), GameKind.SOLITAIRE: (BACK, "QD")}


class MenuScene(Scene):
    title = "Burn Card"

    def shown(self) -> None:
        self.shell.host.announce("Burn Card. Main menu.")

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
        build_tour_tile(self.shell, sheet, tour, leads=lead is None)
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
        mark, words = line.narrowed(size + 12 + sheet.measure(self.title, name)).cut_left(size, 12)
        sheet.image(logo(sheet.px(size)), mark.centre)
        sheet.text(self.title, words, name, spoken=False)
        if below:
            sheet.text(TAGLINE, below, theme.NOTE.sized(15))

    def _build_tile(self, sheet: Sheet, box: Box, kind: GameKind) -> None:
        status = self._status(kind)
        label = f"{kind.capitalize()}. {_BLURBS[kind]} {status}"
        felt_tile(sheet, box, CLOTHS[kind])
        sheet.add(Control(kind.value, label, partial(self.shell.open_table, kind), (kind[0],)), box, 16)
        card = min(box.h * 0.54, box.w * 0.27)
        picture, words = box.inset(min(26, box.w * 0.05), 10).cut_right(card * 1.62, 4)
        pair = [Laid(name, 0.2 * side, tilt=TILT * side) for name, side in zip(_PICTURES[kind], (-1, 1), strict=True)]
        draw_cards(sheet, pair, picture.centre, card)
        heading = theme.TITLE.sized(min(40, 18 + box.h * 0.08) / sheet.text_scale)
        blurb = theme.BODY.sized(17 if sheet.shape is Shape.WIDE else 14 / sheet.text_scale)
        heights = [sheet.line_height(heading), sheet.paragraph_height(_BLURBS[kind], words.w, blurb) + box.h * 0.06, 24]
        if sum(heights) > box.h - 4:
            heights[1] = 0
        top, middle, foot = Box.around(words.centre, words.w, sum(heights)).rows(heights)
        sheet.text(kind.capitalize(), top, heading, Align.LEFT, spoken=False)
        if middle.h:
            sheet.paragraph(_BLURBS[kind], middle, blurb, spoken=False)
        sheet.text(
            f"{status}  ›", foot, theme.LABEL.sized(blurb.size + 1).coloured(theme.GOLD), Align.LEFT, spoken=False
        )

    def _status(self, kind: GameKind) -> str:
        if kind is GameKind.SOLITAIRE:
            return "Continue your game" if self.player.solitaire.in_progress else "Play"
        casino = self.player.casino.game
        return "Finish your hand" if casino.round else f"Play with {amount_text(casino.bankroll)}"

    def _build_links(self, sheet: Sheet, box: Box, kind: GameKind) -> None:
        chosen = self.player.seat(kind).next_rules
        rules = own_name(self.player, chosen, kind) or f"{rules_name(chosen, kind)} rules"
        links = (("help", "How to play", Route.HELP), ("rules", rules, Route.RULES))
        for cell, (name, caption, route) in zip(box.columns(2, 6), links, strict=True):
            control = Control(
                f"{kind}-{name}", f"{kind.capitalize()}: {caption}", partial(self.shell.open, route, kind)
            )
            widgets.button(sheet, cell, control, caption, icon=name, size=15)

    def _build_shelf(self, sheet: Sheet, box: Box) -> None:
        items = (
            ("deals", "Daily", "calendar", Route.DEALS),
            ("training", "Train", "train", Route.TRAINING),
            ("statistics", "Statistics", "stats", Route.STATISTICS),
            ("history", "History", "history", Route.HISTORY),
            ("options", "Options", "options", Route.OPTIONS),
        )
        for cell, (name, caption, icon, route) in zip(
            box.columns(len(items), 6 if box.w < 500 else GAP), items, strict=True
        ):
            waiting = name == "deals" and self.player.daily.score is None
            label = "Daily deal and numbered deals" if name == "deals" else caption
            label = f"{label}. Today’s is waiting" if waiting else label
            widgets.tool_button(
                sheet, cell, Control(name, label, partial(self.shell.open, route)), icon, caption, tint=theme.GOLD
            )
            if waiting:
                sheet.panel(Box.around((cell.cx + 14, cell.cy - 21), 13, 13), theme.BAD, theme.RAISED, 6.5, 2)
