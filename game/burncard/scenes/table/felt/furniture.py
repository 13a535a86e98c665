"""What stands on the casino table, and the curved lettering printed across its felt."""

import math

import pygame

from burncard.engine.money import Chips, to_tenths
from burncard.engine.rules import RULES, Rules, Surrender
from burncard.locale import _, ngettext, number_text, pgettext
from burncard.presentation.view import TableView
from burncard.presentation.words import brief_amount
from burncard.scenes.kit.tray import draw_tray
from burncard.scenes.table.art import StackArt
from burncard.scenes.table.chrome import HEADER_SIDE, Frame
from burncard.ui import theme
from burncard.ui.art.cards import ASPECT
from burncard.ui.assets import Font, Typeface
from burncard.ui.geometry import Box, Point, Shape
from burncard.ui.motion import Spot
from burncard.ui.paint import drawing, encoded, sprite_cache
from burncard.ui.sheet import Sheet, Written
from burncard.ui.theme import Colour

LOW_RACK = 22
"""The height that an upright phone gives the rack, above the dealer's cards."""
_RACK, _LOW_RACK, _SHOE = 84 / 240, 34 / 240, 1.5  # heights, in widths
_ROOM_FOR_BOTH = 104
_BELOW_THE_ROW = 4  # a rack or sign that hung lower would cover the words on the felt
_NARROWEST_SIGN = 62
_SIGN = (20, 16, 14)


class Furniture:
    """The places of the shoe, tray, rack and sign. Where room is short they give way to the cards."""

    def __init__(self, frame: Frame, view: TableView, row: Box, card: float) -> None:
        """`row` is the dealer's, right across the table. What is left of it for cards is `dealer`."""
        self._view, tall = view, frame.shape is Shape.TALL
        width = min(card * 0.74, row.w * 0.15)
        top = max(frame.felt.y + (12 if tall else 4), row.bottom - (width * _SHOE + 40 if tall else row.h * 0.66))
        inset = 0 if tall else row.w * 0.035
        self.shoe = Box(row.right - inset - width, top, width, width * _SHOE)
        self.tray = Box(row.x + inset, top, width, width * (1.9 if tall else _SHOE))
        between = min(self.shoe.x - self.tray.right, row.w - 2 * _NARROWEST_SIGN) - 8
        if row.y < frame.felt.y:  # the dealer's cards reach up between the header's two ends
            between = min(between, frame.header.w - 2 * HEADER_SIDE)
        self.dealer = row.narrowed(between if tall else min(between, card * 3.1))
        side = Box(self.tray.right, top, self.dealer.x - self.tray.right, row.bottom - top).inset(row.w * 0.012, 0)
        self._rack: tuple[str, float, Box] | None = None
        if side.w >= _ROOM_FOR_BOTH and not tall:
            wide = min(side.w * 0.9, 230, (side.h + _BELOW_THE_ROW) / _RACK)
            self._rack = "table/rack", _RACK, Box(side.cx - wide / 2, top + 2, wide, wide * _RACK)
            high = 84 if side.h >= 100 else max(35, min(50, side.h + _BELOW_THE_ROW))
            across = min(side.w, 164, 3.3 * high)
            sign_top = min(top + 2, row.bottom + _BELOW_THE_ROW - high)
            self.sign = Box(2 * row.cx - side.cx - across / 2, sign_top, across, high)
        else:
            across = max(width, _NARROWEST_SIGN)
            self.sign = Box(self.shoe.right - across, self.shoe.bottom + 3, across, 35)
            if tall:
                self._rack = "table/rack-low", _LOW_RACK, Box(row.cx - 95, frame.felt.y - 4, 190, 190 * _LOW_RACK)
        self.foot = max(self.shoe.bottom, self.tray.bottom, self.sign.bottom, row.bottom + _BELOW_THE_ROW)
        self.bank = self._rack[2].centre if self._rack else (row.cx, -card)

        cards = width * 0.74
        rise = StackArt.of(view.stock, view.size).thickness(cards)
        self.deck = Spot(self.shoe.cx, self.shoe.bottom - width * 0.12 - cards * ASPECT / 2 - rise, cards)
        depth = min(1, view.discards / view.size)
        self.away = Spot(self.tray.cx, self.tray.bottom - self.tray.h * (0.3 + 0.5 * depth), width * 0.55)

    def draw(self, sheet: Sheet, rules: Rules, back: Colour) -> None:
        view = self._view
        draw_tray(sheet, self.tray, min(view.discards, view.size), view.rules.decks, back)
        sheet.image(drawing("table/shoe", sheet.px(self.shoe.w), _SHOE), self.shoe.centre)
        if self._rack:
            name, aspect, place = self._rack
            sheet.image(drawing(name, sheet.px(place.w), aspect), place.centre)
        least, most = rules.min_bet, rules.max_bet
        low, high = number_text(least), number_text(most)
        amounts = f"{low}–{high}", f"{_brief(least)}–{_brief(most)}", f"{low}+"
        pays = _("pays {odds}").format(odds=RULES["blackjack_pays"].name(rules.blackjack_pays))
        decks, surrender = ngettext("{n} deck", "{n} decks", rules.decks).format(n=rules.decks), _surrender(rules)
        terms = [(f"{decks} · {pays}", decks), surrender] if self.sign.h > 70 else [(decks,)]
        sheet.stamp(_draw_sign, self.sign, amounts, *terms)
        limits = _("Bets of {least:,} to {most:,}.").format(least=least, most=most)
        sheet.spoken.append(f"{limits} {decks}. {surrender[0]}.")

    def draw_lip(self, sheet: Sheet) -> None:
        sheet.image(drawing("table/shoe-lip", sheet.px(self.shoe.w), _SHOE), self.shoe.centre)


