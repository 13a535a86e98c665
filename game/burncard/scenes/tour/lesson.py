"""A stop's lesson, one picture at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from burncard.engine.cards import DECK, RANKS
from burncard.engine.moves import PLAYS, Action, moves_on
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.locale import _
from burncard.presentation.chart_rows import COLUMNS
from burncard.presentation.lessons import lesson_of
from burncard.presentation.method_words import index_line, move_verb
from burncard.presentation.training_words import part_of, tray_sentence
from burncard.presentation.words import LETTERS, action_name, rank_name
from burncard.scenes.kit.base import Page, Shell
from burncard.scenes.kit.illustrations import fan, picture
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.scenes.train.number_view import draw_discards
from burncard.strategy.chart import UP_CARDS, chart_for
from burncard.training.tables import PlayHands
from burncard.training.tour import Stop
from burncard.ui import theme, widgets
from burncard.ui.sheet import GAP, Align, Box, Control, Shape, Sheet
from burncard.ui.widgets import Button, Form, Look

_TITLE = theme.TITLE.coloured(theme.GOLD)
_LINE = 30
_LABEL = 52
_DOT = 9
_NUMBER = 26
_AROUND_PICTURE = 330  # the bars, the words and a chart's heading


class LessonScene(Page):
    read_aloud = True
    speaks_changes = False

    def __init__(self, shell: Shell, stop: Stop, take_test: Callable[[], object] | None) -> None:
        """With no `take_test`, it has been opened from the test and goes back there."""
        super().__init__(shell)
        self.stop, self.lesson, self._take_test = stop, lesson_of(stop), take_test
        self.title, self.place = _(self.lesson.title), 0

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        sheet.question, count = self.place, len(self.lesson.slides)
        dots, bar = bar.cut_right(count * (_DOT + 6), GAP)
        for place, cell in enumerate(dots.columns(count)):
            colour = theme.GOLD if place <= self.place else theme.EDGE
            sheet.panel(Box.around(cell.centre, _DOT, _DOT), colour, None, _DOT / 2)
        return super().build_body(sheet, body, bar)

    def fill(self, form: Form) -> None:
        sheet, slide = form.sheet, self.lesson.slides[self.place]
        title, points = _(slide.title), [*map(_, slide.points), *(f"{index_line(each)}." for each in slide.indices)]
        if slide.hands:
            groups = [fan(_(caption), cards, 0.56) for caption, cards in slide.hands]
            spare = sheet.box.h - (
                0 if sheet.shape is Shape.SHORT else _AROUND_PICTURE + 30 * (len(slide.rows) + len(points))
            )
            widest = max(48, min(130, spare / 3.2, form.width / (2.3 * len(groups))))
            picture(form, groups, self.lesson.felt, widest, self.lesson.back)
        if slide.tray:
            height = max(130, min(300, sheet.box.h - _AROUND_PICTURE - 44 * len(points)))
            form.custom(height, partial(self._draw_tray, sheet, *slide.tray))
        height = sheet.paragraph_height(title, form.width, _TITLE) + 4
        form.custom(height, partial(self._draw_title, sheet, title), keep_with_next=True)
        form.paragraph(_(slide.text), theme.BODY.sized(18 if sheet.shape is Shape.WIDE else 16))
        if slide.rows:
            form.custom(_LINE * len(slide.rows) + 58, partial(_draw_chart_lines, sheet, self.stop, slide.rows))
        for number, point in enumerate(points, 1):
            height = sheet.paragraph_height(point, form.width - _NUMBER - 34) + 18
            form.custom(height, partial(_draw_point, sheet, number, point))

    def _draw_tray(self, sheet: Sheet, discards: int, running: str, box: Box) -> None:
        sheet.panel(box, self.lesson.felt)
        draw_discards(sheet, box.inset(14, 6), discards, self.stop.rules.decks, running, marked=True)
        sheet.spoken.append(_("Picture: {tray}").format(tray=tray_sentence(discards, self.stop.rules.decks)))

    def _draw_title(self, sheet: Sheet, title: str, box: Box) -> None:
        sheet.paragraph(title, box, _TITLE, spoken=False)
        sheet.spoken.append(f"{part_of(self.place + 1, len(self.lesson.slides))}: {title}.")

    def footer(self) -> Sequence[Button]:
        test = self._take_test or self.leave
        if self.place + 1 < len(self.lesson.slides):
            onward = Control("next", _("Next"), partial(self._turn, 1), ("enter",))
        else:
            onward = Control("test", _("Take the test") if self._take_test else _("Back to the test"), test, ("enter",))
        if self.place:
            other = Control("previous", _("Previous"), partial(self._turn, -1))
        else:
            other = Control("skip", _("Skip to the test"), test)
        return [Button(other), Button(onward, Look.PRIMARY)]

    def _turn(self, step: int) -> None:
        self.place += step
        self.scroll.jump(0)


def _draw_point(sheet: Sheet, number: int, text: str, box: Box) -> None:
    sheet.panel(box, theme.RAISED)
    mark, words = box.inset(12, 0).cut_left(_NUMBER, 10)
    widgets.badge(sheet, [str(number)], Box.around(mark.centre, _NUMBER, _NUMBER), theme.GOLD, theme.INK)
    sheet.paragraph(text, words, align=Align.LEFT, spoken=False)
    sheet.spoken.append(f"{number}. {text}")


def _moves_against(rules: Rules, hand: str, taught: Sequence[Action] = PLAYS) -> list[Action]:
    """The chart's move for a hand such as "T6", against each up card."""
    chart, cards = finish(chart_for(rules)), [DECK[RANKS.index(rank)] for rank in hand]
    values = tuple(card.value for card in cards)
    return [
        chart.action(cards, DECK[up - 1], [move for move in moves_on(rules, values, up) if move in taught])
        for up in UP_CARDS
    ]


