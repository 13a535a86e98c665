"""How well the player has decided at each table, and what came of it."""

from functools import partial

from burncard.engine.money import TENTHS, Tenths, amount_text, signed_text
from burncard.engine.results import Outcome
from burncard.engine.rules import GameKind
from burncard.jobs import Job
from burncard.locale import N_, NC_, _, ngettext, number_text, pgettext
from burncard.presentation.plan_words import rounds_text
from burncard.presentation.results import days_text, right_of, share_text
from burncard.presentation.rule_words import GAME_NAMES
from burncard.presentation.words import row_name, sentences
from burncard.profile.statistics import COST_SCALE, GraphPoints, Leak, Skill, Statistics
from burncard.scenes.kit.base import WIDEST, Confirm, Page, Shell
from burncard.scenes.kit.illustrations import empty_state
from burncard.scenes.train.drills import flash_cards, index_cards
from burncard.strategy.advice import Standard
from burncard.strategy.chart import HandKind
from burncard.training.progress import Tally
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import GAP, TARGET, Box
from burncard.ui.graph import Series, line_graph, ring
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Figure, Look

_OUTCOMES = {
    Outcome.BLACKJACK: (N_("Blackjack"), theme.GOLD),
    Outcome.WIN: (NC_("number of hands", "Won"), theme.GOOD),
    Outcome.PUSH: (NC_("number of hands", "Pushed"), theme.COOL),
    Outcome.LOSE: (NC_("number of hands", "Lost"), theme.BAD),
    Outcome.BUST: (NC_("number of hands", "Bust"), theme.BAD),
    Outcome.SURRENDER: (NC_("number of hands", "Surrendered"), theme.MUTED),
}
_LINE = 26
_TREND_WINDOWS = (100, 50, 20, 10)
_TREND_POINTS = 60
_COSTLIEST = 3


def _games(n: int) -> str:
    return ngettext("{n:,} game", "{n:,} games", n).format(n=n)


def _hands(n: int) -> str:
    return ngettext("{n:,} hand", "{n:,} hands", n).format(n=n)


