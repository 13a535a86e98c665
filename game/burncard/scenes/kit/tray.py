"""A clear discard tray, seen from the front and a little above, alone or with its scale and the count."""

import random
from functools import lru_cache

import pygame

from burncard.engine.cards import DECK
from burncard.locale import _, ngettext, pgettext
from burncard.ui import theme
from burncard.ui.art import cards
from burncard.ui.geometry import Box
from burncard.ui.paint import encoded
from burncard.ui.sheet import Align, Sheet
from burncard.ui.theme import Colour

_CAPTION = 22
_SCALE_WIDTH = 30
# The tray's measures are in its own widths.
_DEPTH = 0.2  # how far the back wall rises over the front
_TAPER = 0.08  # and how far in it is on each side
_WALL = 0.045
_BASE = 0.085
_OVERSAMPLE = 2
_LEAST_PIXELS = 8  # a smaller tray would be all walls
_GLASS = (214, 236, 232)
_PAPER, _GAP_BETWEEN_CARDS = (248, 243, 230), (170, 162, 146)


def draw_tray(sheet: Sheet, box: Box, discards: int, decks: int, colour: Colour = theme.WINE) -> Box:
    """When full it holds the whole shoe. Returns the part of the box that the shoe's edges would then fill."""
    if min(sheet.px(box.w), sheet.px(box.h)) >= _LEAST_PIXELS:
        sheet.image(_tray(sheet.px(box.w), sheet.px(box.h), discards, decks, colour), box.centre)
    return _inside(box.w, box.h)._replace(x=box.x + _WALL * box.w, y=box.y + _DEPTH * box.w)


def _inside(w: float, h: float) -> Box:
    return Box(_WALL * w, _DEPTH * w, w * (1 - 2 * _WALL), h - w * (_DEPTH + _BASE))


