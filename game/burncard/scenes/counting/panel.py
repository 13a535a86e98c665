"""The count at a table, and the cards not yet seen."""

from collections.abc import Sequence
from functools import partial

from burncard.engine.cards import Counts, full_shoe
from burncard.engine.rules import Rules
from burncard.jobs import Job
from burncard.locale import _
from burncard.presentation.plan_words import NO_PLAN, bet_text, leaves_now, range_text
from burncard.presentation.words import sentences, signed, signed_percent
from burncard.profile.planner import Planner
from burncard.scenes.counting import parts
from burncard.scenes.kit.base import SIMULATION, Dialog, Shell
from burncard.scenes.routes import Route
from burncard.strategy.edge import estimated_edge
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Figure

_FRAME = 156  # the height that a dialog takes for its margins, title and buttons
_FIGURES = 70
_LEAST_BARS = 160


class CountPanel(Dialog):
    """The count, the unseen cards rank by rank and, if `betting`, the edge and the bet that the plan calls for."""

    closes_on_outside_tap = True

    def __init__(self, shell: Shell, rules: Rules, unseen: Counts, betting: bool) -> None:
        super().__init__(shell)
        self.rules, self.unseen, self.betting = rules, unseen, betting
        self.edge: float | None = None
        self.planner = Planner(self.player, rules)
        self.has_plan: bool | None = None  # not known yet

    def shown(self) -> None:
        self.title = _("{system} count").format(system=self.player.method.system.name)
        figures = parts.count_figures(self.player.method, self.unseen, self.rules.decks)
        figures += parts.side_count_figures(self.player.method, self.unseen, self.rules.decks)
        self.announce(f"{self.title}. {parts.figures_sentence(figures)}")
        if self.betting:  # afresh, as the options may have changed
            self.has_plan = None
            self.tasks.start(SIMULATION, self._work_out_bet())

    def _work_out_bet(self) -> Job[None]:
        self.edge = yield from estimated_edge(self.rules, self.unseen)
        self.has_plan = yield from self.planner.settle(self.shell.host.simulate)
        self.announce(parts.figures_sentence(self._bet_figures()))

    def fill(self, form: Form) -> None:
        form.sheet.keys["k"] = self.leave
        parts.add_count(form, self.player.method, self.unseen, self.rules.decks)
        if self.betting:
            form.figures(*self._bet_figures())
            form.paragraph(self._bet_reason(), theme.SMALL, Align.CENTRE)
        # On its side, a phone has the bars under one row of figures if they fit, or else beside them.
        room = form.sheet.box.h - _FRAME
        if not self.betting and room - _FIGURES >= _LEAST_BARS:
            room -= _FIGURES
        form.custom(min(230, room), partial(self._unseen_cards, form.sheet))

    def footer(self) -> Sequence[Button]:
        options = Control("counting-options", _("Counting options"), self.opener(Route.COUNTING_OPTIONS))
        done = Control("done", _("Done"), self.leave, ("enter",))
        return [Button(options, icon="options", caption=_("Options")), Button(done)]

    def _bet_figures(self) -> list[Figure]:
        colour = theme.sign_colour(round(100 * (self.edge or 0), 1))
        edge = "…" if self.edge is None else signed_percent(self.edge)
        method, decks = self.planner.method, self.rules.decks
        if not self.has_plan:
            bet = "…" if self.has_plan is None else _("No plan")
        elif leaves_now(method, self.unseen, decks):
            bet = _("Leave")
        else:
            bet = bet_text(method.bets, self.planner.unit, method.bet_count(self.unseen, decks))
        return [Figure(_("Your edge, estimated"), edge, colour), Figure(_("Bet called for"), bet)]

    def _bet_reason(self) -> str:
        if self.has_plan is None:
            return "…"
        if not self.has_plan:
            return sentences(_(NO_PLAN), _("Make one under Counting."))
        return sentences(_("By your plan."), range_text(self.planner.method.bets, self.planner.unit))

    def _unseen_cards(self, sheet: Sheet, box: Box) -> None:
        """Each bar is the share of its rank still to come, so rich ranks stand over the line."""
        full, system = full_shoe(self.rules.decks), self.player.method.system
        heading, box = box.cut_top(26, 2)
        sheet.text(_("Cards not yet seen"), heading, theme.HEADING, Align.LEFT)
        word, rest = heading.cut_right(sheet.measure(_("average"), theme.SMALL), 6)
        sheet.text(_("average"), word, theme.SMALL, spoken=False)
        sheet.panel(Box(rest.right - 18, rest.cy, 18, 1.5), theme.IVORY, None, 0)
        numbers, box = box.cut_top(20, 2)
        tags, bars = box.cut_bottom(54, 6)
        parts.draw_tags(sheet, tags, system, spoken=False)
        lines = [line.columns(len(parts.VALUES), 3) for line in (numbers, bars)]
        for value, number, bar in zip(parts.VALUES, *lines, strict=True):
            left, track, worth = self.unseen[value - 1], bar.narrowed(22), parts.shown_tag(system, value)
            red = value == 7 and system.red_sevens
            sheet.text(str(left), number, theme.SMALL_BOLD.sized(14 / sheet.text_scale), spoken=False)
            sheet.panel(track, theme.RAISED, None, 4)
            if left:
                sheet.panel(track.cut_bottom(max(3, track.h * min(1, left / full[value - 1])))[0], theme.GOLD, None, 4)
            name = _("Aces") if value == 1 else _("Tens and pictures") if value == 10 else parts.rank_plural(value)
            line = _("{ranks}: {left} of {all} left, counting {tag} each")
            line = _("{ranks}: {left} of {all} left, counting {tag} if red") if red else line
            sheet.spoken.append(line.format(ranks=name, left=left, all=full[value - 1], tag=signed(worth)))
        level = bars.bottom - bars.h * min(1, sum(self.unseen) / sum(full))
        sheet.panel(Box(bars.x, level - 0.75, bars.w, 1.5), theme.IVORY, None, 0)
