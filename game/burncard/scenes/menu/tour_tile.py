"""The main menu's way into the tour."""

from functools import partial

from burncard.presentation.tour.stops import STOPS
from burncard.scenes.kit.base import Shell
from burncard.scenes.routes import Route
from burncard.ui import theme, widgets
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.stars import MOST_STARS
from burncard.ui.widgets import Look


def build_tour_tile(shell: Shell, sheet: Sheet, box: Box, leads: bool) -> None:
    """It is the one gold thing on the menu while it `leads`."""
    tour = shell.player.tour
    stop, stars, most = tour.next_stop, tour.all_stars, MOST_STARS * len(STOPS)
    if not tour.begun:
        title, note = "Start the tour", "Learn to play, one table at a time"
    elif stop is None:
        title, note = "The tour", "Every stop passed"
    else:
        title, note = (
            "Finish your test" if tour.unfinished else "The tour",
            f"Stop {STOPS.index(stop) + 1}: {stop.title}",
        )
    label = f"{title}. {note}. {stars} of {most} stars" if tour.begun else f"{title}. {note}"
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
