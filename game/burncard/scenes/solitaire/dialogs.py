"""The solitaire's dialogs: what a pile is worth, and a game's result beside par and best."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from burncard.engine.game import Solitaire, replay
from burncard.engine.money import Tenths, signed_text
from burncard.engine.results import Pile, PileMark, Pose
from burncard.engine.rules import Rules, Surrender
from burncard.jobs import Job
from burncard.locale import N_, _, pgettext
from burncard.notation.links import share_link
from burncard.presentation import results, words
from burncard.presentation.view import TableView
from burncard.presentation.words import sentences
from burncard.profile.profile import PastGame
from burncard.profile.scorekeeping import decisions_by_chart, stars_for_deal
from burncard.scenes.friends.sending import challenge_control
from burncard.scenes.kit.base import Dialog, Notice, Shell, wait_for
from burncard.scenes.review import Scores
from burncard.scenes.routes import Route
from burncard.scenes.solitaire.deals import offer_deal, start_random
from burncard.strategy.advice import Standard
from burncard.training.progress import Tally
from burncard.ui import theme
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Control
from burncard.ui.widgets import Button, default_button, draw_stars

_MEANINGS = {
    PileMark(Pile.W, Pose.UPRIGHT): N_("One for a push, two for a win, three for a double won."),
    PileMark(Pile.W, Pose.SIDEWAYS): N_("A blackjack’s winnings."),
    PileMark(Pile.W, Pose.FACE_UP): N_("Half a bet, saved by surrendering."),
    PileMark(Pile.B, Pose.UPRIGHT): N_("One for each round: three bets of 10."),
    PileMark(Pile.B, Pose.SIDEWAYS): N_("An extra bet: a split, or a double lost."),
    PileMark(Pile.B, Pose.FACE_UP): N_("Insurance lost."),
}
_STARS_HEIGHT = 52


class PileDialog(Notice):
    closes_on_outside_tap = True

    def __init__(self, shell: Shell, view: TableView, pile: Pile) -> None:
        self._view, self._pile, self._marks = view, pile, Counter(view.pile(pile))
        spoken = [f"{self._lying(mark, words.spoken_net)}." for mark in self._marks]
        super().__init__(shell, _(words.PILE_NAMES[pile]), sentences(*spoken) or _("No cards yet."))

    def _lying(self, mark: PileMark, amount: Callable[[Tenths], str]) -> str:
        pose, each = _(words.POSE_NAMES[mark.pose]), amount(mark.worth(self._view.rules))
        return _("{n} {pose} at {each}").format(n=self._marks[mark], pose=pose, each=each)

    def fill(self, form: Form) -> None:
        rules = self._view.rules
        face_up = rules.insurance if self._pile is Pile.B else rules.surrender is not Surrender.NONE
        for mark, meaning in _MEANINGS.items():
            if mark.pile is self._pile and (face_up or mark.pose is not Pose.FACE_UP):
                form.fact(self._lying(mark, signed_text), signed_text(self._marks[mark] * mark.worth(rules)))
                form.paragraph(_(meaning), theme.SMALL)
        form.fact(_("Points in all"), signed_text(self._view.pile_worth(self._pile)), theme.GOLD)


class ResultDialog(Dialog):
    """The result of a game from the history, or else of the live one."""

    title = N_("Your result")  # until it has been graded

    def __init__(self, shell: Shell, past: PastGame | None = None) -> None:
        super().__init__(shell)
        player = self.player
        game = replay(past.record) if past else player.solitaire.game
        assert isinstance(game, Solitaire)
        self.game = game
        self._past = past or player.solitaire.as_past_game()
        self._decisions: Tally | None = None
        self._stars: int | None = None
        self._scores = Scores(shell, game)
        self._scores.work_out(self)
        self.tasks.start("calendar", player.statistics.award_stars(), spare_time=True)
        self.tasks.start("stars", decisions_by_chart(game.record), self._graded)

    def _graded(self, decisions: Tally) -> None:
        self._decisions, self._stars = decisions, stars_for_deal(decisions)
        self.title = results.headline(decisions)
        self.shell.host.announce(f"{self.title}. {results.stars_text(self._stars)}.")

    def shown(self) -> None:
        scored = _("You scored {score}.").format(score=words.spoken_net(self.game.net))
        self.announce(f"{self.heading}.", scored, self._standing())

    def _standing(self) -> str:
        past, daily = self._past, self.player.daily
        counts = past.daily == self.player.today() and daily.attendance.counted(past.daily)
        return results.standing(past, daily.streak if counts else 0)

    def fill(self, form: Form) -> None:
        record = self.game.record
        self._add_stars(form)
        self._scores.add_figures(form)
        form.paragraph(self._standing(), theme.NOTE.coloured(theme.IVORY))
        open_review = self.opener(Route.REVIEW, record, self._scores)
        review = Control("review", pgettext("button", "Review"), open_review, ("r",))
        face_up = Control("face-up", _("Play face up"), partial(self.shell.open, Route.FACE_UP, record), ("f",))
        form.buttons(Button(review, icon="history"), Button(face_up, icon="eye"))
        copy = Control("copy", _("Copy result"), copies=self._text())
        challenge = challenge_control(self.shell, record, helped=self._past.helped)
        form.buttons(Button(challenge, icon="link", caption=pgettext("button", "Challenge")), Button(copy, icon="copy"))

    def _add_stars(self, form: Form) -> None:
        sheet, decisions, fair = form.sheet, self._decisions, self._scores.par
        note = results.why(self.game.net, fair.score if fair else None, decisions) if decisions else _("Grading…")
        by_chart = "" if self.player.settings.standard is Standard.CHART else _("Stars go by the chart.")
        note = sentences(note, by_chart)
        # Room for two lines is kept, so that no button moves when the grade arrives.
        note_height = max(2 * sheet.line_height(theme.NOTE), sheet.paragraph_height(note, form.width - 16, theme.NOTE))

        def draw(box: Box) -> None:
            sheet.panel(box, theme.INK)
            row, below = box.inset(8, 10).rows([_STARS_HEIGHT, note_height], 2)
            draw_stars(sheet, row.inset(0, 2), self._stars or 0)
            if self._stars is not None:
                sheet.spoken.append(results.stars_text(self._stars))
            sheet.paragraph(note, below, theme.NOTE, Align.CENTRE)

        form.custom(_STARS_HEIGHT + note_height + 24, draw)

    def _text(self) -> str:
        fair, most = self._scores.par, self._scores.best
        address = self.shell.host.public_url
        link = address and share_link(address, self.game.setup.deal, self.game.rules)
        scores = fair.score if fair else None, most.score if most else None
        return results.result_line(self._past, self._stars, *scores, bool(most and most.exact), link)

    def footer(self) -> Sequence[Button]:
        again = partial(offer_deal, self.shell, self.game.setup.deal, self.game.rules, _("Replay this deal?"))
        onward = default_button("new-game", _("New game"), partial(start_random, self.shell))
        if self._past.daily == (today := self.player.today()) and not self.player.puzzles.stars_on(today):
            open_puzzle = partial(self.shell.open, Route.DAILY_PUZZLE, today)
            onward = default_button("daily-puzzle", _("Daily puzzle"), open_puzzle)
        return [Button(Control("replay", _("Replay"), again), icon="restart"), onward]


def show_or_offer(shell: Shell, search: Job[PastGame | None], deal: int, rules: Rules, question: str = "") -> None:
    """Show the player's result on a deal if the search of their history finds one, or else offer the deal."""

    def found(past: PastGame | None) -> None:
        if past and not shell.player.solitaire.is_playing(deal, rules):
            shell.push(ResultDialog(shell, past))
        else:
            offer_deal(shell, deal, rules, question)

    wait_for(shell, _("Looking in your history…"), search, found)


def open_link(shell: Shell, deal: int, rules: Rules) -> None:
    """A deal that the player has finished shows their result, to set beside their friend's. Any other is started."""
    show_or_offer(shell, shell.player.archive.first_finish(deal, rules), deal, rules)
