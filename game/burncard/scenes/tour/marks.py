"""How a test is going, as a row of marks along the top of the screen."""

from collections.abc import Sequence

from burncard.ui import theme
from burncard.ui.geometry import Box
from burncard.ui.sheet import Sheet


def draw_marks(sheet: Sheet, marks: Sequence[bool], wanted: int) -> None:
    """A bar for each right decision and a dot for each wrong one, so that they differ by more than colour."""
    row = Box(0, 2, sheet.box.w, 4).inset(10, 0).narrowed(720)
    for place, cell in enumerate(row.columns(max(wanted, len(marks)), 3)):
        if place >= len(marks):
            sheet.panel(cell, (*theme.IVORY, 60), None, 2)
        elif marks[place]:
            sheet.panel(cell, theme.GOOD, None, 2)
        else:
            sheet.panel(Box.around(cell.centre, 6, 6), theme.BAD, None, 3)
    if marks:
        sheet.spoken.append(f"{sum(marks)} of {len(marks)} right so far.")
