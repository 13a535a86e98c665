"""Judging the discard tray: its picture, the same in words, and the working of a true count."""

import math

from burncard.engine.cards import DECK
from burncard.presentation.words import counted
from burncard.presentation.worth import signed
from burncard.scenes.kit.tray import draw_tray
from burncard.training.drills.true_count import TrueCountQuestion, eye_step
from burncard.ui import theme
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Sheet

DIVIDE = "Divide the count by the decks left, and round down."
_QUARTERS = ("", "a quarter", "a half", "three quarters")
_SCALE_WIDTH = 30
_CAPTION = 22


def tray_amount(discards: int, decks: int) -> str:
    """Just as exact as an eye is expected to be, so a listener has the same sum to do."""
    step = eye_step(decks)
    whole, quarters = divmod(round(4 * step * round(discards / len(DECK) / step)), 4)
    if whole:
        return f"about {whole} and {_QUARTERS[quarters]} decks" if quarters else f"about {counted(whole, 'deck')}"
    if quarters:
        return "about half a deck" if quarters == 2 else f"about {_QUARTERS[quarters]} of a deck"
    return "a few cards" if discards else "nothing"


def tray_sentence(discards: int, decks: int) -> str:
    held = tray_amount(discards, decks)
    return f"The shoe began with {counted(decks, 'deck')}, and the tray of cards dealt holds {held}."


def working(question: TrueCountQuestion) -> str:
    down = math.floor(question.exact)
    near = [f" By eye, {signed(count)} will do too." for count in question.accepted if count != down]
    return (
        f"{signed(question.running)} divided by {question.decks_left:.2f} decks left is "
        f"{signed(question.exact, 1)}, which rounds down to {signed(down)}.{''.join(near)}"
    )


def draw_discards(sheet: Sheet, box: Box, discards: int, decks: int, running: str = "", marked: bool = False) -> None:
    """As large as the box allows, beside the running count if there is one. It says nothing aloud."""
    box = box.cut_bottom(_CAPTION)[1]
    height = min(box.h - 4, 440)
    width = min(height * 0.62, (box.w - _SCALE_WIDTH) * 0.46, 240)
    group = Box.around(box.centre, min(box.w, width + _SCALE_WIDTH + (220 if running else 120)), min(height, width * 2))
    tray, words = group.cut_left(width, _SCALE_WIDTH)
    edges = draw_tray(sheet, tray, discards, decks)
    label = Box(max(box.x, tray.cx - 45), tray.bottom + 2, 90, _CAPTION - 2)
    sheet.text("Cards dealt", label, theme.SMALL_BOLD.coloured(theme.FELT_GOLD), spoken=False)
    _draw_scale(sheet, Box(tray.right + 2, edges.y, _SCALE_WIDTH - 2, edges.h), decks, marked)

    note = f"{counted(decks, 'deck')} in all"
    if running:
        big = theme.DISPLAY.sized(min(76, words.w * 0.4, box.h * 0.3)).coloured(theme.IVORY)
        heights = [24, big.size * 1.3, sheet.paragraph_height(note, words.w, theme.NOTE)]
        caption, number, words = Box.around(words.centre, words.w, sum(heights)).rows(heights)
        name = "Running count" if words.w > 100 else "Count"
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
