"""A few lines of a stop's chart, as a picture for its lesson."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from burncard.engine.cards import DECK, RANKS
from burncard.engine.legality import PLAYS, moves_on
from burncard.engine.moves import Action
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.presentation.chart_rows import COLUMNS
from burncard.presentation.tour.stop import Stop
from burncard.presentation.words import LETTERS
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.strategy.chart import UP_CARDS, chart_for
from burncard.training.tour.hands import HandsTest
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Sheet

_LINE = 30
_LABEL = 52


def moves_against(rules: Rules, hand: str, taught: Sequence[Action] = PLAYS) -> list[Action]:
    """The chart's move for a hand such as "T6", against each up card."""
    chart, cards = finish(chart_for(rules)), [DECK[RANKS.index(rank)] for rank in hand]
    values = tuple(card.value for card in cards)
    return [
        chart.action(cards, DECK[up - 1], [move for move in moves_on(rules, values, up) if move in taught])
        for up in UP_CARDS
    ]


def add_chart_lines(form: Form, stop: Stop, rows: Sequence[tuple[str, str]]) -> None:
    form.custom(_LINE * len(rows) + 58, partial(_draw, form.sheet, stop, rows))


def _draw(sheet: Sheet, stop: Stop, rows: Sequence[tuple[str, str]], box: Box) -> None:
    sheet.panel(box, theme.PANEL, theme.EDGE)
    small = theme.SMALL.sized(theme.SMALLEST_TEXT / sheet.text_scale)
    top, box = box.inset(8).cut_top(18)
    ranks, box = box.cut_top(22, 2)
    you, ranks = ranks.cut_left(_LABEL)
    sheet.text("You", you, small, spoken=False)
    for cell, rank in zip(ranks.columns(len(COLUMNS)), COLUMNS, strict=True):
        sheet.text(rank, cell, theme.SMALL_BOLD.sized(small.size), spoken=False)
    lettered: set[Action] = set()
    for line, (label, hand) in zip(box.rows(len(rows)), rows, strict=True):
        name, line = line.cut_left(_LABEL)
        sheet.text(label, name, theme.SMALL_BOLD.sized(15 / sheet.text_scale), spoken=False)
        moves = moves_against(stop.rules, hand, stop.test.moves if isinstance(stop.test, HandsTest) else PLAYS)
        lettered |= _draw_moves(sheet, line, label, moves)
        before = moves_against(stop.differs_from, hand) if stop.differs_from else moves
        for cell, move, was in zip(line.columns(len(moves)), moves, before, strict=True):
            if move is not was:
                sheet.panel(cell.inset(5, 4).cut_bottom(2)[0], theme.IVORY, None, 1)
    key = ", ".join(f"{LETTERS[move]} {move}" for move in PLAYS if move in lettered)
    sheet.text("Dealer shows", top.cut_left(_LABEL + 6)[1], small, Align.LEFT, spoken=False)
    sheet.text(key, top.cut_left(_LABEL + 86)[1], small, Align.RIGHT, spoken=False)


def _draw_moves(sheet: Sheet, line: Box, label: str, moves: Sequence[Action]) -> set[Action]:
    """A bar for each run of one move. Returns the moves that had room for only their letter."""
    start, step, lettered, clauses = 0, line.w / len(moves), set(), []
    for move, run in groupby(moves):
        length = len(list(run))
        bar = Box(line.x + start * step, line.y, length * step, line.h).inset(1)
        style, name = theme.SMALL_BOLD.sized(14 / sheet.text_scale), move.capitalize()
        if sheet.measure(name, style) > bar.w - 4:
            name = LETTERS[move]
            lettered.add(move)
        sheet.panel(bar, MOVE_COLOURS[move], None, 6)
        sheet.text(name, bar, style, spoken=False)
        ends = ["ace" if UP_CARDS[at] == 1 else COLUMNS[at] for at in sorted({start, start + length - 1})]
        clauses.append(f"{move} against {' to '.join(ends)}")
        start += length
    sheet.spoken.append(f"{label}: {', '.join(clauses)}.")
    return lettered
