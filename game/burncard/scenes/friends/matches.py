"""Matches against friends: opening a challenge or an answer, the two games side by side, and the tallies.

Nothing here shows a card or a move to a player who has yet to finish.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from burncard.engine.cards import Card, total_of
from burncard.engine.errors import BadInputError
from burncard.engine.game import Game, Record, replay
from burncard.engine.money import NOTHING, Tenths, amount_text, signed_text
from burncard.engine.moves import Action, Decision
from burncard.engine.results import RoundResult
from burncard.engine.rules import GameKind
from burncard.host.inputs import MOST_TYPED
from burncard.jobs import Job
from burncard.locale import N_, _, pgettext
from burncard.notation.challenges import Challenge, SignedGame, Subject
from burncard.presentation import words
from burncard.presentation.results import deal_name
from burncard.presentation.rule_words import rules_name
from burncard.presentation.words import sentences
from burncard.profile.daily import day_of
from burncard.profile.friends import HeadToHead, Match
from burncard.scenes.friends.sending import SendDialog, name_of, needs_nickname
from burncard.scenes.kit.base import WIDEST, Confirm, Dialog, Notice, Page, Shell, wait_for
from burncard.scenes.kit.illustrations import BACK, Laid, draw_cards, draw_fan, empty_state, fan, picture
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.scenes.kit.typing import TextDialog
from burncard.scenes.routes import Route
from burncard.solver.ladder import number_of
from burncard.solver.puzzle import puzzle_at
from burncard.ui import theme
from burncard.ui.art.cards import ASPECT
from burncard.ui.form import Form
from burncard.ui.geometry import GAP, Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import MOST_STARS, Button, Figure, Look, default_button, name_and_value

_HEAD = 34
_CAPTION = 20
_CLOTH = (22, 52, 70)  # darker than the table's, so that red figures can be read on it


class Parting(NamedTuple):
    """The first decision that two players made differently."""

    round: int  # counted from 0
    decision: Decision
    moves: tuple[Action, ...]  # one for each player


def parting_of(games: Sequence[Game]) -> Parting | None:
    for place, moves in enumerate(zip(*(game.moves for game in games), strict=False)):
        if len(set(moves)) > 1:
            before = replay(replace(games[0].setup, moves=tuple(games[0].moves[:place])))
            decision = before.decision()
            assert decision
            return Parting(len(before.results), decision, tuple(map(Action, moves)))
    return None


class ComparisonScene(Page):
    """Two games on the same cards, side by side from the first decision that differed."""

    column_width = WIDEST

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        assert match.mine
        self._match, self._mine, friend = match, match.mine, name_of(match.theirs)
        self._names = _("You"), friend
        self.games = [match.challenge.subject.played(entry.moves) for entry in (match.mine, match.theirs)]
        self.parting = parting_of(self.games)
        self.title = _outcome_text(self.games[0].net - self.games[1].net, friend)

    def shown(self) -> None:
        mine, theirs = (words.spoken_net(game.net) for game in self.games)
        scores = _("You scored {mine}, and {name} {theirs}.").format(mine=mine, name=self._names[1], theirs=theirs)
        self.announce(f"{self.title}.", scores)

    def leave(self) -> None:
        self.player.friends.update(lambda old: old.with_seen(self._match))
        super().leave()

    def footer(self) -> Sequence[Button]:
        if self._match.sent:
            return [default_button("done", _("Done"), self.leave)]
        answer = self.opener(SendDialog, self._match.challenge)
        send = Control("answer", _("Send your answer"), answer, ("enter",), types=needs_nickname(self.shell))
        return [Button(send, Look.PRIMARY, "link")]

    def fill(self, form: Form) -> None:
        scores = zip(self._names, (game.net for game in self.games), strict=True)
        form.figures(*(Figure(name, signed_text(net), theme.sign_colour(net)) for name, net in scores))
        form.paragraph(self._notes(), theme.NOTE.coloured(theme.IVORY), Align.CENTRE)
        if parting := self.parting:
            decision = parting.decision
            form.heading(_("The first difference, in round {n}").format(n=parting.round + 1))
            hand = _("Insurance?") if decision.about_insurance else words.hand_summary(decision.cards, decision.up)
            groups = [fan(hand, " ".join(map(str, decision.cards))), fan(_("Dealer"), str(decision.up))]
            picture(form, groups, _CLOTH)
            form.custom(40, partial(self._draw_moves, form.sheet, parting))
        else:
            form.heading(_("You both made the same moves"))
        rounds = list(enumerate(zip_longest(*(game.results for game in self.games)), 1))
        for number, results in rounds[parting.round if parting else 0 :]:
            self._add_round(form, number, results)

    def _notes(self) -> str:
        match, friends = self._match, self.player.friends.value
        kept = friends.find(match)
        counts = kept is not None and kept.theirs == match.theirs
        tally = _("Against {name} you have won {won:,}, lost {lost:,} and drawn {drawn:,}.")
        won, lost, drawn = friends.tally(match.theirs.name)
        return sentences(
            f"{_subject_name(match.challenge.subject, self.player.today())}.",
            tally.format(name=self._names[1], won=won, lost=lost, drawn=drawn),
            "" if counts else _("Only your first result on these cards is counted."),
            _("You had help: undo, advice or an earlier try.") if self._mine.helped else "",
            _help_note(match.theirs),
        )

    def _draw_moves(self, sheet: Sheet, parting: Parting, box: Box) -> None:
        for cell, name, move in zip(box.columns(2, GAP), self._names, parting.moves, strict=True):
            sheet.panel(cell, theme.PANEL, MOVE_COLOURS[move], line=2)
            _draw_pair(sheet, cell.inset(10, 0), name, words.move_name(parting.decision, move), theme.IVORY)

    def _add_round(self, form: Form, number: int, results: Sequence[RoundResult | None]) -> None:
        """Each player's hands go abreast where there is room, and otherwise one under another."""
        sheet, most = form.sheet, 1 + max(len(result.hands) for result in results if result)
        across = min(most, 5) if form.width > 760 else 2 if form.width > 500 else 1
        width, lines = 54 if across > 1 else 42, ceil(most / across)
        line_height = width * ASPECT + (_CAPTION + 10 if across > 1 else 6)

        def draw(box: Box) -> None:
            for side, name, result in zip(box.columns(2, GAP), self._names, results, strict=True):
                sheet.panel(side, _CLOTH if result else theme.PANEL)
                head, side = side.inset(GAP, 0).cut_top(_HEAD)
                if result is None:
                    ran_out = _("{name}: the deck had run out.").format(name=name)
                    sheet.paragraph(ran_out, side, theme.NOTE, Align.CENTRE)
                    continue
                _draw_pair(sheet, head, name, signed_text(result.net), theme.sign_colour(result.net))
                rows = side._replace(h=lines * line_height).rows(lines)
                cells = [cell for row in rows for cell in row.columns(across, GAP)]
                hands = [(result.dealer, None), *((hand.cards, hand.net) for hand in result.hands)]
                for cell, (cards, net) in zip(cells, hands, strict=False):
                    _draw_hand(sheet, cell, cards, net, width, across > 1)

        form.heading(_("Round {n}").format(n=number))
        form.custom(_HEAD + lines * line_height + 4, draw)


