"""Each move's colour, icon and key, the same at the tables, in the drills and on the chart."""

from burncard.engine.moves import Action
from burncard.presentation.words import LETTERS
from burncard.ui import theme, widgets
from burncard.ui.geometry import Box
from burncard.ui.paint import mixed
from burncard.ui.sheet import Control, Sheet
from burncard.ui.theme import Colour

MOVE_KEYS = {move: letter.lower() for move, letter in LETTERS.items()}
MOVE_COLOURS = {  # all take ivory lettering
    Action.HIT: (22, 118, 70),
    Action.STAND: (178, 46, 52),
    Action.DOUBLE: (28, 98, 178),
    Action.SPLIT: (116, 70, 182),
    Action.SURRENDER: (150, 86, 16),
    Action.INSURE: (14, 110, 122),
    Action.DECLINE: (84, 92, 104),
}


def move_plate(sheet: Sheet, box: Box, control: Control, action: Action, ringed: bool = False) -> Colour:
    """A move's button without its caption. Returns the colour for whatever is written on it."""
    sheet.stamp(_draw_plate, box, MOVE_COLOURS[action], not control.refusal, ringed)
    sheet.add(control, box)
    return theme.FAINT if control.refusal else theme.IVORY


def move_button(sheet: Sheet, box: Box, control: Control, action: Action, ringed: bool = False) -> None:
    widgets.button_face(sheet, box, control, control.label, move_plate(sheet, box, control, action, ringed), action)


def _draw_plate(sheet: Sheet, box: Box, colour: Colour, enabled: bool, ringed: bool) -> None:
    if not enabled:
        sheet.panel(box, mixed(theme.INK, colour, 0.12), mixed(theme.RAISED, colour, 0.25))
        return
    sheet.panel(box, mixed(colour, (0, 0, 0), 0.42))
    sheet.panel(box._replace(h=box.h - 3), colour, mixed(colour, (255, 255, 255), 0.22))
    if ringed:
        sheet.panel(box.inset(-2), theme.CLEAR, theme.GOLD, theme.RADIUS + 2, 3)