def _brief(chips: int) -> str:
    """A limit is shortened only where nothing is rounded away."""
    return brief_amount(to_tenths(Chips(chips))) if chips % (100 if chips < 10_000 else 1000) == 0 else str(chips)


def _surrender(rules: Rules) -> tuple[str, ...]:
    """The fullest wording first."""
    if rules.surrender is Surrender.NONE:
        return (_("No surrender"),)
    fullest = _("Early surrender") if rules.early_surrender else _("Surrender allowed")
    return fullest, pgettext("name of a rule", "Surrender")


def _draw_sign(sheet: Sheet, box: Box, limits: tuple[str, ...], *terms: tuple[str, ...]) -> None:
    """Each line is given as wordings, and shows the first of them that fits."""
    small = theme.SMALL.sized(theme.SMALLEST_TEXT / sheet.text_scale).coloured(theme.IVORY)
    large = theme.TITLE.sized(min(24, box.h * 0.38) / sheet.text_scale).coloured(theme.GOLD)
    sheet.panel(box._replace(y=box.y + 2), (0, 0, 0, 80), None, 7)
    sheet.panel(box, _SIGN, (176, 140, 70), 6, 1.5)
    lines = [(limits, large), *((wordings, small) for wordings in terms)]
    rows = box.inset(2, box.h * 0.08).rows([style.size for _wordings, style in lines])
    for row, (wordings, style) in zip(rows, lines, strict=True):
        sheet.text(sheet.fitting(wordings, style.sized(small.size), row.w - 2), row, style, spoken=False)