class StatisticsScene(Page):
    """Skill first, then results: side by side where there is room."""

    title = N_("Statistics")
    follows_saves = True
    column_width = WIDEST

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.kind = self.player.settings.last_table or GameKind.CASINO
        self._book = self.player.statistics

    @property
    def figures(self) -> Statistics:
        return self.player.statistics.of(self.kind)

    @property
    def _casino(self) -> bool:
        return self.kind is GameKind.CASINO

    def shown(self) -> None:
        self.tasks.start("grading", self._grade(), lambda _done: self.announce(self._summary()))
        super().shown()

    def _grade(self) -> Job[None]:
        yield from self._book.catch_up()
        for kind in GameKind:
            yield from self._book.count_old_games(kind)

    def build_body(self, sheet: Sheet, body: Box) -> None:
        if body.w >= 620:
            tabs = self.beside_title(260, 2 * GAP)
        else:
            tabs, body = body.cut_top(TARGET, GAP)
        for cell, (kind, name) in zip(tabs.columns(2, 6), GAME_NAMES.items(), strict=True):
            label = _("Casino statistics") if kind is GameKind.CASINO else _("Solitaire statistics")
            tab = Control(f"show-{kind}", label, partial(self._show, kind), selected=kind is self.kind)
            Button(tab, caption=_(name)).draw(sheet, cell)
        if self.figures.rounds or self.figures.games or self._book.all_time(self.kind).decisions.asked:
            super().build_body(sheet, body)
            return
        if self._casino:
            title, play = _("No hands yet"), _("Play casino")
            text = _("Play a round, and your results and a graph of your chips will appear here.")
        else:
            title, play = _("No games yet"), _("Play solitaire")
            text = _("Finish a game, and your wins, streaks and best score will appear here.")
        button = Button(Control("play", play, partial(self.shell.open_table, self.kind)), Look.PRIMARY)
        empty_state(sheet, body, title, text, [button])

    def fill(self, form: Form) -> None:
        form.sections(self._add_decisions, self._add_results)

    def _add_decisions(self, form: Form) -> None:
        if "grading" in self.tasks:
            form.note(_("The coach is still grading your games…"))
        skill, live = self._book.all_time(self.kind), self._book.live(self.kind)
        form.heading(_("Your decisions, all time"))
        if not skill.decisions.asked:
            form.note(_("Hit, stand, double or split, and the share that you get right will show here."))
            return
        form.custom(128, partial(_draw_share, form.sheet, skill.decisions))
        if live.asked:
            form.heading(_("This shoe") if self._casino else _("This game"))
            caption = ngettext("Right, of {n:,} decision", "Right, of {n:,} decisions", live.asked).format(n=live.asked)
            form.figures(Figure(caption, share_text(live)), Figure(_("Right in a row"), number_text(live.streak)))
        _add_trend(form, skill)
        if skill.leaks:
            form.heading(_("The hands that cost you most"))
        for place, leak in enumerate(skill.leaks[:_COSTLIEST]):
            name, note = row_name(leak.part, leak.row), _leak_text(leak, self.kind)
            label = sentences(f"{name}.", note, _("Open its flash cards"))
            practise = Control(f"leak-{place}", label, partial(self._drill, HandKind(leak.part, leak.row)))
            form.link(practise, sentences(note, _("Practise it.")), "train", caption=name)

    def _drill(self, row: HandKind) -> None:
        """A counter gets the row's indices, since the chart's cards would teach them to miss those."""
        if self.player.settings.standard is Standard.COUNT:
            self.shell.push(index_cards(self.shell, self.player.seat(self.kind).next_rules, only=row))
        else:
            self.shell.push(flash_cards(self.shell, only=row, kind=self.kind))

    def _add_results(self, form: Form) -> None:
        figures, tiles = self.figures, self._tiles()
        form.heading(_("Your results"))
        # The tiles come in pairs, which stay side by side or one above the other.
        for row in (tiles[::2], tiles[1::2]) if form.width >= 440 else zip(tiles[::2], tiles[1::2], strict=True):
            form.figures(*row)
        self._graph(form, 160)
        if not self._casino:
            games = [
                (pgettext("number of games", "Won"), theme.GOOD, figures.wins),
                (pgettext("number of games", "Drawn"), theme.COOL, figures.draws),
                (pgettext("number of games", "Lost"), theme.BAD, figures.losses),
                (pgettext("number of games", "Unfinished"), theme.MUTED, figures.abandoned),
            ]
            _shares(form, _games(figures.games), games)
        hands = [(_(name), colour, figures.outcomes[outcome]) for outcome, (name, colour) in _OUTCOMES.items()]
        _shares(form, _hands(figures.hands), hands)
        for line in figures.earlier_lines:
            self._graph(form, 136, line)
        reset = _("Reset casino statistics") if self._casino else _("Reset solitaire statistics")
        form.buttons(Button(Control("reset", reset, self._ask_to_reset), icon="restart"))

    def _tiles(self) -> list[Figure]:
        figures, player = self.figures, self.player
        caption, played = (_("Net chips"), rounds_text) if self._casino else (_("Net points"), _games)
        net = Figure(caption, signed_text(figures.net), theme.sign_colour(figures.net))
        streak = Figure(_("Lost in a row") if figures.streak < 0 else _("Won in a row"), played(abs(figures.streak)))
        best_streak = Figure(_("Most won in a row"), played(figures.best_streak))
        if self._casino:
            return [
                Figure(_("Chips now"), amount_text(player.casino.game.bankroll)),
                net,
                Figure(_("Rounds"), number_text(figures.rounds)),
                Figure(_("Refills"), number_text(figures.refills)),
                streak,
                best_streak,
            ]
        return [
            net,
            Figure(_("Best first try, points"), "–" if figures.best_score is None else signed_text(figures.best_score)),
            streak,
            best_streak,
            Figure(_("Daily streak"), days_text(player.daily.streak)),
            Figure(_("Best daily streak"), days_text(player.daily.attendance.best_streak)),
        ]

    def _graph(self, form: Form, height: float, earlier: GraphPoints | None = None) -> None:
        sheet, points = form.sheet, (earlier or self.figures.series).points()
        heading = _("Chips, round by round") if self._casino else _("Net points, game by game")
        text, played = (amount_text, rounds_text) if self._casino else (signed_text, _games)
        if not points:
            if self.figures.earlier_lines:
                form.heading(heading)
                form.custom(height, partial(_await_line, sheet))
            return
        values = tuple(value for _place, value in points)

        def draw(box: Box) -> None:
            line_graph(sheet, box, [Series("", values)], lambda value: text(Tenths(round(value))), values[0])
            spoken = _("Graph, {played}: from {first} to {last}, lowest about {low} and highest about {high}.")
            first, last, low, high = map(text, (values[0], values[-1], min(values), max(values)))
            sheet.spoken.append(spoken.format(first=first, last=last, played=played(points[-1][0]), low=low, high=high))

        form.heading(_("An earlier bankroll, in chips") if earlier else heading)
        form.custom(height, draw)

    def _summary(self) -> str:
        figures, decisions = self.figures, self._book.all_time(self.kind).decisions
        right = f"{right_of(decisions)}." if decisions.asked else ""
        if self._casino:
            hands, net = _hands(figures.hands), signed_text(figures.net)
            text = _("Casino: {hands}. Net chips: {net}.").format(hands=hands, net=net)
        else:
            text = _("Solitaire: {games}, {won:,} won.").format(won=figures.wins, games=_games(figures.games))
        return sentences(text, right)

    def _show(self, kind: GameKind) -> None:
        self.kind = kind
        self.scroll.jump(0)
        self.announce(self._summary())

    def _ask_to_reset(self) -> None:
        casino = _("Your casino figures and graphs go back to zero for good. You keep your chips and your history.")
        solitaire = _(
            "Your solitaire figures and graphs go back to zero for good. You keep your daily streak, stars and history."
        )
        warning = casino if self._casino else solitaire
        self.shell.push(Confirm(self.shell, _("Reset statistics?"), warning, _("Reset"), self._reset))

    def _reset(self) -> None:
        self._book.reset(self.kind)
        self.shell.tell(_("Casino statistics reset.") if self._casino else _("Solitaire statistics reset."))


