"""A row of stars, some of them earned."""

from burncard.ui import theme
from burncard.ui.geometry import Box
from burncard.ui.sheet import Sheet

MOST_STARS = 3


def draw_stars(sheet: Sheet, box: Box, earned: int) -> None:
    """Centred, and as large as the box allows. Earned stars are solid and the rest hollow. It says nothing aloud."""
    size = min(box.h, box.w / MOST_STARS)
    for place, cell in enumerate(box.narrowed(MOST_STARS * size).columns(MOST_STARS)):
        if place < earned:
            sheet.icon("star", cell.centre, size, theme.GOLD)
        else:
            sheet.icon("star-hollow", cell.centre, size, theme.FAINT)