def print_motto(sheet: Sheet, band: Box, rules: Rules, visible: bool = True) -> None:
    """Print the main rules across the felt. The lines sag toward the player, and their ends rise above the band."""
    wins, stake = rules.blackjack_pays.split(":")
    pays = _("Blackjack pays {wins} to {stake}").format(wins=wins, stake=stake)
    terms = [_("Dealer hits soft 17") if rules.hit_soft_17 else _("Dealer stands on all 17s")]
    if rules.early_surrender:  # rare enough that it must be seen, even where the sign has no room for it
        terms.append(_("Early surrender"))
    elif rules.insurance:
        terms.append(_("Insurance pays 2 to 1"))
    sheet.spoken.append(f"{pays}. {'. '.join(terms)}.")
    if not visible:
        return
    large = max(theme.SMALLEST_TEXT + 1, min(26, band.w / 19, band.h * 0.36))
    small, width = max(theme.SMALLEST_TEXT, large * 0.58), min(band.w, large * 34)
    style, lower = theme.BODY.sized(small / sheet.text_scale), "  ·  ".join(terms)
    if sheet.measure(lower, style) + 0.03 * small * len(lower) > width:
        lower = terms[0]
    pays = pays.upper()
    arched = sheet.measure(pays, theme.TITLE.sized(large / sheet.text_scale)) + 0.12 * large * len(pays)
    fitting = large * min(1, width / arched)
    large = max(theme.SMALLEST_TEXT, fitting)
    picture = _motto(pays, lower, sheet.px(large), sheet.px(small), sheet.px(width))
    sheet.image(picture, (band.cx, band.cy + (large + small + 12) / 2 - picture.get_height() / sheet.scale / 2))
    ink = Box.around((band.cx, band.cy + large / 2), sheet.measure(lower, style), small * 0.8)
    sheet.written.append(Written(lower, ink, cut_short=ink.w + 0.03 * small * len(lower) > band.w))
    if large > fitting:  # the ends of the upper line are lost
        sheet.written.append(Written(pays, band, cut_short=True))


@sprite_cache(6)
def _motto(pays: str, terms: str, large: int, small: int, width: int) -> pygame.Surface:
    radius = max(1, width) * 2.6
    strip = round(small * 1.6)
    height = round(width**2 / (8 * radius) + strip + large * 1.6)
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.fill((*theme.FELT_GOLD, 0))
    centre = (width / 2, height - 2 - radius)
    for arc in (radius, radius - strip):
        _arc(surface, centre, arc, large / 18)
    _letter_along(surface, pays, Font(Typeface.SERIF, large), centre, radius - strip - large * 0.75, large * 0.12)
    _letter_along(surface, terms, Font(Typeface.REGULAR, small), centre, radius - strip / 2, small * 0.03)
    return encoded(surface)


def _arc(surface: pygame.Surface, centre: Point, radius: float, thickness: float) -> None:
    """Column by column, so that it is smooth and can fade toward its ends."""
    for x in range(surface.get_width()):
        y = centre[1] + math.sqrt(radius**2 - (x - centre[0]) ** 2)
        strength = 150 * min(1, 5 * (1 - abs(x - centre[0]) / centre[0]))
        top = y - max(1, thickness)
        for row in range(int(top), int(y) + 1):
            cover = min(y, row + 1) - max(top, row)
            surface.set_at((x, row), (*theme.FELT_GOLD, int(strength * max(0, cover))))


def _letter_along(surface: pygame.Surface, text: str, font: Font, centre: Point, radius: float, spacing: float) -> None:
    face, text = font.suited(text)
    at = -(face.size(text)[0] + spacing * len(text)) / 2
    for index, letter in enumerate(text):
        if letter.isspace():
            continue
        along = at + face.size(text[: index + 1])[0] - face.size(letter)[0] / 2 + spacing * (index + 0.5)
        angle = along / radius
        glyph = face.render(letter, True, theme.FELT_GOLD)
        padded = pygame.Surface((glyph.width + 4, glyph.height + 4), pygame.SRCALPHA)
        padded.fill((*theme.FELT_GOLD, 0))
        padded.blit(glyph, (2, 2), None, pygame.BLEND_RGBA_MAX)
        turned = pygame.transform.rotozoom(padded, math.degrees(angle), 1)
        middle = centre[0] + radius * math.sin(angle), centre[1] + radius * math.cos(angle)
        surface.blit(turned, turned.get_rect(center=(round(middle[0]), round(middle[1]))), None, pygame.BLEND_RGBA_MAX)