@lru_cache(maxsize=2)
def _tray(width: int, height: int, discards: int, decks: int, colour: Colour) -> pygame.Surface:
    w, h = width * _OVERSAMPLE, height * _OVERSAMPLE
    picture = pygame.Surface((w, h), pygame.SRCALPHA)
    picture.fill((*_GLASS, 0))
    room, taper, rise, line = _inside(w, h), _TAPER * w, _DEPTH * w, max(2, w // 110)
    left, right = room.x + taper, room.right - taper
    pygame.draw.rect(picture, (*_GLASS, 26), (left, 0, right - left, room.bottom))
    pygame.draw.rect(picture, (*_GLASS, 150), (left, 0, right - left, line))
    for front, back, outer in ((room.x, left, 0), (room.right, right, w)):
        wall = [(front, room.y), (back, 0), (back, room.bottom - rise), (front, room.bottom)]
        pygame.draw.polygon(picture, (*_GLASS, 48), wall)
        rim = [(outer, room.bottom), (outer, room.y), (back + (outer - front) / 2, 0), (back, 0), *wall[::3]]
        pygame.draw.polygon(picture, (*_GLASS, 130), rim)
    if discards:
        _stack(picture, room.inset(line, 0), discards, decks, colour)
    pygame.draw.rect(picture, (*_GLASS, 150), (0, room.y, w, line))  # the front rim, which a whole shoe reaches
    base = pygame.Rect(0, room.bottom, w, h - room.bottom)
    pygame.draw.rect(picture, theme.INK, base, border_radius=base.h // 4)
    pygame.draw.rect(picture, theme.FELT_GOLD, (base.h, base.centery, w - 2 * base.h, line))
    return encoded(pygame.transform.smoothscale(picture, (width, height)))


def _stack(picture: pygame.Surface, room: Box, discards: int, decks: int, colour: Colour) -> None:
    w, untidy = picture.get_width(), random.Random(discards)
    height = room.h * discards / (len(DECK) * decks)
    layers = max(1, min(discards, int(height / (2.5 * _OVERSAMPLE))))  # finer lines than this would blur to grey
    for layer in room.cut_bottom(height)[0].rows(layers):
        x, shade = layer.x + untidy.uniform(-0.006, 0.006) * w, untidy.uniform(0.93, 1)
        picture.fill(_GAP_BETWEEN_CARDS, (x, layer.y, layer.w, layer.h + 1))
        picture.fill([round(channel * shade) for channel in _PAPER], (x, layer.y, layer.w, layer.h * 0.72))
    # The top card recedes: its back is squashed, then narrowed a line at a time.
    back, depth = cards.back(round(room.w / cards.ASPECT), colour), round(_DEPTH * w * 0.92)
    card = back.plain.subsurface(back.plain.get_rect().inflate(-2 * back.pad, -2 * back.pad))
    flat = pygame.transform.smoothscale(pygame.transform.rotate(card, 90), (round(room.w), depth))
    for y in range(depth):
        across = round(room.w - 2 * _TAPER * w * (1 - y / depth))
        strip = pygame.transform.smoothscale(flat.subsurface(0, y, flat.get_width(), 1), (across, 1))
        picture.blit(strip, (room.cx - across / 2, room.bottom - height - depth + y + 1))


def draw_discards(sheet: Sheet, box: Box, discards: int, decks: int, running: str = "", marked: bool = False) -> None:
    """Draw a discard tray as large as the box allows, beside any running count. It says nothing aloud."""
    box = box.cut_bottom(_CAPTION)[1]
    height = min(box.h - 4, 440)
    width = min(height * 0.62, (box.w - _SCALE_WIDTH) * 0.46, 240)
    group = Box.around(box.centre, min(box.w, width + _SCALE_WIDTH + (220 if running else 120)), min(height, width * 2))
    tray, words = group.cut_left(width, _SCALE_WIDTH)
    edges = draw_tray(sheet, tray, discards, decks)
    label = Box(max(box.x, tray.cx - 45), tray.bottom + 2, 90, _CAPTION - 2)
    sheet.text(_("Cards dealt"), label, theme.SMALL_BOLD.coloured(theme.FELT_GOLD), spoken=False)
    _draw_scale(sheet, Box(tray.right + 2, edges.y, _SCALE_WIDTH - 2, edges.h), decks, marked)

    note = ngettext("{n} deck in all", "{n} decks in all", decks).format(n=decks)
    if running:
        big = theme.DISPLAY.sized(min(76, words.w * 0.4, box.h * 0.3)).coloured(theme.IVORY)
        heights = [24, big.size * 1.3, sheet.paragraph_height(note, words.w, theme.NOTE)]
        caption, number, words = Box.around(words.centre, words.w, sum(heights)).rows(heights)
        name = _("Running count") if words.w > 100 else pgettext("the running count", "Count")
        sheet.text(name, caption, theme.LABEL.coloured(theme.FELT_GOLD), spoken=False)
        sheet.text(running, number, big, spoken=False)
    sheet.paragraph(note, words, theme.NOTE.coloured(theme.IVORY), Align.CENTRE, spoken=False)


def _draw_scale(sheet: Sheet, box: Box, decks: int, marked: bool) -> None:
    """Only the top is marked until the answer is in: judging the rest is the skill."""
    marks = {float(decks): str(decks)}
    if marked:
        marks = {float(deck): str(deck) for deck in range(1, decks + 1)}
        marks |= {0.25: "¼", 0.5: "½", 0.75: "¾"} if decks == 1 else {0.5: "½", 1.5: "1½"} if decks == 2 else {}
    for depth, text in marks.items():
        y = box.bottom - box.h * depth / decks
        sheet.panel(Box(box.x, y - 0.75, 6, 1.5), theme.IVORY, None, 0)
        if box.h / len(marks) >= 13 or depth % 2 == 0:
            style = theme.SMALL_BOLD.sized(theme.SMALLEST_TEXT / sheet.text_scale)
            sheet.text(text, Box(box.x + 9, y - 8, box.w - 9, 16), style, Align.LEFT, spoken=False)
