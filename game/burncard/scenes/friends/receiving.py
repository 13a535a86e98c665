"""Opening a challenge or an answer. Nothing here shows a card or a move to a player who has yet to finish."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from burncard.engine.game import Record
from burncard.engine.rules import GameKind, signed_text
from burncard.jobs import Job
from burncard.locale import _
from burncard.notation.challenges import Challenge
from burncard.presentation.friends import help_note, name_of, subject_name, tally_text
from burncard.presentation.rule_words import rules_name
from burncard.presentation.words import sentences
from burncard.profile.friends import Match
from burncard.scenes.friends.comparison import show_comparison
from burncard.scenes.kit.base import Dialog, Notice, Shell, wait_for
from burncard.scenes.kit.illustrations import BACK, draw_fan
from burncard.scenes.routes import Route
from burncard.solver.puzzle import puzzle_at
from burncard.ui import theme
from burncard.ui.sheet import Align, Control, Shape
from burncard.ui.widgets import MOST_STARS, Button, Figure, Form, default_button


def open_challenge(shell: Shell, challenge: Challenge) -> None:
    friends, asked = shell.player.friends.value, Match(replace(challenge, answer=None), unseen=True)
    is_own = challenge.fingerprint in friends.sent
    if challenge.answer and is_own:
        _take_answer(shell, challenge)
    elif is_own:
        text = _("Send this link to a friend. When they send their answer back, open that to see both games.")
        shell.push(Notice(shell, _("This is your own challenge"), text))
    elif challenge.answer and not friends.find(asked):
        shell.push(WhoseAnswer(shell, challenge, asked))
    else:
        _take_challenge(shell, asked)


def _take_answer(shell: Shell, challenge: Challenge) -> None:
    match = Match(challenge, sent=True)
    shell.player.friends.update(lambda old: replace(old, sent=old.sent | {challenge.fingerprint}).with_match(match))
    show_comparison(shell, match)


def _take_challenge(shell: Shell, match: Match) -> None:
    """A deal or puzzle that the player has already finished, such as today's, is answered by their first finish."""
    friends, subject = shell.player.friends, match.challenge.subject
    friends.update(lambda old: old.with_match(match))

    def finish_before() -> Job[tuple[Record, bool] | None]:
        """The player's game, and whether they had help."""
        if not subject.rounds:
            past = yield from shell.player.archive.first_finish(subject.deal, subject.record().rules)
            return (past.record, past.helped) if past else None
        solved = shell.player.puzzles.progress.result(subject.deal, subject.rounds)
        if solved and (puzzle := (yield from puzzle_at(subject.deal, subject.rounds))):
            return replace(puzzle.setup, moves=puzzle.line), solved.stars < MOST_STARS
        return None

    def show(finish: tuple[Record, bool] | None) -> None:
        if finish:
            record, helped = finish
            friends.update(lambda old: old.with_finished(record, subject.rounds, helped))
        kept = friends.value.find(match) or match
        open_match(shell, match.answered(kept.mine) if kept.mine and kept.theirs != match.theirs else kept)

    wait_for(shell, _("Looking in your history…"), finish_before(), show)


def open_match(shell: Shell, match: Match) -> None:
    if match.mine:
        show_comparison(shell, match)
    else:
        shell.push(Invitation(shell, match))


class WhoseAnswer(Notice):
    """An answer to a challenge that was not sent from here: from another device, or by someone else in a group."""

    def __init__(self, shell: Shell, challenge: Challenge, asked: Match) -> None:
        assert challenge.answer
        text = _(
            "{friend} has answered a challenge from {name}, which was not sent from here. "
            "If it is not yours, you can play it yourself before you see any card."
        )
        name = name_of(challenge.first)
        title, text = _("Are you {name}?").format(name=name), text.format(friend=name_of(challenge.answer), name=name)
        mine = Button(Control("mine", _("Yes, compare"), partial(_take_answer, shell, challenge), ("y",)))
        play = default_button("play", _("No, play it"), partial(_take_challenge, shell, asked))
        super().__init__(shell, title, text, mine, play)


class Invitation(Dialog):
    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        self.title, self._match, self._subject = _("A challenge"), match, match.challenge.subject
        self._headline = _("{name} challenges you").format(name=name_of(match.theirs))
        caption = _("Score to match") if self._subject.rounds else _("Score to beat")
        self._score = Figure(caption, signed_text(match.theirs.score), theme.GOLD)

    def shown(self) -> None:
        score = f"{self._score.caption}: {self._score.value}."
        self.shell.host.announce(sentences(f"{self._headline}.", score, self._about()))

    def _about(self) -> str:
        subject = self._subject
        if subject.rounds:
            return _("It is a blackjack puzzle, with the coming cards face up. Both games are shown when you finish.")
        text = _("Play the same cards at Blackjack Solitaire, and then see both games side by side.")
        rules = _("{name} rules.").format(name=rules_name(subject.record().rules, GameKind.SOLITAIRE))
        return sentences(text, f"{subject_name(subject, self.player.today())}.", rules, help_note(self._match.theirs))

    def fill(self, form: Form) -> None:
        if form.sheet.shape is not Shape.SHORT:
            form.custom(110, lambda box: draw_fan(form.sheet, box, [BACK] * 3))
        form.paragraph(self._headline, theme.TITLE.coloured(theme.GOLD), Align.CENTRE)
        form.figures(self._score)
        form.paragraph(self._about(), theme.NOTE)
        if any(tally := self.player.friends.value.tally(self._match.theirs.name)):
            form.fact(_("So far"), tally_text(tally))

    def footer(self) -> Sequence[Button]:
        return [Button(Control("later", _("Later"), self._put_off)), default_button("play", _("Play"), self._play)]

    def leave(self) -> None:
        self.player.friends.update(lambda old: old.with_seen(self._match))
        super().leave()

    def _put_off(self) -> None:
        self.leave()
        self.shell.tell(_("It will wait for you under Friends."))

    def _play(self) -> None:
        self.leave()
        subject = self._subject
        if subject.rounds:
            self.shell.open(Route.FRIENDS_PUZZLE, self._match)
        else:
            self.shell.open(Route.START_DEAL, subject.deal, subject.record().rules, _("Start the challenge?"))
