"""The strategy chart for one set of rules: its screen, and its coloured rows and key."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from burncard.counting.indices import IndexSet
from burncard.counting.method import Method, Plays
from burncard.engine.moves import Decision
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import Job
from burncard.locale import N_, NC_, _
from burncard.planning.plan import BetPlan
from burncard.presentation.card import PrintedBets, PrintedCard
from burncard.presentation.chart_rows import COLUMNS, PARTS, ChartRow, codes_in, differing_columns, legend_for, rows_of
from burncard.presentation.method_words import insurance_rule, move_verb
from burncard.presentation.plan_words import outlook_text
from burncard.presentation.rule_words import edge_words, rules_name
from burncard.presentation.saves import table_name
from burncard.presentation.words import LETTERS, hand_summary, sentences, signed
from burncard.profile.planner import Planner, Sharpening
from burncard.scenes.kit.base import Screen, Shell
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.strategy.advice import Standard
from burncard.strategy.chart import StrategyChart, chart_for
from burncard.ui import theme, widgets
from burncard.ui.geometry import GAP, TARGET, Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button

_SIDE_BY_SIDE = 790  # the least width for all three tables
_TALLEST_ROW = 41
_LABEL_SHARE = 1.55
_SWATCH = 26
_AN_INDEX = "+4"
_FILLS = {letter: MOVE_COLOURS[move] for move, letter in LETTERS.items()}
_TABS = {"hard": NC_("kind of hand", "Hard"), "soft": NC_("kind of hand", "Soft"), "pair": N_("Pairs")}


class ChartScene(Screen):
    title = N_("Strategy chart")
    introduction = N_("Find your hand, then the dealer’s card.")

    def __init__(
        self,
        shell: Shell,
        rules: Rules,
        decision: Decision | None = None,
        counted: bool | None = None,
        count: int | None = None,
        method: Method | None = None,
    ) -> None:
        """`counted` shows the player's indices; by default, if they are judged by them. `count` overrides the real.

        The own cells of `method` are shown. Without one they come and go with the indices, as they do for the coach.
        """
        super().__init__(shell)
        self.rules, self.decision = rules, decision
        self._count = count
        self.chart: StrategyChart | None = None
        self.indices: IndexSet | None = None
        self.marked: tuple[str, int, int] | None = None  # part, row and column
        self.part = "hard"
        self._rows: dict[str, list[ChartRow]] = {}
        self._own: dict[ChartRow, list[int]] = {}  # the columns that differ from the table's chart
        by_count = self.player.settings.standard is Standard.COUNT if counted is None else counted
        method = method or (self.player.method if by_count else Method())
        if counted:  # indices that are asked for by name show even to a player who keeps to the chart for now
            method = replace(method, play=Plays.INDICES)
        self._shows_indices = by_count and method.play is Plays.INDICES
        self.show_method(method)

    def show_method(self, method: Method) -> None:
        self.method = method
        self.tasks.start("chart", self._work_out())

    def _work_out(self) -> Job[None]:
        if self._shows_indices:
            self.indices = yield from self.method.indices(self.rules)
        self.tables_chart = yield from chart_for(self.rules)
        self.chart = chart = yield from self.method.chart(self.rules)
        self._rows = {part: rows_of(chart, part, self.indices) for part in PARTS}
        rows = [row for part in PARTS for row in self._rows[part]] if self.method.cells else []
        self._own = {row: differing_columns(row, self.tables_chart) for row in rows}
        if (decision := self.decision) and not decision.about_insurance:
            self.marked = chart.cell(decision.cards, decision.up, decision.legal)
            self.part = self.marked[0]
        self.announce(f"{self._headline(chart)} {self._edge(chart)}")

    def _headline(self, chart: StrategyChart) -> str:
        decision = self.decision
        if decision is None:
            return _(self.introduction)
        hand = hand_summary(decision.cards, decision.up)
        if self.indices:
            count = self.method.count(decision.unseen, self.rules.decks) if self._count is None else self._count
            move = self.indices.action(chart, decision.cards, decision.up, decision.legal, count)
            return _("{hand} at {count}: {move}.").format(hand=hand, count=signed(count), move=move_verb(move))
        if decision.about_insurance:
            return _("The chart never takes insurance.")
        move = chart.action(decision.cards, decision.up, decision.legal)
        return _("{hand}: {move}.").format(hand=hand, move=move_verb(move))

    def _edge(self, chart: StrategyChart) -> str:
        name = rules_name(self.rules, GameKind.SOLITAIRE)  # which, like the chart, ignores penetration
        table = _("{table} rules, with early surrender.") if self.rules.early_surrender else _("{table} rules.")
        own = _("A dot marks a cell of your own.") if any(self._own.values()) else ""
        if self.indices:
            yours = _("Your {system} indices.").format(system=self.method.system.name)
            return sentences(table.format(table=name), yours, insurance_rule(self.indices), own)
        edge = _("{edge} by this chart.").format(edge=edge_words(chart.chart_house_edge_percent))
        return sentences(table.format(table=name), own or edge)

    def build_body(self, sheet: Sheet, body: Box) -> None:
        sheet.keys["g"] = self.leave
        if self.chart is None:
            draw_working(sheet, body, self.tasks.progress("chart"), self._shows_indices)
            return
        widgets.icon_button(sheet, self.beside_title(), *self.corner_button(self.chart))
        if sheet.shape is Shape.TALL:
            body = body.narrowed(600)
            height = sheet.paragraph_height(self._edge(self.chart), body.w, theme.SMALL)
            summary, body = body.cut_top(sheet.line_height(theme.LABEL) + height, GAP)
            self._summary(sheet, self.chart, summary, Align.CENTRE)
            tabs, body = body.cut_bottom(TARGET, GAP)
            self._tabs(sheet, tabs)
            parts = [self.part]
        else:
            summary = self.beside_title(self.title_room.w - sheet.measure(self.heading, theme.TITLE) - 16)
            self._summary(sheet, self.chart, summary, Align.RIGHT)
            if body.w < _SIDE_BY_SIDE or ((self.indices or self.rules.charlie) and sheet.shape is Shape.SHORT):
                side, body = body.cut_right(190, GAP)
                tabs, side = side.cut_top(TARGET, GAP)
                self._tabs(sheet, tabs)
                legend = self._legend(sheet, side.w, [self.part])
                legend.draw(side.cut_top(legend.height)[0], Align.LEFT)
                self._table(sheet, body, self.part)
                return
            parts = list(PARTS)
        legend = self._legend(sheet, body.w, parts)
        most = (max(map(len, self._rows.values())) + 2) * _TALLEST_ROW + GAP + legend.height
        key, body = Box.around(body.centre, body.w, min(body.h, most)).cut_bottom(legend.height, GAP)
        legend.draw(key)
        for place, part in zip(body.columns(len(parts), 12 if sheet.shape is Shape.WIDE else 6), parts, strict=True):
            self._table(sheet, place, part)

    def _legend(self, sheet: Sheet, width: float, parts: list[str]) -> "Legend":
        """The key to the tables on show."""
        rows = [row for part in parts for row in self._rows[part]]
        return Legend(sheet, width, codes_in(rows), any(cell.lines for row in rows for cell in row.counted))

    def corner_button(self, chart: StrategyChart) -> tuple[Control, str]:
        """The control beside the title, and its icon."""
        save = partial(self._save_card, chart)
        return Control("card", _("Save this chart as a card to print"), save, ("c",)), "export"

    def _save_card(self, chart: StrategyChart) -> None:
        name, own = table_name(self.player, self.rules), any(self._own.values())
        card = PrintedCard(name, self.rules, chart, self.indices, self.method.system, self._bets(), own)
        self.shell.host.export(card.file_name, card.page())

    def _bets(self) -> PrintedBets | None:
        planner = Planner.at(self.player, self.rules)
        if not planner.settled:
            return None
        figures, outlook = Sharpening(planner, self.shell.host.simulate).figures, ""
        if figures:
            plan = BetPlan(figures, planner.method.bets, planner.unit)
            outlook = outlook_text(plan, planner.choices.rounds_an_hour, planner.bankroll)
        return PrintedBets(planner.method, planner.unit, outlook)

    def _summary(self, sheet: Sheet, chart: StrategyChart, box: Box, align: Align) -> None:
        top, below = box.cut_top(sheet.line_height(theme.LABEL))
        style = theme.LABEL.coloured(theme.GOLD) if self.decision else theme.BODY
        sheet.text(self._headline(chart), top, style, align)
        draw = sheet.paragraph if align is Align.CENTRE else sheet.text
        draw(self._edge(chart), below, theme.SMALL, align)

    def _tabs(self, sheet: Sheet, box: Box) -> None:
        for number, (cell, part) in enumerate(zip(box.columns(len(PARTS), 6), PARTS, strict=True), 1):
            show = partial(setattr, self, "part", part)
            control = Control(part, _(PARTS[part]), show, (str(number),), selected=part == self.part)
            Button(control, caption=_(_TABS[part])).draw(sheet, cell)

    def press_row(self, row: ChartRow) -> None:
        self.shell.tell(row.sentence)

    def _table(self, sheet: Sheet, box: Box, part: str) -> None:
        rows, short = self._rows[part], sheet.shape is Shape.SHORT
        sheet.panel(box, theme.PANEL, theme.RAISED)
        title, box = box.inset(5 if short else 9).cut_top(20 if short else 26)
        sheet.text(_(PARTS[part]), title.inset(5, 0), theme.HEADING, Align.LEFT, spoken=False)
        sheet.text(_("Dealer shows"), title.inset(5, 0), theme.SMALL, Align.RIGHT, spoken=False)
        heads, box = box.cut_top(20 if short else 28)
        key, column = self.marked[1:] if self.marked and self.marked[0] == part else (None, None)
        draw_heads(sheet, heads, column)
        places = list(zip(box.rows(len(rows)), rows, strict=True))
        for place, row in places:
            here, name = key in row.keys, f"{part}-{row.keys[0]}"
            label = sentences(_("Your hand."), row.sentence) if here else row.sentence
            sheet.add(Control(name, label, partial(self.press_row, row), dense=True), place, 4)
            if here or not sheet.first_focus:
                sheet.first_focus = name
        for place, row in sorted(places, key=lambda placed: key in placed[1].keys):
            draw_row(sheet, place, row, column if key in row.keys else None)
            for cell in (_cells(place)[1 + own] for own in self._own.get(row, ())):
                sheet.panel(Box(cell.right - 7.5, cell.y + 2.5, 5, 5), theme.IVORY, None, 2.5)


def draw_working(sheet: Sheet, box: Box, progress: float, indices: bool = False) -> None:
    """Say that the chart, or the indices that need it, are being worked out, over a bar of progress."""
    words, bar = Box.around(box.centre, min(box.w - 24, 320), 44).cut_top(30, 6)
    text = _("Working out the indices for these rules") if indices else _("Working out the chart for these rules")
    sheet.text(text, words, theme.BODY)
    widgets.progress_bar(sheet, bar, progress)


def draw_head(sheet: Sheet, box: Box, text: str, marked: bool) -> None:
    if marked:
        sheet.panel(Box.around(box.centre, box.w - 3, min(box.h - 2, 24)), theme.IVORY, None, 6)
    style = _lettering(sheet, box._replace(w=min(box.w, 27), h=27))
    sheet.text(text, box, style.coloured(theme.INK if marked else theme.IVORY), spoken=False)


def draw_heads(sheet: Sheet, box: Box, marked: int | None = None) -> None:
    """The dealer's cards, over the columns."""
    for column, (cell, text) in enumerate(zip(_cells(box)[1:], COLUMNS, strict=True)):
        draw_head(sheet, cell, text, column == marked)


