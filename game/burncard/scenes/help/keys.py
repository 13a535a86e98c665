"""The list of keys."""

from functools import partial

from burncard.engine.moves import Action
from burncard.presentation.words import LETTERS
from burncard.scenes.kit.page import Page
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Sheet

KEYS = {
    "Playing a hand": {
        **{move.capitalize(): letter for move, letter in LETTERS.items() if move is not Action.DECLINE},
        "Decline insurance": LETTERS[Action.DECLINE],
        "Deal, or go on": "Enter Space",
    },
    "Betting": {
        "Choose a box": "1 2 3",
        "Add a chip, small to large": "Z X C V",
        "Take back a chip": "Backspace",
        "Clear the bets": "Delete",
        "Repeat the last bets": "B",
    },
    "At the tables": {
        "Ask the coach": "A",
        "Strategy chart": "G",
        "Count and unseen cards": "K",
        "Review shoe, or see result": "E",
        "Solitaire: undo": "U",
        "Solitaire: look at a pile": "B W",
        "Say the table again": "T",
        "This list": "?",
    },
    "Everywhere": {
        "Move the focus": "Tab Arrows",
        "Press a button": "Enter Space",
        "Scroll": "PageUp PageDown",
        "Go to the top or the end": "Home End",
        "Menu, or back": "Escape",
        "Full screen": "Alt+Enter",
    },
}
_LINE = 32


class KeysScene(Page):
    title = "Keys"
    read_aloud = True

    def fill(self, form: Form) -> None:
        for heading, keys in KEYS.items():
            form.heading(heading)
            form.custom(_LINE * len(keys) + 8, partial(_draw_group, form.sheet, keys))


def _draw_group(sheet: Sheet, keys: dict[str, str], box: Box) -> None:
    sheet.panel(box, theme.RAISED)
    for index, (line, (action, names)) in enumerate(zip(box.inset(14, 4).rows(len(keys)), keys.items(), strict=True)):
        if index:
            sheet.panel(line._replace(h=1), theme.PANEL, None, 0)
        for name in reversed(names.split()):
            cap, line = line.cut_right(max(24, widgets.keycap_width(sheet, name) + 4), 5)
            cap = cap.inset(0, line.h / 8)
            sheet.panel(cap, theme.INK, theme.EDGE, 6)
            sheet.text(name, cap, theme.SMALL_BOLD.coloured(theme.GOLD), spoken=False)
        sheet.text(action, line, theme.BODY, Align.LEFT, spoken=False)
        sheet.spoken.append(f"{action}: {', '.join(names.replace('?', 'question-mark').split())}")
