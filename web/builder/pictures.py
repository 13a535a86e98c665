"""The site's icons and link preview, drawn with the game's own art."""

import io

import pygame

from burncard.ui.art.cards import face
from burncard.ui.art.table import felt
from burncard.ui.assets import ASSETS, Typeface, font
from web.builder.files import Files

ICON_SIZES = (180, 192, 512)
PREVIEW_SIZE = (1200, 630)

_FELT, _IVORY, _GOLD = (20, 104, 68), (253, 250, 241), (230, 182, 76)


def pictures() -> Files:
    icons = {f"icon-{size}.png": pygame.image.load_sized_svg(ASSETS / "icon.svg", (size, size)) for size in ICON_SIZES}
    return {name: _encoded(picture, name) for name, picture in (icons | {"preview.jpg": _preview()}).items()}


def _preview() -> pygame.Surface:
    picture = felt(PREVIEW_SIZE, _FELT).copy()
    for rank, suit, angle, centre in (("K", "H", 9, (245, 320)), ("A", "S", -8, (385, 325))):
        card = pygame.transform.rotozoom(face(rank, suit, 500).plain, angle, 0.5)
        picture.blit(card, card.get_rect(center=centre))
    picture.blit(font(Typeface.SERIF, 108).render("Burn Card", True, _IVORY), (590, 185))
    for line, text in enumerate(("Blackjack, with a coach that knows", "what every move is worth")):
        picture.blit(font(Typeface.REGULAR, 34).render(text, True, _GOLD), (596, 335 + 46 * line))
    return picture


def _encoded(picture: pygame.Surface, name: str) -> bytes:
    output = io.BytesIO()
    pygame.image.save(picture, output, name)
    return output.getvalue()
