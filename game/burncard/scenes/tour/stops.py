"""One of the tour's stops: its lesson, and the way from there to its test."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from burncard.engine.cards import DECK, RANKS
from burncard.engine.moves import PLAYS, Action, moves_on
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.locale import _
from burncard.presentation.chart_rows import COLUMNS
from burncard.presentation.lessons import SLIDES, lesson_of
from burncard.presentation.method_words import index_line, move_verb
from burncard.presentation.training_words import part_of, tray_sentence
from burncard.presentation.words import LETTERS, action_name, rank_name
from burncard.scenes.kit.base import Confirm, Notice, Page, Scene, Shell
from burncard.scenes.kit.illustrations import decor_of, fan, picture
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.scenes.kit.tray import draw_discards
from burncard.scenes.routes import Route
from burncard.scenes.tour.results import StopResult
from burncard.scenes.tour.tables import CountTable, HandsTable
from burncard.scenes.train.hand_view import HandView
from burncard.scenes.train.views import NumberView, Practice
from burncard.strategy.chart import UP_CARDS, chart_for
from burncard.training.flash_cards import IndexCards
from burncard.training.sitting import Sitting
from burncard.training.tour import STOPS, CountRounds, PlayHands, Stop
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Look, default_button

_TITLE = theme.TITLE.coloured(theme.GOLD)
_CHART_LINE = 30
_CHART_LABEL = 52
_DOT = 9  # for each slide, in the title bar
_NUMBER = 26  # the badge of a point in a list
_AROUND_PICTURE = 330  # the bars, the words and a chart's heading


def stop_scene(shell: Shell, stop: Stop) -> Scene:
    """What a press on a stop opens: any test under way there, else its lesson."""
    if shell.player.tour.attempt(stop.name):
        return exam_scene(shell, stop)
    if shell.player.tour.is_open(stop):
        return LessonScene(shell, stop)
    earlier = _(lesson_of(STOPS[STOPS.index(stop) - 1]).title)
    text = _("A star at “{stop}” opens this stop. If you know it already, go straight to its test.")
    later = Button(Control("cancel", _("Not now")))
    test = default_button("test", _("Take the test"), lambda: shell.push(exam_scene(shell, stop)))
    notice = Notice(shell, _(lesson_of(stop).title), text.format(stop=earlier), later, test)
    notice.closes_on_outside_tap = True
    return notice


def exam_scene(shell: Shell, stop: Stop) -> Scene:
    """A stop's test, in the view that suits its exercise."""
    if stop.test is None:
        briefing: Scene = Route.REHEARSAL(shell)
        return briefing
    sitting = Sitting(stop.test, shell.player.tour, stop.name, stop.length)

    def reread() -> None:
        shell.push(LessonScene(shell, stop, over_test=True))

    def start_again() -> None:
        text = _("This test goes back to its first question, with new cards. Stars that you have earned stay.")
        shell.push(Confirm(shell, _("Start again?"), text, _("Start again"), partial(shell.player.tour.abandon, stop)))

    def buttons() -> list[Button]:
        refusal = _("You have not begun it yet.")
        if sitting.marks:
            refusal = _("This test is over.") if sitting.finished else ""
        return [
            Button(Control("lesson", _("See the lesson"), reread, ("l",)), icon="help"),
            Button(Control("restart", _("Start this test again"), start_again, (), refusal), icon="restart"),
        ]

    title, decor = _(lesson_of(stop).title), decor_of(stop)
    practice = Practice(title, sitting, buttons, decor, lambda: shell.push(StopResult(shell, stop, sitting)), reread)
    if isinstance(stop.test, PlayHands | CountRounds):
        table = HandsTable if isinstance(stop.test, PlayHands) else CountTable
        return table(shell, practice._replace(title=_("Test: {title}").format(title=title)))
    return HandView(shell, practice) if isinstance(stop.test, IndexCards) else NumberView(shell, practice)


