"""The player's tables side by side, each with what its plan wins and risks, to choose a game by."""

from dataclasses import dataclass
from functools import partial

from burncard.jobs import Job
from burncard.locale import N_, _
from burncard.planning.plan import BetPlan
from burncard.planning.pricing import Sharpening
from burncard.presentation import plan_words as words
from burncard.presentation.table_words import table_line
from burncard.presentation.words import sentences
from burncard.profile.planner import Planner
from burncard.scenes.counting.parts import figures_sentence
from burncard.scenes.kit.base import SIMULATION, Shell
from burncard.scenes.kit.page import Page
from burncard.scenes.kit.table_name import table_name
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Figure

_CAPTIONS = (N_("Chips an hour"), N_("Risk of ruin"), N_("SCORE"))
_TITLE, _FIGURES = 24, 44


@dataclass
class _PricedTable:
    name: str
    planner: Planner
    pricing: Sharpening
    plan: BetPlan | None = None

    def make_plan(self) -> None:
        figures = self.pricing.figures
        self.plan = self.planner.wishes.plan(figures) if figures else None

    def has_figures(self) -> bool:
        return self.plan is not None

    def is_sharp(self) -> bool:
        return bool(self.plan and self.plan.sharp)


def _note_height(sheet: Sheet) -> float:
    """Two lines, however long the note is, so that nothing moves while the figures sharpen."""
    return 2 * sheet.line_height(theme.SMALL)


class SideBySideScene(Page):
    """Every table gets its first figures before any is sharpened. Looking at one here does not give it a plan."""

    title = N_("Tables side by side")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.entries: list[_PricedTable] = []

    def shown(self) -> None:
        self.entries = []
        self.tasks.start(SIMULATION, self._price_all())
        super().shown()

    def _price_all(self) -> Job[None]:
        player, shown = self.player, Planner(self.player)
        tables = [(table.rules, table.others) for table in player.tables.named]
        for rules, others in dict.fromkeys(
            [(shown.rules, shown.others), (player.casino.next_rules, player.tables.others), *tables]
        ):
            planner = Planner(player, rules, others)
            entry = _PricedTable(table_name(player, rules, others), planner, planner.pricing(self.shell.host.simulate))
            self.entries.append(entry)
            self._sharpened(entry)
            yield None
        for enough in (_PricedTable.has_figures, _PricedTable.is_sharp):
            for entry in self.entries:
                if not enough(entry):
                    yield from entry.pricing.until(partial(enough, entry), partial(self._sharpened, entry))
        self.shell.host.announce(sentences(*(f"{entry.name}: {self._summary(entry)}" for entry in self.entries)))

    def _sharpened(self, entry: _PricedTable) -> None:
        entry.make_plan()
        self.stale = True

    def fill(self, form: Form) -> None:
        about = _("Each by its own plan, with your method and a bankroll of {bankroll:,}. Choose one to see its bets.")
        form.paragraph(about.format(bankroll=Planner(self.player).bankroll), theme.NOTE)
        for place, entry in enumerate(self.entries):
            line = table_line(entry.planner.rules, entry.planner.others)
            text = form.sheet.paragraph_height(line, form.width - 28, theme.SMALL) + _note_height(form.sheet)
            height = _TITLE + _FIGURES + 24 + text
            form.custom(height, partial(self._draw, form.sheet, f"table-{place}", entry, line))
        if not self.player.tables.named:
            form.paragraph(_("Save a table under a name, and it is listed here too."), theme.NOTE)

    def _figures(self, entry: _PricedTable) -> list[Figure]:
        plan, planner = entry.plan, entry.planner
        if not plan:
            return [Figure(_(caption), "…", theme.FAINT) for caption in _CAPTIONS]
        pace, risk = planner.choices.rounds_an_hour, plan.risk_of_ruin(planner.bankroll)
        win = pace * plan.outlook.mean
        colour = theme.MUTED if plan.too_close else theme.sign_colour(win)
        return [
            Figure(_(_CAPTIONS[0]), words.signed_chips(win, pace * (plan.priced.error or 0)), colour),
            Figure(_(_CAPTIONS[1]), words.risk_text(risk), theme.BAD if risk > planner.wishes.risk else theme.IVORY),
            Figure(_(_CAPTIONS[2]), words.score_text(plan)),
        ]

    def _note(self, entry: _PricedTable) -> str:
        plan = entry.plan
        if entry.pricing.failed or not plan:
            return _(words.FAILED) if entry.pricing.failed else _("Simulating this table…")
        state = _("Too close to call.") if plan.too_close else "" if plan.sharp else _("Sharpening…")
        risk = _("Risk {risk}.").format(risk=words.risk_range_text(*plan.risk_range(entry.planner.bankroll)))
        return sentences(words.range_text(plan.bets, plan.unit), risk, state)

    def _summary(self, entry: _PricedTable) -> str:
        return sentences(figures_sentence(self._figures(entry)) if entry.plan else "", self._note(entry))

    def _draw(self, sheet: Sheet, name: str, entry: _PricedTable, line: str, box: Box) -> None:
        planner, shown = entry.planner, Planner(self.player)
        chosen = (planner.rules, planner.others) == (shown.rules, shown.others)
        label = f"{entry.name}: {line}. {self._summary(entry)}"
        ink = widgets.plate(sheet, box, Control(name, label, partial(self._choose, planner), selected=chosen))
        title, rest = box.inset(14, 9).cut_top(_TITLE)
        note, rest = rest.cut_bottom(_note_height(sheet))
        figures, rest = rest.cut_bottom(_FIGURES, 4)
        sheet.text(entry.name, title, theme.LABEL.sized(16).coloured(ink), Align.LEFT, spoken=False)
        sheet.paragraph(line, rest, theme.SMALL, spoken=False)
        for cell, figure in zip(figures.columns([4, 3, 3], 6), self._figures(entry), strict=True):
            value, caption = cell.rows([5, 4])
            sheet.text(figure.value, value, theme.LABEL.sized(16).coloured(figure.colour), Align.LEFT, spoken=False)
            sheet.text(figure.caption, caption, theme.SMALL, Align.LEFT, spoken=False)
        sheet.paragraph(self._note(entry), note, theme.SMALL.coloured(theme.GOLD), spoken=False)

    def _choose(self, planner: Planner) -> None:
        planner.choose_table(planner.rules, planner.others)
        self.leave()
