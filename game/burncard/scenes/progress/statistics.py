"""How well the player has decided at each table, and what came of it."""

from collections.abc import Sequence
from functools import partial

from burncard.engine.money import Tenths, amount_text, signed_text
from burncard.engine.results import Outcome
from burncard.engine.rules import GameKind
from burncard.jobs import Job
from burncard.presentation.rule_words import GAME_NAMES
from burncard.presentation.skill import right_of
from burncard.presentation.words import counted, sentences
from burncard.presentation.worth import UNITS
from burncard.profile.statistics import Series as Points
from burncard.profile.statistics import Statistics
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.dialog import Confirm
from burncard.scenes.kit.illustrations import empty_state
from burncard.scenes.kit.page import Section, SectionPage
from burncard.scenes.progress.decisions import add_decisions
from burncard.ui import theme, widgets
from burncard.ui.form import Button, Form
from burncard.ui.geometry import Box
from burncard.ui.graph import Series, line_graph
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.theme import GAP, TARGET
from burncard.ui.widgets import Figure, Look

_OUTCOMES = {
    Outcome.BLACKJACK: ("Blackjack", theme.GOLD),
    Outcome.WIN: ("Won", theme.GOOD),
    Outcome.PUSH: ("Pushed", theme.COOL),
    Outcome.LOSE: ("Lost", theme.BAD),
    Outcome.BUST: ("Bust", theme.BAD),
    Outcome.SURRENDER: ("Surrendered", theme.MUTED),
}
_EMPTY = {
    GameKind.CASINO: ("No hands yet", "Play a round, and your results and a graph of your chips will appear here."),
    GameKind.SOLITAIRE: ("No games yet", "Finish a game, and your wins, streaks and best score will appear here."),
}
_COUNTED_BY = {GameKind.CASINO: "round", GameKind.SOLITAIRE: "game"}
_GRAPHS = {
    GameKind.CASINO: ("Chips, round by round", amount_text),
    GameKind.SOLITAIRE: ("Net points, game by game", signed_text),
}
_KEPT_ON_RESET = {GameKind.CASINO: "chips", GameKind.SOLITAIRE: "daily streak, your stars"}
_LINE = 26