def draw_row(sheet: Sheet, box: Box, row: ChartRow, marked: int | None = None) -> None:
    """A marked cell stands proud of its neighbours, so its row must be drawn after the others."""
    label, *cells = _cells(box)
    draw_head(sheet, label, row.label, marked is not None)
    for column in sorted(range(len(cells)), key=lambda column: column == marked):
        cell = cells[column] if column == marked else cells[column].inset(0.75)
        draw_cell(sheet, cell, row.codes[column], row.counted[column].lines, column == marked)


def draw_cell(sheet: Sheet, box: Box, code: str, lines: Sequence[str] = (), marked: bool = False) -> None:
    """A cell with the `lines` of an index has no move's colour, since its move depends on the count."""
    if marked:
        sheet.panel(box.inset(-4), theme.IVORY, theme.INK, 8, 2.5)
    else:
        sheet.panel(box, theme.INK if lines else _FILLS[code[0]], theme.EDGE if lines else None, 4)
    ink = theme.INK if marked else theme.IVORY
    if lines:
        _write_counted(sheet, box, lines, theme.INK if marked else theme.GOLD, ink)
    else:
        sheet.text(code, box, _lettering(sheet, box).coloured(ink), spoken=False)


def _write_counted(sheet: Sheet, box: Box, lines: Sequence[str], indexed: theme.Colour, plain: theme.Colour) -> None:
    style = theme.SMALL_BOLD.sized(theme.SMALLEST_TEXT / sheet.text_scale)
    lines = [line if sheet.measure(line, style) <= box.w else line.replace("+", "") for line in lines]
    widths = [sheet.measure(line, style) + 3 for line in lines]
    if box.h < 2 * theme.SMALLEST_TEXT and sum(widths) <= box.w:
        places = box.narrowed(sum(widths)).columns(widths)
    else:
        places = Box.around(box.centre, box.w, max(10.5 * len(lines), min(box.h - 2, 30))).rows(len(lines))
    for place, line in zip(places, lines, strict=True):
        sheet.text(line, place.inset(-3, 0), style.coloured(indexed if line[-1].isdigit() else plain), spoken=False)


