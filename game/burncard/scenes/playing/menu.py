"""The menu at a table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from burncard.engine.rules import GameKind
from burncard.locale import _, pgettext
from burncard.presentation.rule_words import GAME_NAMES
from burncard.presentation.table_words import preset_of, rules_line, short_rules_name
from burncard.presentation.words import sentences
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Dialog
from burncard.scenes.kit.table_name import own_name
from burncard.scenes.playing.coach import TableCoach
from burncard.scenes.playing.grades import Grades
from burncard.scenes.routes import Route
from burncard.scenes.table.chrome import HeaderButton
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import Part, TableScene
from burncard.ui import theme
from burncard.ui.form import Button, Form, default_button
from burncard.ui.sheet import Control, Sheet


class TableMenu(Part):
    """The button that opens the menu of one of the player's own tables. `more` gives any items of that table's own."""

    def __init__(
        self, table: TableScene, coach: TableCoach, grades: Grades, more: Callable[[], Sequence[Button]] = tuple
    ) -> None:
        super().__init__(table)
        self._coach, self._grades, self._more = coach, grades, more

    def header_buttons(self) -> list[HeaderButton]:
        return [HeaderButton(Control("menu", _("Menu"), self._open, ("escape",)), "menu")]

    def build(self, sheet: Sheet, felt: Felt) -> None:
        sheet.keys["?"] = partial(self.shell.open, Route.KEYS)

    def about(self) -> str:
        kind, rules = self.table.view.kind, self.table.rules
        player = self.player
        chosen = player.seat(kind).next_rules
        others = self.table.view.others if rules == self.table.view.rules else None  # else those of the next shoe
        now = own_name(player, rules, kind, others) or short_rules_name(rules, kind)
        then = own_name(player, chosen, kind) or short_rules_name(chosen, kind)
        about = _("{name} rules.") if preset_of(rules, kind) else _("{name} rules: {terms}.")
        waiting = _("Your changes come next.") if then == now else _("Next come your {name} rules.").format(name=then)
        return sentences(about.format(name=now, terms=rules_line(rules)), waiting if chosen != rules else "")

    def items(self) -> list[Button]:
        coach, kind = self._coach, self.table.view.kind
        unplayed = "" if self.table.game.results else _("There is no finished round to review yet.")
        review = Control("review", pgettext("button", "Review"), coach.open_review, refusal=unplayed)
        return [
            *self._more(),
            Button(Control("help", _("How to play"), partial(self.shell.open, Route.HELP, kind)), icon="help"),
            Button(Control("rules", _("Rules"), partial(self.shell.open, Route.RULES, kind)), icon="rules"),
            Button(Control("chart", _("Chart"), coach.open_chart), icon="chart"),
            Button(review, icon="history"),
            Button(Control("options", _("Options"), partial(self.shell.open, Route.OPTIONS)), icon="options"),
            Button(
                Control("keys", pgettext("keyboard", "Keys"), partial(self.shell.open, Route.KEYS)), icon="keyboard"
            ),
        ]

    def _open(self) -> None:
        self.shell.push(
            PauseDialog(self.shell, self.table.view.kind, sentences(self.about(), self._grades.state()), self.items())
        )


class PauseDialog(Dialog):
    """The menu itself: a line about the game, and pairs of buttons."""

    closes_on_outside_tap = True

    def __init__(self, shell: Shell, kind: GameKind, about: str, items: Sequence[Button]) -> None:
        super().__init__(shell)
        self.title, self._about, self._items = _(GAME_NAMES[kind]), about, items

    def fill(self, form: Form) -> None:
        form.paragraph(self._about, theme.NOTE)
        for first in range(0, len(self._items), 2):
            form.buttons(*map(self._leaving_first, self._items[first : first + 2]))

    def _leaving_first(self, item: Button) -> Button:
        return item._replace(control=replace(item.control, press=partial(self._choose, item.control)))

    def _choose(self, control: Control) -> None:
        self.leave()
        control.press()

    def footer(self) -> Sequence[Button]:
        return [
            Button(Control("main-menu", _("Main menu"), self.shell.open_menu, ("m",))),
            default_button("resume", _("Resume"), self.leave),
        ]