class LessonScene(Page):
    read_aloud = True
    speaks_changes = False

    def __init__(self, shell: Shell, stop: Stop, over_test: bool = False) -> None:
        """A lesson that is opened `over_test` goes back there. Any other gives way to its test."""
        super().__init__(shell)
        self.stop, self.lesson, self._over_test = stop, lesson_of(stop), over_test
        self.title, self._slides, self.place = _(self.lesson.title), SLIDES[stop.name], 0

    def build_body(self, sheet: Sheet, body: Box) -> None:
        sheet.question, count = self.place, len(self._slides)
        for place, cell in enumerate(self.beside_title(count * (_DOT + 6)).columns(count)):
            colour = theme.GOLD if place <= self.place else theme.EDGE
            sheet.panel(Box.around(cell.centre, _DOT, _DOT), colour, None, _DOT / 2)
        super().build_body(sheet, body)

    def fill(self, form: Form) -> None:
        sheet, slide = form.sheet, self._slides[self.place]
        title, points = _(slide.title), [*map(_, slide.points), *(f"{index_line(each)}." for each in slide.indices)]
        if slide.hands:
            groups = [fan(_(caption), cards, 0.56) for caption, cards in slide.hands]
            words_height = _AROUND_PICTURE + 30 * (len(slide.rows) + len(points))
            spare = sheet.box.h if sheet.shape is Shape.SHORT else sheet.box.h - words_height
            widest = max(48, min(130, spare / 3.2, form.width / (2.3 * len(groups))))
            picture(form, groups, self.lesson.felt, widest, self.lesson.back)
        if slide.tray:
            height = max(130, min(300, sheet.box.h - _AROUND_PICTURE - 44 * len(points)))
            form.custom(height, partial(self._draw_tray, sheet, *slide.tray))
        height = sheet.paragraph_height(title, form.width, _TITLE) + 4
        form.custom(height, partial(self._draw_title, sheet, title), keep_with_next=True)
        form.paragraph(_(slide.text), theme.BODY.sized(18 if sheet.shape is Shape.WIDE else 16))
        if slide.rows:
            form.custom(_CHART_LINE * len(slide.rows) + 58, partial(_draw_chart_lines, sheet, self.stop, slide.rows))
        for number, point in enumerate(points, 1):
            height = sheet.paragraph_height(point, form.width - _NUMBER - 34) + 18
            form.custom(height, partial(_draw_point, sheet, number, point))

    def _draw_tray(self, sheet: Sheet, discards: int, running: str, box: Box) -> None:
        sheet.panel(box, self.lesson.felt)
        draw_discards(sheet, box.inset(14, 6), discards, self.stop.rules.decks, running, marked=True)
        sheet.spoken.append(_("Picture: {tray}").format(tray=tray_sentence(discards, self.stop.rules.decks)))

    def _draw_title(self, sheet: Sheet, title: str, box: Box) -> None:
        sheet.paragraph(title, box, _TITLE, spoken=False)
        sheet.spoken.append(f"{part_of(self.place + 1, len(self._slides))}: {title}.")

    def footer(self) -> Sequence[Button]:
        test = self.leave if self._over_test else lambda: self.shell.replace(exam_scene(self.shell, self.stop))
        if self.place + 1 < len(self._slides):
            onward = Control("next", _("Next"), partial(self._turn, 1), ("enter",))
        else:
            onward = Control("test", _("Back to the test") if self._over_test else _("Take the test"), test, ("enter",))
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
    sheet.panel(box, theme.PANEL, theme.EDGE)
    small = theme.SMALL.sized(theme.SMALLEST_TEXT / sheet.text_scale)
    top, box = box.inset(8).cut_top(18)
    ranks, box = box.cut_top(22, 2)
    you, ranks = ranks.cut_left(_CHART_LABEL)
    sheet.text(_("You"), you, small, spoken=False)
    for cell, rank in zip(ranks.columns(len(COLUMNS)), COLUMNS, strict=True):
        sheet.text(rank, cell, theme.SMALL_BOLD.sized(small.size), spoken=False)
    lettered: set[Action] = set()
    for line, (label, hand) in zip(box.rows(len(rows)), rows, strict=True):
        name, line = line.cut_left(_CHART_LABEL)
        sheet.text(label, name, theme.SMALL_BOLD.sized(15 / sheet.text_scale), spoken=False)
        moves = _moves_against(stop.rules, hand, stop.test.moves if isinstance(stop.test, PlayHands) else PLAYS)
        lettered |= _draw_moves(sheet, line, label, moves)
        before = _moves_against(stop.differs_from, hand) if stop.differs_from else moves
        for cell, move, was in zip(line.columns(len(moves)), moves, before, strict=True):
            if move is not was:
                sheet.panel(cell.inset(5, 4).cut_bottom(2)[0], theme.IVORY, None, 1)
    key = ", ".join(f"{LETTERS[move]} {move_verb(move)}" for move in PLAYS if move in lettered)
    shows = _("Dealer shows")
    left, right = top.cut_left(_CHART_LABEL + 6)[1].cut_left(sheet.measure(shows, small), 8)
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