def _await_line(sheet: Sheet, box: Box) -> None:
    sheet.panel(box, theme.INK, theme.EDGE)
    sheet.paragraph(_("Your new bankroll’s line starts with your next round."), box.inset(14), theme.NOTE, Align.CENTRE)


def _shares(form: Form, heading: str, parts: list[tuple[str, theme.Colour, int]]) -> None:
    """A bar, a count and a percentage for each part of a whole."""
    sheet, numbers = form.sheet, [number for _name, _colour, number in parts]
    style = theme.BODY.sized(15)
    bold = theme.LABEL.sized(15)

    def draw(box: Box) -> None:
        sheet.panel(box, theme.RAISED)
        for line, (name, colour, number) in zip(box.inset(14, 8).rows(len(parts)), parts, strict=True):
            share = number_text(number / (sum(numbers) or 1), ".0%")
            label, line = line.cut_left(max(sheet.measure(_(each), style) for each, _colour in _OUTCOMES.values()), GAP)
            percent, line = line.cut_right(sheet.measure(number_text(1, ".0%"), theme.SMALL), GAP + 2)
            count, track = line.cut_right(sheet.measure(number_text(max(numbers)), bold), GAP)
            sheet.text(name, label, style, Align.LEFT, spoken=False)
            widgets.progress_bar(sheet, Box.around(track.centre, track.w, 8), number / (sum(numbers) or 1), colour)
            sheet.text(number_text(number), count, bold, Align.RIGHT, spoken=False)
            sheet.text(share, percent, theme.SMALL, Align.RIGHT, spoken=False)
            sheet.spoken.append(f"{name}: {number_text(number)}, {share}")

    form.heading(heading)
    form.custom(_LINE * len(parts) + 16, draw)