class StatisticsScene(SectionPage):
    """Skill first, then results: side by side where there is room."""

    title = "Statistics"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.kind = self.player.settings.last_table or GameKind.CASINO
        self._book = self.player.statistics

    @property
    def figures(self) -> Statistics:
        return self.player.statistics.of(self.kind)

    def shown(self) -> None:
        self.tasks.start("grading", self._grade(), lambda _: self.shell.host.announce(self._summary()))
        self.shell.host.announce(f"{self.title}.")
        self.tasks.run(0)  # there is seldom anything to grade, and a note about it would only flash

    def _grade(self) -> Job[None]:
        yield from self._book.catch_up()
        for kind in GameKind:
            yield from self._book.count_old_games(kind)

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        if body.w >= 620:
            tabs, bar = bar.cut_right(260, 2 * GAP)
        else:
            tabs, body = body.cut_top(TARGET, GAP)
        for cell, (kind, name) in zip(tabs.columns(2, 6), GAME_NAMES.items(), strict=True):
            tab = Control(f"show-{kind}", f"{name} statistics", partial(self._show, kind), selected=kind is self.kind)
            widgets.button(sheet, cell, tab, name)
        if not (self.figures.rounds or self.figures.games or self._book.all_time(self.kind).decisions.asked):
            play = Button(Control("play", f"Play {self.kind}", partial(self.shell.open_table, self.kind)), Look.PRIMARY)
            empty_state(sheet, body, *_EMPTY[self.kind], [play])
            return bar
        return super().build_body(sheet, body, bar)

    def sections(self) -> Sequence[Section]:
        return self._add_decisions, self._add_results

    def _add_decisions(self, form: Form) -> None:
        if "grading" in self.tasks:
            form.paragraph("The coach is still grading your games…", theme.NOTE)
        add_decisions(form, self.shell, self.kind)

    def _add_results(self, form: Form) -> None:
        figures, tiles = self.figures, self._tiles()
        form.heading("Your results")
        # The tiles come in pairs, which stay side by side or one above the other.
        for row in (tiles[::2], tiles[1::2]) if form.width >= 440 else zip(tiles[::2], tiles[1::2], strict=True):
            form.figures(*row)
        self._graph(form, 160)
        if self.kind is GameKind.SOLITAIRE:
            games = [
                ("Won", theme.GOOD, figures.wins),
                ("Drawn", theme.COOL, figures.draws),
                ("Lost", theme.BAD, figures.losses),
                ("Abandoned", theme.MUTED, figures.abandoned),
            ]
            _shares(form, counted(figures.games, "game"), games)
        hands = [(name, colour, figures.outcomes[outcome]) for outcome, (name, colour) in _OUTCOMES.items()]
        _shares(form, counted(figures.hands, "hand"), hands)
        for line in figures.earlier_lines:
            self._graph(form, 136, line)
        form.buttons(Button(Control("reset", f"Reset {self.kind} statistics", self._ask_to_reset), icon="restart"))

    def _tiles(self) -> list[Figure]:
        figures, player = self.figures, self.player
        net = Figure(f"Net {UNITS[self.kind]}", signed_text(figures.net), theme.sign_colour(figures.net))
        unit = _COUNTED_BY[self.kind]
        streak = Figure(f"{'Lost' if figures.streak < 0 else 'Won'} in a row", counted(abs(figures.streak), unit))
        best_streak = Figure("Most won in a row", counted(figures.best_streak, unit))
        if self.kind is GameKind.CASINO:
            return [
                Figure("Chips now", amount_text(player.casino.game.bankroll)),
                net,
                Figure("Rounds", f"{figures.rounds:,}"),
                Figure("Refills", f"{figures.refills:,}"),
                streak,
                best_streak,
            ]
        return [
            net,
            Figure("Best game, points", "–" if figures.best_score is None else signed_text(figures.best_score)),
            streak,
            best_streak,
            Figure("Daily streak", counted(player.daily.streak, "day")),
            Figure("Best daily streak", counted(player.daily.best_streak, "day")),
        ]

    def _graph(self, form: Form, height: float, earlier: Points | None = None) -> None:
        sheet, points = form.sheet, (earlier or self.figures.series).points()
        heading, text = _GRAPHS[self.kind]
        if not points:
            if self.figures.earlier_lines:
                form.heading(heading)
                form.custom(height, partial(_await_line, sheet))
            return
        values = tuple(value for _, value in points)

        def draw(box: Box) -> None:
            line_graph(sheet, box, [Series("", values)], lambda value: text(Tenths(round(value))), values[0])
            sheet.spoken.append(
                f"Graph: from {text(values[0])} to {text(values[-1])} over "
                f"{counted(points[-1][0], _COUNTED_BY[self.kind])}, "
                f"lowest about {text(min(values))} and highest about {text(max(values))}."
            )

        form.heading("An earlier bankroll, in chips" if earlier else heading)
        form.custom(height, draw)

    def _summary(self) -> str:
        figures, decisions = self.figures, self._book.all_time(self.kind).decisions
        right = f"{right_of(decisions)}." if decisions.asked else ""
        if self.kind is GameKind.CASINO:
            return sentences(f"Casino: {counted(figures.hands, 'hand')}, net {signed_text(figures.net)} chips.", right)
        return sentences(f"Solitaire: {figures.wins:,} won of {counted(figures.games, 'game')}.", right)

    def _show(self, kind: GameKind) -> None:
        self.kind = kind
        self.scroll.jump(0)
        self.shell.host.announce(self._summary())

    def _ask_to_reset(self) -> None:
        kept = _KEPT_ON_RESET[self.kind]
        text = f"Your {self.kind} figures and graphs go back to zero for good. You keep your {kept} and your history."
        reset = partial(self._reset, self.kind)
        self.shell.push(Confirm(self.shell, "Reset statistics?", text, "Reset", reset))

    def _reset(self, kind: GameKind) -> None:
        self.player.statistics.reset(kind)
        self.shell.tell(f"{GAME_NAMES[kind]} statistics reset.")


def _await_line(sheet: Sheet, box: Box) -> None:
    sheet.panel(box, theme.INK, theme.EDGE)
    sheet.paragraph("Your new bankroll’s line starts with your next round.", box.inset(14), theme.NOTE, Align.CENTRE)


def _shares(form: Form, heading: str, parts: list[tuple[str, theme.Colour, int]]) -> None:
    """A bar, a count and a percentage for each part of a whole."""
    sheet, numbers = form.sheet, [number for _, _, number in parts]
    style = theme.BODY.sized(15)
    bold = theme.LABEL.sized(15)

    def draw(box: Box) -> None:
        sheet.panel(box, theme.RAISED)
        for line, (name, colour, number) in zip(box.inset(14, 8).rows(len(parts)), parts, strict=True):
            share = f"{number / (sum(numbers) or 1):.0%}"
            label, line = line.cut_left(sheet.measure("Surrendered", style), GAP)
            percent, line = line.cut_right(sheet.measure("100%", theme.SMALL), GAP + 2)
            count, track = line.cut_right(sheet.measure(f"{max(numbers):,}", bold), GAP)
            sheet.text(name, label, style, Align.LEFT, spoken=False)
            widgets.progress_bar(sheet, Box.around(track.centre, track.w, 8), number / (sum(numbers) or 1), colour)
            sheet.text(f"{number:,}", count, bold, Align.RIGHT, spoken=False)
            sheet.text(share, percent, theme.SMALL, Align.RIGHT, spoken=False)
            sheet.spoken.append(f"{name}: {number:,}, {share}")

    form.heading(heading)
    form.custom(_LINE * len(parts) + 16, draw)
