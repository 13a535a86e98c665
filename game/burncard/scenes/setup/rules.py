"""Choosing a table: a preset or one of the player's own, each rule, the limits, other players and the bankroll."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any

from burncard.engine.cards import full_shoe
from burncard.engine.errors import BadInputError
from burncard.engine.money import Chips, amount_text, plural_number
from burncard.engine.moves import MAX_OTHERS
from burncard.engine.rules import PRESETS, RULES, GameKind, HoleCard, Rules, Surrender, Topic
from burncard.jobs import at_once
from burncard.locale import N_, NC_, _, ngettext, number_text, pgettext
from burncard.notation.values import one_line
from burncard.presentation.rule_words import PRESET_NAMES, edge_words, preset_of, rules_line, seating_line, table_line
from burncard.presentation.saves import name_for_rules
from burncard.profile.player import Player
from burncard.profile.settings import MOST_CHIPS, NamedTable
from burncard.profile.tables import LONGEST_NAME
from burncard.scenes.kit.base import Confirm, Page, Scene, Shell
from burncard.scenes.kit.typing import NumberDialog, TextDialog
from burncard.scenes.routes import Route
from burncard.strategy.chart import StrategyChart, chart_for
from burncard.strategy.edge import estimated_edge
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import GAP, TARGET, Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, default_button

_HEADINGS = {Topic.SHOE: N_("Shoe"), Topic.SPLITTING: N_("Splitting"), Topic.INSURANCE: N_("Side bet")}
_AFTER_A_PEEK = {
    Surrender.NONE: N_("Never"),
    Surrender.LATE: NC_("kind of surrender", "Late"),
    Surrender.EXCEPT_ACE: N_("Late, except vs ace"),
}
_WITHOUT_A_PEEK = _AFTER_A_PEEK | {
    Surrender.EXCEPT_ACE: N_("Early, not vs ace"),
    Surrender.ANY: NC_("kind of surrender", "Early"),
}
_USUAL_LIMITS = ((1, 200), (10, 500), (25, 1000), (100, 5000))


def add_rules(form: Form, rules: Rules, choose: Callable[[Rules], object], first: Rules, casino: bool) -> None:
    """Add a row for every rule but the limits. No row's height depends on the choice, so none moves under a finger.

    The numbers of `first`, such as imported ones, stay among the steps, so that they can be stepped back to.
    """
    for topic in (each for each in Topic if each is not Topic.LIMITS):
        if topic in _HEADINGS:
            form.heading(_(_HEADINGS[topic]))
        keys = [key for key, rule in RULES.items() if rule.topic is topic and (casino or not rule.casino_only)]
        for key in sorted(keys, key=lambda key: _order(getattr(rules, key))):
            add_rule(form, key, rules, choose, first)


def add_rule(form: Form, key: str, rules: Rules, choose: Callable[[Rules], object], first: Rules) -> None:
    rule, value, name = RULES[key], getattr(rules, key), key.replace("_", "-")

    def change(chosen: Any) -> None:
        changed = replace(rules, **{key: chosen})
        if changed.early_surrender and not rules.early_surrender and key != "surrender":
            changed = replace(changed, surrender=Surrender.LATE)  # it turns early by choice, not because the peek goes
        choose(changed)

    if isinstance(value, bool):
        form.toggle(name, rule.caption, value, change, _(rule.note))
    elif isinstance(value, StrEnum):
        choices = rule.names
        if isinstance(value, Surrender):
            choices = _AFTER_A_PEEK if rules.hole_card is HoleCard.PEEK else _WITHOUT_A_PEEK
            value = value if value in choices else Surrender.LATE
        form.segments(name, rule.caption, {each: _(words) for each, words in choices.items()}, value, change)
        if rule.note:
            form.remark(_(rule.note), theme.NOTE)
    else:
        tables = {step: replace(rules, **{key: step}) for step in (*rule.names, getattr(first, key))}
        steps = [step for step, table in tables.items() if table.min_bet <= table.max_bet]
        form.numbers(name, rule.caption, steps, value, change, rule.name)


def _order(value: object) -> int:
    """A choice brings its own heading, so it leads its topic; switches come last."""
    return 0 if isinstance(value, StrEnum) else 2 if isinstance(value, bool) else 1


@dataclass
class TableList:
    """A saved table comes whole. A preset keeps the limits and the other players of the table now chosen."""

    scene: Scene
    kind: GameKind
    rules: Rules
    others: int
    pick: Callable[[Rules, int], object]
    edge_of: Callable[[Rules], str]  # in words, or "" if it is not known

    def add_to(self, form: Form) -> None:
        named = self.scene.player.tables.named
        if named:
            form.heading(_("Your tables"))
        for place, table in enumerate(named):
            self._add_named(form, f"table-{place}", table)
        form.heading(_("Presets"))
        form.note(_("The house edge is the share of your bet that the casino wins on average."))
        form.note(_(RULES["hole_card"].note))
        chosen = preset_of(self.rules, self.kind)
        for key, rules in PRESETS.items():
            pick = partial(self.pick, rules.at_limits_of(self.rules), self.others)
            control = Control(f"preset-{key}", _(PRESET_NAMES[key]), pick, selected=key == chosen)
            self._add_row(form, control, rules, rules_line(rules))

    def _add_named(self, form: Form, name: str, table: NamedTable) -> None:
        line, title = rules_line(table.rules), one_line(table.name, LONGEST_NAME)
        chosen = table.rules.plays_like(self.rules)
        if self.kind is GameKind.CASINO:
            line = table_line(table.rules, table.others)
            chosen = (table.rules, table.others) == (self.rules, self.others)
        forget = partial(self.scene.player.tables.forget, table)
        effect = _("“{name}” will leave your list.").format(name=title)
        ask = self.scene.opener(Confirm, _("Delete this table?"), effect, _("Delete"), forget)
        delete = Control(f"{name}-delete", _("Delete {name}").format(name=title), ask)
        control = Control(name, title, partial(self.pick, table.rules, table.others), selected=chosen)
        self._add_row(form, control, table.rules, line, delete)

    def _add_row(self, form: Form, control: Control, rules: Rules, line: str, delete: Control | None = None) -> None:
        """The control's label is the table's name."""
        sheet, edge = form.sheet, self.edge_of(rules)
        width = form.width - 28 - (TARGET + GAP if delete else 0)
        title_style, edge_style = theme.LABEL.sized(16), theme.SMALL_BOLD.coloured(theme.GOLD)
        # Room is kept for the figure, so that no row grows when it arrives.
        edge_width = max(sheet.measure(each, edge_style) for each in (edge, edge_words(0)))
        beside = not delete and sheet.measure(control.label, title_style) + GAP + edge_width <= width
        top, under = sheet.line_height(title_style), 0 if beside else sheet.line_height(edge_style)

        def draw(box: Box) -> None:
            side, box = box.cut_right(TARGET, GAP) if delete else (box, box)
            ink = widgets.plate(sheet, box, replace(control, label=f"{control.label}: {line}. {edge}".strip()))
            title, rest = box.inset(14, 9).cut_top(top)
            figure, rest = (title, rest) if beside else rest.cut_bottom(under)
            sheet.text(control.label, title, title_style.coloured(ink), Align.LEFT, spoken=False)
            sheet.text(edge, figure, edge_style, Align.RIGHT if beside else Align.LEFT, spoken=False)
            sheet.paragraph(line, rest, theme.SMALL, spoken=False)
            if delete:
                widgets.icon_button(sheet, Box.around(side.centre, TARGET, TARGET), delete, "close")

        form.custom(20 + top + under + sheet.paragraph_height(line, width, theme.SMALL), draw)


class SeatingScene(Page):
    title = N_("Limits and players")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._first = self.player.casino.next_rules

    def fill(self, form: Form) -> None:
        casino, tables = self.player.casino, self.player.tables
        form.note(when_it_applies(self.player, GameKind.CASINO))
        add_limits_and_players(form, casino.next_rules, casino.set_rules, self._first, tables.others, tables.set_others)
        form.note(_("They play the chart, and you can count their cards. The table has seven boxes."))
        form.heading(_("Chips"))
        note = _("You have {chips}: too few to bet") if casino.broke else _("You have {chips}")
        refusal = tables.bankroll_refusal()
        ask = Control("bankroll", _(BankrollDialog.title), self.opener(BankrollDialog), ("b",), refusal)
        form.link(ask, note.format(chips=amount_text(casino.game.bankroll)), "chip")
        add_save_link(form, self, GameKind.CASINO)


def add_limits_and_players(
    form: Form,
    rules: Rules,
    choose: Callable[[Rules], object],
    first: Rules,
    others: int,
    seat: Callable[[int], object],
) -> None:
    def set_limits(limits: tuple[int, int]) -> None:
        choose(replace(rules, min_bet=Chips(limits[0]), max_bet=Chips(limits[1])))

    usual = {limits: "–".join(map(number_text, limits)) for limits in _USUAL_LIMITS}
    form.segments("limits", _("Limits"), usual, rules.limits, set_limits)
    for key in ("min_bet", "max_bet"):
        add_rule(form, key, rules, choose, first)
    form.heading(_("Players"))
    numbers = {number: str(number) if number else pgettext("other players", "None") for number in range(MAX_OTHERS + 1)}
    form.stepper("others", _("Other players"), numbers, others, seat)


class BankrollDialog(NumberDialog):
    title = N_("Choose a bankroll")
    asks = True

    def __init__(self, shell: Shell) -> None:
        note = _("It replaces your bankroll of {chips}, and starts a new shoe and a new line in your statistics.")
        chips = amount_text(shell.player.casino.game.bankroll)
        super().__init__(shell, _("Chips"), MOST_CHIPS, note.format(chips=chips))

    def footer(self) -> Sequence[Button]:
        typed = self.keypad.text
        refusal = self.player.tables.bankroll_refusal(Chips(typed)) if typed else _("Type a number first.")
        return [default_button("start", _("Start with these"), self._choose, refusal)]

    def _choose(self) -> None:
        try:
            self.player.tables.choose_bankroll(Chips(self.keypad.text))
        except BadInputError as error:  # another window has just dealt
            self.refuse(str(error))
        else:
            self.leave()
            chips = self.player.casino.game.bankroll
            said = ngettext("You now have {chips} chip.", "You now have {chips} chips.", plural_number(chips))
            self.shell.tell(said.format(chips=amount_text(chips)))


def add_save_link(form: Form, scene: Scene, kind: GameKind, table: tuple[Rules, int] | None = None) -> None:
    """It saves that game's next table, unless given other rules and their number of other players."""
    ask = Control("save", _("Save this table under a name"), scene.opener(NameDialog, kind, table), ("s",), types=True)
    form.link(ask, icon="plus")