class Legend:
    """What these codes mean, on as many lines as the width calls for."""

    def __init__(self, sheet: Sheet, width: float, codes: set[str], indices: bool = False) -> None:
        self._words = legend_for(codes)
        if indices:
            self._words[_AN_INDEX] = _("From this count up")
        self._sheet = sheet
        self._style = theme.SMALL.coloured(theme.IVORY).sized(theme.SMALLEST_TEXT / sheet.text_scale)
        self._lines: list[list[tuple[str, float]]] = [[]]
        for code, words in self._words.items():
            wanted = min(width, _SWATCH + 6 + sheet.measure(words, self._style)) + 14
            if self._lines[-1] and sum(each for _, each in self._lines[-1]) + wanted - 14 > width:
                self._lines.append([])
            self._lines[-1].append((code, wanted))
        self.height = 24.0 * len(self._lines)

    def draw(self, box: Box, align: Align = Align.CENTRE) -> None:
        for place, line in zip(box.rows(len(self._lines)), self._lines, strict=True):
            x = place.x + (place.w + 14 - sum(width for _, width in line)) * align.value
            for code, width in line:
                swatch, words = Box(x, place.cy - 10, width - 12, 20).cut_left(_SWATCH, 6)
                draw_cell(self._sheet, swatch, code, [code] if code == _AN_INDEX else ())
                self._sheet.text(self._words[code], words, self._style, Align.LEFT, spoken=False)
                x += width


def _cells(box: Box) -> list[Box]:
    return box.columns([_LABEL_SHARE, *[1.0] * len(COLUMNS)])


def _lettering(sheet: Sheet, box: Box) -> theme.Type:
    """Sized by the cell, so that “Dh” and “H” match."""
    size = max(theme.SMALLEST_TEXT, min(box.w * 0.55, box.h * 0.62, 17))
    return theme.SMALL_BOLD.sized(size / sheet.text_scale)
