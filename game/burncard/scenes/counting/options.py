"""The counting system, how the tables show the count, and the bet spread."""

from functools import partial

from burncard.counting.plan import UNITS
from burncard.counting.systems import SPREADS, SYSTEMS
from burncard.locale import N_, _, ngettext
from burncard.profile.settings import CountDisplay
from burncard.scenes.counting import parts
from burncard.scenes.counting.indices import IndicesScene
from burncard.scenes.kit.page import Page
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Control, Sheet
from burncard.ui.theme import TARGET

_SYSTEMS_IN_A_ROW = 3
_DISPLAYS = {
    CountDisplay.OFF: (N_("Off"), N_("The tables say nothing about the count.")),
    CountDisplay.SHOWN: (N_("Shown"), N_("The count is always in view.")),
    CountDisplay.ON_REQUEST: (N_("Hidden"), N_("Keep your own count, and ask to check it.")),
    CountDisplay.QUIZ: (N_("Quiz"), N_("You are asked for the count between rounds.")),
}


class CountingOptionsScene(Page):
    title = N_("Counting")

    def fill(self, form: Form) -> None:
        settings = self.player.settings
        system = settings.system
        form.heading(_("System"))
        lines = -(-len(SYSTEMS) // _SYSTEMS_IN_A_ROW)
        form.custom(lines * (TARGET + 6) - 6, partial(self._systems, form.sheet, lines))
        parts.add_tags(form, system)
        kind = (
            _("Balanced: divide it by the decks left.")
            if system.balanced
            else _("Unbalanced: no true count is needed.")
        )
        form.paragraph(kind, theme.SMALL)
        indices = Control("indices", _("Index plays"), self.opener(IndicesScene))
        form.link(indices, _("Index plays"), _("When the count says to leave the chart."), "chart")

        displays = {display: _(words[0]) for display, words in _DISPLAYS.items()}
        form.segments("display", _("The count at the tables"), displays, settings.count_display, self._display)
        form.paragraph(_(_DISPLAYS[settings.count_display][1]), theme.SMALL)

        # A save may hold a spread or a unit that is not on offer.
        spreads = {top: f"1–{top}" for top in sorted({*SPREADS, settings.spread})}
        form.segments(
            "spread", _("Bet spread, in units"), spreads, settings.spread, lambda top: self.player.change(spread=top)
        )
        units = {n: ngettext("{n:,} chip", "{n:,} chips", n).format(n=n) for n in sorted({*UNITS, settings.bet_unit})}
        form.stepper("unit", _("One unit"), units, settings.bet_unit, lambda unit: self.player.change(bet_unit=unit))
        form.paragraph(_("The bet plan, under Counting, has the bet for each count and what it wins."), theme.SMALL)

    def _systems(self, sheet: Sheet, lines: int, box: Box) -> None:
        cells = [cell for line in box.rows(lines, 6) for cell in line.columns(_SYSTEMS_IN_A_ROW, 6)]
        for cell, (key, system) in zip(cells, SYSTEMS.items(), strict=False):
            chosen = key == self.player.settings.system.key
            control = Control(
                f"system-{key}",
                _("System: {name}").format(name=system.name),
                partial(self._system, key),
                selected=chosen,
            )
            ink = widgets.plate(sheet, cell, control)
            sheet.text(system.name, cell.inset(5, 0), theme.LABEL.sized(15).coloured(ink), spoken=False)

    def _system(self, key: str) -> None:
        self.player.change_method(system=SYSTEMS[key])
        self.shell.host.announce(parts.tags_sentence(SYSTEMS[key]))

    def _display(self, display: CountDisplay) -> None:
        self.player.change(count_display=display)
        self.shell.host.announce(_(_DISPLAYS[display][1]))
