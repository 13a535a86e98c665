"""The player's method: their system, how they take the true count, the plays that they know, and its files."""

from functools import partial

from burncard.counting.indices import own_cell_count
from burncard.counting.method import Plays
from burncard.counting.systems import Resolution, Rounding
from burncard.engine.rules import Rules
from burncard.locale import N_, _, ngettext, pgettext
from burncard.presentation.method_words import known_name
from burncard.scenes.counting import files, parts
from burncard.scenes.counting.indices import IndicesScene
from burncard.scenes.counting.own_chart import OwnChartScene
from burncard.scenes.counting.systems import SystemScene
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.page import Page
from burncard.ui import theme
from burncard.ui.form import Button, Form
from burncard.ui.sheet import Control

_EXAMPLES = {
    Rounding.FLOOR: N_("+1.7 counts as +1, and −0.3 as −1."),
    Rounding.TRUNCATE: N_("+1.7 counts as +1, and −0.3 as 0."),
    Rounding.ROUND: N_("+1.7 counts as +2, and −0.3 as 0."),
}


class MethodScene(Page):
    title = N_("Your method")

    def __init__(self, shell: Shell, rules: Rules | None = None) -> None:
        """`rules` are those whose indices, chart and bets are meant: by default, the player's casino table's."""
        super().__init__(shell)
        self._given_rules = rules

    @property
    def rules(self) -> Rules:
        return self._given_rules or self.player.casino.next_rules

    def take_file(self, content: bytes) -> bool:
        return files.offer_file(self.shell, self.rules, content)

    def fill(self, form: Form) -> None:
        self._add_count(form)
        self._add_plays(form)
        form.heading(_("Files"))
        caption, note = _("Import a file"), _("A method, your indices or your chart.")
        form.link(Control("import", f"{caption}. {note}", lambda: None, picks_file=True), caption, note, "import")
        exports = (
            ("method", _("Export the whole method"), _("Method"), files.export_method),
            ("indices", _("Export the indices as CSV"), _("Indices"), files.export_indices),
            ("chart", _("Export the chart as CSV"), _("Chart"), files.export_chart),
        )
        form.heading(pgettext("heading", "Export"))
        form.buttons(
            *(
                Button(Control(f"export-{name}", label, partial(export, self.shell, self.rules)), caption=caption)
                for name, label, caption, export in exports
            )
        )
        form.keep_together()
        form.paragraph(_("Your bets belong to a table, and are set in its bet plan."), theme.SMALL)

    def _add_count(self, form: Form) -> None:
        method, change = self.player.method, self.player.change_method
        system = method.system
        form.heading(_("System"))
        label = _("System: {name}").format(name=system.name)
        form.link(Control("system", label, self.opener(SystemScene, self.rules.decks)), system.name, icon="count")
        form.keep_together()
        parts.add_tags(form, system)
        if system.by_true_count:
            ways = {Rounding.FLOOR: _("Round down"), Rounding.TRUNCATE: _("Truncate"), Rounding.ROUND: _("Nearest")}
            form.segments("rounding", _("True count"), ways, method.rounding, lambda way: change(rounding=way))
            form.keep_together()
            form.paragraph(_(_EXAMPLES[method.rounding]), theme.SMALL)
        if system.by_true_count or method.counts_aces:
            steps = dict(
                zip(
                    Resolution,
                    (pgettext("to the nearest", "Card"), _("¼ deck"), _("½ deck"), pgettext("to the nearest", "Deck")),
                    strict=True,
                )
            )
            caption = _("Judge the decks left to the nearest")
            form.segments("resolution", caption, steps, method.resolution, lambda step: change(resolution=step))
        if system.tags[0] == 0:
            note = _("Bet more when more aces are left than usual.")
            form.toggle("aces", _("Ace side count"), method.ace_side_count, lambda on: change(ace_side_count=on), note)

    def _add_plays(self, form: Form) -> None:
        method, caption = self.player.method, pgettext("how hands are played", "Play")
        ways = {Plays.CHART: _("By the chart"), Plays.INDICES: _("With indices")}
        form.segments("play", caption, ways, method.play, lambda play: self.player.change_method(play=play))
        form.keep_together()
        if method.play is Plays.INDICES:
            note = _("You play {indices}.").format(indices=known_name(method, self.rules.decks))
            indices = Control("indices", f"{_('Index plays')}. {note}", self.opener(IndicesScene, self._given_rules))
            form.link(indices, _("Index plays"), note, "count")
        cells, caption = own_cell_count(method.cells), _("Your own chart")
        note = ngettext("{n} cell is your own.", "{n} cells are your own.", cells).format(n=cells)
        note = note if cells else _("Change any cell that you play differently.")
        chart = Control("own-chart", f"{caption}. {note}", self.opener(OwnChartScene, self.rules))
        form.link(chart, caption, note, "chart")
        parts.add_judging(form, self.player)
