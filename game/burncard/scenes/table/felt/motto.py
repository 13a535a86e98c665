"""The curved lettering printed across the casino felt."""

import math

import pygame

from burncard.engine.rules import Rules
from burncard.ui import theme
from burncard.ui.art.sprites import sprite_cache
from burncard.ui.assets import Typeface, font
from burncard.ui.geometry import Box
from burncard.ui.paint import encoded
from burncard.ui.sheet import Sheet, Written


def print_motto(sheet: Sheet, band: Box, rules: Rules, visible: bool = True) -> None:
    """The lines sag toward the player, like the edge of a real table, and their ends rise above the band."""
    pays = f"Blackjack pays {rules.blackjack_pays.replace(':', ' to ')}"
    terms = ["Dealer hits soft 17" if rules.hit_soft_17 else "Dealer stands on all 17s"]
    if rules.early_surrender:  # rare enough that it must be seen, even where the sign has no room for it
        terms.append("Early surrender")
    elif rules.insurance:
        terms.append("Insurance pays 2 to 1")
    sheet.spoken.append(f"{pays}. {'. '.join(terms)}.")
    if not visible:
        return
    large = max(theme.SMALLEST_TEXT + 1, min(26, band.w / 19, band.h * 0.36))
    small, width = max(theme.SMALLEST_TEXT, large * 0.58), min(band.w, large * 34)
    lower = "  ·  ".join(terms if width >= small * 23 else terms[:1])
    picture = _motto(pays.upper(), lower, sheet.px(large), sheet.px(small), sheet.px(width))
    sheet.image(picture, (band.cx, band.cy + (large + small + 12) / 2 - picture.get_height() / sheet.scale / 2))
    style = theme.BODY.sized(small / sheet.text_scale)
    sheet.written.append(
        Written(
            lower, Box.around((band.cx, band.cy + large / 2), sheet.measure(lower, style), small * 0.8), cut_short=False
        )
    )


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
    _letter_along(surface, pays, font(Typeface.SERIF, large), centre, radius - strip - large * 0.75, large * 0.12)
    _letter_along(surface, terms, font(Typeface.REGULAR, small), centre, radius - strip / 2, small * 0.03)
    return encoded(surface)


def _arc(surface: pygame.Surface, centre: tuple[float, float], radius: float, thickness: float) -> None:
    """Column by column, so that it is smooth and can fade toward its ends."""
    for x in range(surface.get_width()):
        y = centre[1] + math.sqrt(radius**2 - (x - centre[0]) ** 2)
        strength = 150 * min(1, 5 * (1 - abs(x - centre[0]) / centre[0]))
        top = y - max(1, thickness)
        for row in range(int(top), int(y) + 1):
            cover = min(y, row + 1) - max(top, row)
            surface.set_at((x, row), (*theme.FELT_GOLD, int(strength * max(0, cover))))


def _letter_along(
    surface: pygame.Surface,
    text: str,
    face: pygame.font.Font,
    centre: tuple[float, float],
    radius: float,
    spacing: float,
) -> None:
    at = -(face.size(text)[0] + spacing * len(text)) / 2
    for index, letter in enumerate(text):
        if letter == " ":
            continue
        along = at + face.size(text[: index + 1])[0] - face.size(letter)[0] / 2 + spacing * (index + 0.5)
        angle = along / radius
        glyph = face.render(letter, True, theme.FELT_GOLD)
        padded = pygame.Surface((glyph.get_width() + 4, glyph.get_height() + 4), pygame.SRCALPHA)
        padded.fill((*theme.FELT_GOLD, 0))
        padded.blit(glyph, (2, 2), None, pygame.BLEND_RGBA_MAX)
        turned = pygame.transform.rotozoom(padded, math.degrees(angle), 1)
        middle = centre[0] + radius * math.sin(angle), centre[1] + radius * math.cos(angle)
        surface.blit(turned, turned.get_rect(center=(round(middle[0]), round(middle[1]))), None, pygame.BLEND_RGBA_MAX)