class NameDialog(TextDialog):
    def __init__(self, shell: Shell, kind: GameKind, table: tuple[Rules, int] | None = None) -> None:
        self.kind, self._table, self._tables = kind, table, shell.player.tables
        names = (_("My table {n}").format(n=number) if number > 1 else _("My table") for number in itertools.count(1))
        self._unused = next(name for name in names if not self._tables.called(name))
        super().__init__(shell, _("Name this table"), self._unused, LONGEST_NAME, self._save)

    def footer(self) -> Sequence[Button]:
        caption = _("Replace the table of that name") if self._tables.called(self.text or self._unused) else _("Save")
        return [default_button("save", caption, self.submit, self.refusal)]

    def _save(self, name: str) -> None:
        self._tables.save_as(name or self._unused, self.kind, self._table)
        self.shell.tell(_("Saved as “{name}”.").format(name=name or self._unused))


def when_it_applies(player: Player, kind: GameKind) -> str:
    if kind is GameKind.CASINO and player.casino.game.round:
        return _("A change starts a new shoe after this round. You keep your chips.")
    if kind is GameKind.CASINO:
        return _("A change starts a new shoe. You keep your chips.")
    if player.solitaire.day:
        return _("A change applies from your next game. Daily deals keep their own rules.")
    if player.solitaire.in_progress or player.solitaire.game.finished:
        return _("A change applies from your next game.")
    return _("A change applies at once, as this game has not begun.")


