"""The way from a table to its menu and the list of keys."""

from functools import partial

from burncard.presentation.table_words import preset_of, rules_line, rules_name
from burncard.presentation.words import sentences
from burncard.scenes.kit.table_name import own_name
from burncard.scenes.playing.coach import TableCoach
from burncard.scenes.playing.grades import Grades
from burncard.scenes.playing.pause import PauseDialog
from burncard.scenes.playing.screens import open_help, open_keys, open_options, open_rules
from burncard.scenes.table.chrome import HeaderButton
from burncard.scenes.table.felt.base import Felt
from burncard.scenes.table.scene import Part, TableScene
from burncard.ui.form import Button
from burncard.ui.sheet import Control, Sheet


class TableMenu(Part):
    def __init__(self, table: TableScene, coach: TableCoach, grades: Grades) -> None:
        super().__init__(table)
        self._coach, self._grades = coach, grades

    def header_buttons(self) -> list[HeaderButton]:
        return [HeaderButton(Control("menu", "Menu", self._open, ("escape",)), "menu")]

    def build(self, sheet: Sheet, felt: Felt) -> None:
        sheet.keys["?"] = partial(open_keys, self.shell)

    def about(self) -> str:
        kind, rules = self.table.view.kind, self.table.rules
        player = self.shell.player
        chosen = player.seat(kind).next_rules
        now, then = (own_name(player, each, kind) or rules_name(each, kind) for each in (rules, chosen))
        line = "" if preset_of(rules, kind) else f": {rules_line(rules)}"
        waiting = "Your changes come next." if then == now else f"Next come your {then} rules."
        return sentences(f"{now} rules{line}.", waiting if chosen != rules else "")

    def items(self) -> list[Button]:
        shell, coach, kind = self.shell, self._coach, self.table.view.kind
        unplayed = "" if self.table.game.results else "There is no finished round to review yet."
        review = Control("review", "Review", partial(coach.with_help, coach.open_review), refusal=unplayed)
        return [
            Button(Control("help", "How to play", partial(open_help, shell, kind)), icon="help"),
            Button(Control("rules", "Rules", partial(open_rules, shell, kind)), icon="rules"),
            Button(Control("chart", "Chart", coach.open_chart), icon="chart"),
            Button(review, icon="history"),
            Button(Control("options", "Options", partial(open_options, shell)), icon="options"),
            Button(Control("keys", "Keys", partial(open_keys, shell)), icon="keyboard"),
        ]

    def _open(self) -> None:
        self.shell.push(
            PauseDialog(self.shell, self.table.view.kind, sentences(self.about(), self._grades.state()), self.items())
        )