def _draw_chart_lines(sheet: Sheet, stop: Stop, rows: Sequence[tuple[str, str]], box: Box) -> None:
    earlier = lesson_of(stop).differs_from
    sheet.panel(box, theme.PANEL, theme.EDGE)
    small = theme.SMALL.sized(theme.SMALLEST_TEXT / sheet.text_scale)
    top, box = box.inset(8).cut_top(18)
    ranks, box = box.cut_top(22, 2)
    you, ranks = ranks.cut_left(_LABEL)
    sheet.text(_("You"), you, small, spoken=False)
    for cell, rank in zip(ranks.columns(len(COLUMNS)), COLUMNS, strict=True):
        sheet.text(rank, cell, theme.SMALL_BOLD.sized(small.size), spoken=False)
    lettered: set[Action] = set()
    for line, (label, hand) in zip(box.rows(len(rows)), rows, strict=True):
        name, line = line.cut_left(_LABEL)
        sheet.text(label, name, theme.SMALL_BOLD.sized(15 / sheet.text_scale), spoken=False)
        moves = _moves_against(stop.rules, hand, stop.test.moves if isinstance(stop.test, PlayHands) else PLAYS)
        lettered |= _draw_moves(sheet, line, label, moves)
        before = _moves_against(earlier, hand) if earlier else moves
        for cell, move, was in zip(line.columns(len(moves)), moves, before, strict=True):
            if move is not was:
                sheet.panel(cell.inset(5, 4).cut_bottom(2)[0], theme.IVORY, None, 1)
    key = ", ".join(f"{LETTERS[move]} {move_verb(move)}" for move in PLAYS if move in lettered)
    shows = _("Dealer shows")
    left, right = top.cut_left(_LABEL + 6)[1].cut_left(sheet.measure(shows, small), 8)
    sheet.text(shows, left, small, Align.LEFT, spoken=False)
    sheet.text(key, right, small, Align.RIGHT, spoken=False)


def _draw_moves(sheet: Sheet, line: Box, label: str, moves: Sequence[Action]) -> set[Action]:
    """A bar for each run of one move. Returns the moves that had room for only their letter."""
    start, step, lettered, clauses = 0, line.w / len(moves), set(), []
    for move, run in groupby(moves):
        length = len(list(run))
        bar = Box(line.x + start * step, line.y, length * step, line.h).inset(1)
        style, name = theme.SMALL_BOLD.sized(14 / sheet.text_scale), action_name(move)
        if sheet.measure(name, style) > bar.w - 4:
            name = LETTERS[move]
            lettered.add(move)
        sheet.panel(bar, MOVE_COLOURS[move], None, 6)
        sheet.text(name, bar, style, spoken=False)
        ends = [rank_name("A") if UP_CARDS[at] == 1 else COLUMNS[at] for at in (start, start + length - 1)]
        clause = _("{move} against {first} to {last}") if length > 1 else _("{move} against {first}")
        clauses.append(clause.format(move=move_verb(move), first=ends[0], last=ends[-1]))
        start += length
    sheet.spoken.append(f"{label}: {', '.join(clauses)}.")
    return lettered