class EdgePage(Page):
    """A page on which one game's rules are chosen, with the house edge of the choice always in view."""

    follows_saves = True

    def __init__(self, shell: Shell, kind: GameKind) -> None:
        super().__init__(shell)
        self.kind = kind
        self.first = self.rules  # as they were when the page opened
        self.edges: dict[Rules, float] = {}  # the house's, in percent
        self.estimates: dict[Rules, float] = {}

    @property
    def rules(self) -> Rules:
        return self.player.seat(self.kind).next_rules

    def shown(self) -> None:
        super().shown()
        self.work_out_edge()

    def choose(self, rules: Rules) -> None:
        self.player.seat(self.kind).set_rules(rules)
        self.work_out_edge()

    def work_out_edge(self) -> None:
        rules = self.rules

        def known(chart: StrategyChart) -> None:
            self.edges[rules] = chart.house_edge_percent
            self.announce(f"{self.edge_of(rules)}.")

        self.tasks.cancel("estimate")
        self.tasks.start("edge", chart_for(rules), known)
        self.tasks.run(0)  # a stored figure takes one step, and should not flash a progress bar
        if "edge" in self.tasks:
            self.estimate("estimate", rules)

    def estimate(self, task: str, rules: Rules) -> None:
        job = estimated_edge(rules, full_shoe(rules.decks))
        self.tasks.start(task, job, lambda edge: self.estimates.update({rules: -100 * edge}))

    def edge_of(self, rules: Rules) -> str:
        """The house edge in words, or "" until there is at least an estimate."""
        if rules in self.edges:
            return edge_words(self.edges[rules])
        return edge_words(self.estimates[rules], estimated=True) if rules in self.estimates else ""

    def build_body(self, sheet: Sheet, body: Box) -> None:
        band, body = body.cut_bottom(52 if sheet.shape is Shape.SHORT else 64, GAP)
        super().build_body(sheet, body)
        self._draw_edge(sheet, band if band.w >= 680 else band.narrowed(600))

    def _draw_edge(self, sheet: Sheet, band: Box) -> None:
        sheet.panel(band, theme.INK, theme.EDGE)
        margin = (band.h - TARGET) / 2
        way, rest = band.inset(margin).cut_right(104 if sheet.touch else 136, GAP)
        figure, note = rest.cut_left(14 - margin)[1].rows([4, 3])
        edge = self.edge_of(self.rules)
        if self.rules in self.edges:
            sheet.text(edge, figure, theme.LABEL.sized(19).coloured(theme.GOLD), Align.LEFT)
            early = self.rules.early_surrender
            basis = _("Best play, with early surrender") if early else _("With best play, fresh shuffle")
            sheet.text(basis, note, theme.SMALL, Align.LEFT)
        else:
            sheet.text(edge or _("Working out the edge…"), figure, theme.BODY.coloured(theme.MUTED), Align.LEFT)
            track = Box(note.x, note.cy - 3, min(note.w - GAP, 320), 6)
            widgets.progress_bar(sheet, track, self.tasks.progress("edge"))
        chart = Control("chart", _("Strategy chart for these rules"), self.opener(Route.CHART, self.rules), ("g",))
        Button(chart, icon="chart", caption=_("Chart")).draw(sheet, way)