def _leak_text(leak: Leak, kind: GameKind) -> str:
    n, cost = leak.mistakes, leak.cost / COST_SCALE / TENTHS
    if kind is GameKind.CASINO:
        text = ngettext("{n:,} mistake cost {amount} chips.", "{n:,} mistakes cost {amount} chips.", n)
    else:
        text = ngettext("{n:,} mistake cost {amount} points.", "{n:,} mistakes cost {amount} points.", n)
    return text.format(n=n, amount=_("under {least}").format(least=0.1) if cost < 0.1 else number_text(cost, ",.1f"))


def _draw_share(sheet: Sheet, tally: Tally, box: Box) -> None:
    sheet.panel(box, theme.RAISED)
    dial, words = box.inset(14).cut_left(100, 16)
    ring(sheet, dial, tally.right / tally.asked)
    figure, caption = Box.around(dial.centre, 70, 44).rows([2, 1])
    sheet.text(share_text(tally), figure, theme.FIGURE.sized(26), spoken=False)
    sheet.text(pgettext("share of decisions", "right"), caption, theme.SMALL, spoken=False)
    sheet.spoken.append(f"{right_of(tally)}, {share_text(tally)}")
    top, *runs = words.rows(3)
    of_all = ngettext("{right:,} of {n:,} decision", "{right:,} of {n:,} decisions", tally.asked)
    sheet.text(of_all.format(right=tally.right, n=tally.asked), top, theme.LABEL, Align.LEFT, spoken=False)
    lines = (
        ("flame", _("{n:,} right in a row").format(n=tally.streak)),
        ("trophy", _("Best run {n:,} right").format(n=tally.best_streak)),
    )
    for line, (icon, text) in zip(runs, lines, strict=True):
        mark, rest = line.cut_left(22, 8)
        sheet.icon(icon, mark.centre, 20, theme.GOLD)
        sheet.text(text, rest, theme.BODY, Align.LEFT)


def _add_trend(form: Form, skill: Skill) -> None:
    window = next((size for size in _TREND_WINDOWS if len(skill.recent) >= 4 * size), _TREND_WINDOWS[-1])
    shares = skill.trend(window)
    if len(shares) < 2:
        return
    points = tuple(shares[:: -(len(shares) // _TREND_POINTS + 1)][::-1])
    floor = min(80, min(points) // 10 * 10)
    form.heading(_("Share right, over time"))
    series, sheet = [Series("", points, theme.GOOD)], form.sheet
    form.custom(120, lambda box: line_graph(sheet, box, series, lambda share: number_text(share / 100, ".0%"), floor))
    now, before = shares[-1], shares[max(0, len(shares) - 1 - window)]
    if len(shares) <= window:
        text = ngettext("Your last {n} decision: {now:.0%} right.", "Your last {n} decisions: {now:.0%} right.", window)
    elif now == before:
        text = ngettext(
            "Your last {n} decision: {now:.0%} right, the same as the {n} before.",
            "Your last {n} decisions: {now:.0%} right, the same as the {n} before.",
            window,
        )
    elif now > before:
        text = ngettext(
            "Your last {n} decision: {now:.0%} right, up from {before:.0%} in the {n} before.",
            "Your last {n} decisions: {now:.0%} right, up from {before:.0%} in the {n} before.",
            window,
        )
    else:
        text = ngettext(
            "Your last {n} decision: {now:.0%} right, down from {before:.0%} in the {n} before.",
            "Your last {n} decisions: {now:.0%} right, down from {before:.0%} in the {n} before.",
            window,
        )
    form.note(text.format(n=window, now=now / 100, before=before / 100))
