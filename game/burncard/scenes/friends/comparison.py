"""Two games on the same cards, side by side from the first decision that differed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from burncard.engine.cards import Card, total_of
from burncard.engine.errors import BadInputError
from burncard.engine.game import Game, replay
from burncard.engine.moves import Action, Decision
from burncard.engine.results import RoundResult
from burncard.engine.rules import NOTHING, Tenths, signed_text
from burncard.locale import _
from burncard.presentation import words
from burncard.presentation.friends import help_note, name_of, outcome_text, subject_name
from burncard.profile.friends import Match
from burncard.scenes.friends.sending import SendDialog, needs_nickname
from burncard.scenes.kit.base import Notice, Screen, Shell
from burncard.scenes.kit.illustrations import Laid, draw_cards, fan, picture
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.ui import theme
from burncard.ui.art.cards import ASPECT
from burncard.ui.sheet import GAP, Align, Box, Control, Sheet
from burncard.ui.widgets import ROW, Button, Figure, Form, Look, button_row, default_button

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


def show_comparison(shell: Shell, match: Match) -> None:
    try:
        shell.push(ComparisonScene(shell, match))
    except BadInputError as problem:  # only a save that was edited gets this far
        shell.player.friends.update(lambda old: old.with_seen(match))
        shell.push(Notice(shell, _("That challenge cannot be shown"), str(problem)))


class ComparisonScene(Screen):
    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        assert match.mine
        self._match, self._mine, friend = match, match.mine, name_of(match.theirs)
        self._names = _("You"), friend
        self.games = [match.challenge.subject.played(entry.moves) for entry in (match.mine, match.theirs)]
        self.parting = parting_of(self.games)
        self.title = outcome_text(self.games[0].net - self.games[1].net, friend)

    def shown(self) -> None:
        mine, theirs = (words.spoken_net(game.net) for game in self.games)
        scores = _("You scored {mine}, and {name} {theirs}.").format(mine=mine, name=self._names[1], theirs=theirs)
        self.shell.host.announce(words.sentences(f"{self.title}.", scores))

    def leave(self) -> None:
        self.player.friends.update(lambda old: old.with_seen(self._match))
        super().leave()

    def build_body(self, sheet: Sheet, body: Box, bar: Box) -> Box:
        foot, body = body.cut_bottom(ROW, GAP)
        self._fill(form := Form(sheet, body.w))
        form.draw_scrolling(self.scroll, body, Box(0, body.y - 6, sheet.box.w, body.h + 12))
        answer = self.opener(SendDialog, self._match.challenge)
        send = Control("answer", _("Send your answer"), answer, ("enter",), types=needs_nickname(self.shell))
        button = (
            default_button("done", _("Done"), self.leave) if self._match.sent else Button(send, Look.PRIMARY, "link")
        )
        button_row(sheet, foot.narrowed(400), [button])
        return bar

    def _fill(self, form: Form) -> None:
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
        return words.sentences(
            f"{subject_name(match.challenge.subject, self.player.today())}.",
            tally.format(name=self._names[1], won=won, lost=lost, drawn=drawn),
            "" if counts else _("Only your first result on these cards is counted."),
            _("You had help: undo, advice or an earlier try.") if self._mine.helped else "",
            help_note(match.theirs),
        )

    def _draw_moves(self, sheet: Sheet, parting: Parting, box: Box) -> None:
        for cell, name, move in zip(box.columns(2, GAP), self._names, parting.moves, strict=True):
            sheet.panel(cell, theme.PANEL, MOVE_COLOURS[move], line=2)
            self._draw_pair(sheet, cell.inset(10, 0), name, words.move_name(parting.decision, move), theme.IVORY)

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
                    sheet.paragraph(
                        _("{name}: the deck had run out.").format(name=name), side, theme.NOTE, Align.CENTRE
                    )
                    continue
                self._draw_pair(sheet, head, name, signed_text(result.net), theme.sign_colour(result.net))
                rows = side._replace(h=lines * line_height).rows(lines)
                cells = [cell for row in rows for cell in row.columns(across, GAP)]
                hands = [(result.dealer, None), *((hand.cards, hand.net) for hand in result.hands)]
                for cell, (cards, net) in zip(cells, hands, strict=False):
                    _draw_hand(sheet, cell, cards, net, width, across > 1)

        form.heading(_("Round {n}").format(n=number))
        form.custom(_HEAD + lines * line_height + 4, draw)

    @staticmethod
    def _draw_pair(sheet: Sheet, box: Box, name: str, value: str, colour: theme.Colour) -> None:
        right, left = box.cut_right(min(box.w * 0.7, sheet.measure(value, theme.LABEL)), 6)
        sheet.text(name, left, theme.BODY, Align.LEFT, spoken=False)
        sheet.text(value, right, theme.LABEL.coloured(colour), Align.RIGHT, spoken=False)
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