def _draw_pair(sheet: Sheet, box: Box, name: str, value: str, colour: theme.Colour) -> None:
    name_and_value(sheet, box, name, value, theme.BODY, theme.LABEL.coloured(colour), share=0.7)
    sheet.spoken.append(f"{name}: {value}")


def _draw_hand(sheet: Sheet, box: Box, cards: Sequence[Card], net: Tenths | None, width: float, below: bool) -> None:
    """A hand with its total and what it won, beside it or below it. The dealer's has no `net`."""
    if below:
        place, caption = box.cut_top(width * ASPECT, 2)
        total_box, net_box = caption._replace(h=_CAPTION, w=min(caption.w, 80)).columns([1, 2], 4)
    else:
        caption, place = box.cut_right(48, 2)
        total_box, net_box = Box.around(caption.centre, caption.w, 2 * _CAPTION).rows(2)
    step = min(0.42, (place.w / width - 1) / max(1, len(cards) - 1))
    laid = [Laid(str(card), step * index) for index, card in enumerate(cards)]
    draw_cards(sheet, laid, (place.x + width / 2, place.cy), width)
    total, align = str(total_of(cards).points), Align.LEFT if below else Align.RIGHT
    outcome, colour = (_("Dealer"), theme.FELT_GOLD) if net is None else (signed_text(net), theme.sign_colour(net))
    sheet.text(total, total_box, theme.LABEL.sized(15), align, spoken=False)
    sheet.text(outcome, net_box, theme.SMALL_BOLD.coloured(colour), align, spoken=False)
    text = _("Dealer, {total}: {cards}.") if net is None else _("{total}, {net}: {cards}.")
    named = ", ".join(map(words.card_name, cards))
    sheet.spoken.append(text.format(total=total, net=words.spoken_net(net or NOTHING), cards=named))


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
    open_match(shell, match)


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
    try:
        shell.push(ComparisonScene(shell, match) if match.mine else Invitation(shell, match))
    except BadInputError as problem:  # only a save that was edited gets this far
        shell.player.friends.update(lambda old: old.with_seen(match))
        shell.push(Notice(shell, _("That challenge cannot be shown"), str(problem)))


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
        self.announce(f"{self._headline}.", f"{self._score.caption}: {self._score.value}.", self._about())

    def _about(self) -> str:
        subject = self._subject
        if subject.rounds:
            return _("It is a blackjack puzzle, with the coming cards face up. Both games are shown when you finish.")
        text = _("Play the same cards at Blackjack Solitaire, and then see both games side by side.")
        rules = _("{name} rules.").format(name=rules_name(subject.record().rules, GameKind.SOLITAIRE))
        return sentences(text, f"{_subject_name(subject, self.player.today())}.", rules, _help_note(self._match.theirs))

    def fill(self, form: Form) -> None:
        if form.sheet.shape is not Shape.SHORT:
            form.custom(110, lambda box: draw_fan(form.sheet, box, [BACK] * 3))
        form.paragraph(self._headline, theme.TITLE.coloured(theme.GOLD), Align.CENTRE)
        form.figures(self._score)
        form.note(self._about())
        if any(tally := self.player.friends.value.tally(self._match.theirs.name)):
            form.fact(_("So far"), _tally_text(tally))

    def footer(self) -> Sequence[Button]:
        later = Control("later", _("Later"), partial(self.shell.tell, _("It will wait for you under Friends.")))
        return [self.closing(Button(later)), self.closing(default_button("play", _("Play"), self._play))]

    def leave(self) -> None:
        self.player.friends.update(lambda old: old.with_seen(self._match))
        super().leave()

    def _play(self) -> None:
        subject = self._subject
        if subject.rounds:
            self.shell.open(Route.FRIENDS_PUZZLE, self._match)
        else:
            self.shell.open(Route.START_DEAL, subject.deal, subject.record().rules, _("Start the challenge?"))