class RulesScene(EdgePage):
    def __init__(self, shell: Shell, kind: GameKind) -> None:
        super().__init__(shell, kind)
        self.title = _("Casino rules") if kind is GameKind.CASINO else _("Solitaire rules")

    @property
    def _name(self) -> str:
        return name_for_rules(self.player, self.rules, self.kind)

    def shown(self) -> None:
        self.announce(f"{self.title}: {self._name}.")
        self.work_out_edge()
        for place, rules in enumerate([*PRESETS.values(), *(table.rules for table in self.player.tables.named)]):
            if chart := at_once(chart_for(rules)):
                self.edges[rules] = chart.house_edge_percent
            else:
                self.estimate(f"estimate-{place}", rules)

    def fill(self, form: Form) -> None:
        now = _("Now {name}").format(name=self._name)
        form.link(Control("change", _("Change the rules"), self.opener(EachRuleScene, self.kind), ("c",)), now, "rules")
        if self.kind is GameKind.CASINO:
            now = seating_line(self.rules, self.player.tables.others)
            form.link(Control("seating", _("Limits and players"), self.opener(SeatingScene), ("l",)), now, "chip")
        form.note(when_it_applies(self.player, self.kind))
        TableList(self, self.kind, self.rules, self.player.tables.others, self._sit_at, self.edge_of).add_to(form)
        add_save_link(form, self, self.kind)

    def _sit_at(self, rules: Rules, others: int) -> None:
        self.player.tables.sit_at(rules, others, self.kind)
        self.work_out_edge()


class EachRuleScene(EdgePage):
    title = N_("Change the rules")

    def fill(self, form: Form) -> None:
        form.note(when_it_applies(self.player, self.kind))
        add_rules(form, self.rules, self.choose, self.first, self.kind is GameKind.CASINO)
        add_save_link(form, self, self.kind)