class FriendsScene(Page):
    title = N_("Friends")

    def build_body(self, sheet: Sheet, body: Box) -> None:
        if self.player.friends.value.matches:
            super().build_body(sheet, body)
        else:
            text = _("Finish a solitaire deal or a puzzle, and choose Challenge a friend. Their results are kept here.")
            empty_state(sheet, body, _("Same cards, who wins?"), text, self.footer())

    def fill(self, form: Form) -> None:
        friends = self.player.friends.value
        if friends.waiting:
            form.heading(_("Waiting for you"))
        for place, match in enumerate(reversed(friends.waiting)):
            _add_match(form, self.shell, f"waiting-{place}", match)
        form.heading(_("Your results"))
        for place, friend in enumerate({match.key[0]: match.theirs for match in reversed(friends.matches)}.values()):
            name, tally = name_of(friend), _tally_text(friends.tally(friend.name))
            show = self.opener(FriendScene, friend.name, name)
            form.link(Control(f"friend-{place}", name, show), tally, "player")

    def footer(self) -> Sequence[Button]:
        note, verb = _("Paste a friend’s link here, or their whole message."), pgettext("verb", "Open")
        ask = self.opener(TextDialog, _("Open a link"), _("Link"), MOST_TYPED, self._follow, note=note, verb=verb)
        return [Button(Control("paste", _("Open a link"), ask, ("o",), types=True), Look.PRIMARY, "link")]

    def _follow(self, text: str) -> None:
        if not any(Route.LINK(self.shell, word) for word in text.split() if "=" in word or "%" in word):
            raise BadInputError(_("There is no Burn Card link in that text."))


class FriendScene(Page):
    """Every match against one nickname, the latest first."""

    def __init__(self, shell: Shell, nickname: str, title: str) -> None:
        super().__init__(shell)
        self._nickname, self.title = nickname, title

    def fill(self, form: Form) -> None:
        friends = self.player.friends.value
        form.heading(_tally_text(friends.tally(self._nickname)))
        for place, match in enumerate(reversed(friends.against(self._nickname))):
            _add_match(form, self.shell, f"match-{place}", match)

    def footer(self) -> Sequence[Button]:
        text = _("Your results against {name} and their challenges are deleted.").format(name=self.title)
        forget = partial(self._forget, self.player.friends.value.against(self._nickname))
        ask = self.opener(Confirm, _("Forget this friend?"), text, _("Forget"), forget)
        return [Button(Control("forget", _("Forget this friend"), ask))]

    def _forget(self, matches: list[Match]) -> None:
        self.player.friends.update(lambda old: old.without(matches))
        self.leave()


def _add_match(form: Form, shell: Shell, name: str, match: Match) -> None:
    friend, note = name_of(match.theirs), _subject_name(match.challenge.subject, shell.player.today())
    if match.mine:
        caption = _outcome_text(match.mine.score - match.theirs.score, friend)
    else:
        caption = _("{name} scored {score}").format(name=friend, score=signed_text(match.theirs.score))
    form.link(Control(name, caption, partial(open_match, shell, match)), note, "cards" if match.mine else "play")


def _subject_name(subject: Subject, today: date) -> str:
    if subject.rounds:
        number = number_of(subject.deal, subject.rounds)
        return _("Puzzle {number}").format(number=number) if number else _("A puzzle")
    return deal_name(subject.deal, day_of(subject.deal, subject.record().rules, today))


def _outcome_text(lead: Tenths, name: str) -> str:
    if not lead:
        return _("A draw")
    text = _("You win by {points}") if lead > 0 else _("{name} wins by {points}")
    return text.format(name=name, points=amount_text(abs(lead)))


def _tally_text(tally: HeadToHead) -> str:
    return _("Won {won:,}, lost {lost:,}, drawn {drawn:,}").format(won=tally.won, lost=tally.lost, drawn=tally.drawn)


def _help_note(entry: SignedGame) -> str:
    text = _("{name} had help: undo, advice or an earlier try.")
    return text.format(name=name_of(entry)) if entry.helped else ""
