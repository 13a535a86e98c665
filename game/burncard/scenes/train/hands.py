"""What the two kinds of flash card share: a hand on the felt, the moves, and moving on."""

import random
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from burncard.engine.cards import total_of
from burncard.engine.hand import Hand
from burncard.engine.legality import refusal, table_moves
from burncard.engine.moves import Action
from burncard.host.inputs import Input
from burncard.presentation.refusals import refusal_words
from burncard.presentation.words import card_name, hand_summary, total_text
from burncard.scenes.counting.parts import add_verdict
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.move_looks import MOVE_KEYS, move_button
from burncard.scenes.table.art import BACK, CardArt
from burncard.scenes.train.base import Drill, add_scores
from burncard.training.drills.flash_cards import FlashCard, FlashResult
from burncard.ui import theme, widgets
from burncard.ui.art.cards import ASPECT
from burncard.ui.form import ROW, Button, Form, default_button
from burncard.ui.geometry import Box
from burncard.ui.motion import Piece, Spot
from burncard.ui.sheet import Control, Sheet
from burncard.ui.theme import GAP
from burncard.ui.widgets import Figure

_BADGE = 30


class HandDrill(Drill):
    """A right answer moves on by itself. A wrong one waits, with its reason."""

    least_panel = 220
    praise_seconds = 0.8

    def __init__(self, shell: Shell, generator: random.Random | None = None) -> None:
        super().__init__(shell, generator)
        self.card: FlashCard | None = None
        self.result: FlashResult | None = None
        self.verdict = self.reason = ""
        self._chosen: Action | None = None
        self._serial, self._praise_left = 0, 0.0

    @abstractmethod
    def next_card(self) -> None:
        """Draw a card and `pose` it."""

    @abstractmethod
    def answer(self, card: FlashCard, action: Action) -> None:
        """Call `conclude`, now or when the coach is ready."""

    @abstractmethod
    def scores(self) -> Sequence[Figure]: ...

    @abstractmethod
    def draw_prompt(self, sheet: Sheet, card: FlashCard, box: Box) -> None: ...

    @abstractmethod
    def chart_button(self, card: FlashCard) -> Control: ...

    def add_illustration(self, form: Form, card: FlashCard) -> None:
        """Rows between the verdict and the reason."""

    def spoken(self, card: FlashCard) -> str:
        after = ", after a split" if card.from_split else ""
        return f"{hand_summary(card.cards, card.up)}{after}. You hold {', '.join(map(card_name, card.cards))}."

    def pose(self, card: FlashCard) -> None:
        self.card, self.result, self.reason, self._chosen = card, None, "", None
        self._serial += 1
        self.stale = True
        self.shell.sounds.play("deal")
        self.shell.host.announce(self.spoken(card))

    def conclude(self, result: FlashResult, verdict: str, reason: str = "") -> None:
        """With a reason to read, even a right answer waits."""
        self.result, self.verdict, self.reason, self._praise_left = result, verdict, reason, self.praise_seconds
        self.player.drills.update(lambda old: result.progress)
        self.sound_verdict(result.right)
        self.shell.host.announce(f"{verdict} {reason} Press Enter for the next hand." if reason else verdict)

    @property
    def ticking(self) -> bool:
        return self.result is not None and not self.reason

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.ticking:
            self._praise_left -= seconds
            if self._praise_left <= 0:
                self.next_card()

    def intercept(self, press: Input) -> bool:
        """A press during the praise only hurries the next hand along."""
        if praising := self.ticking:
            self.next_card()
        return praising

    def fill(self, form: Form) -> None:
        card, result = self.card, self.result
        assert card
        if result and self.reason:
            add_verdict(form, result.right, self.verdict)
            self.add_illustration(form, card)
            form.paragraph(self.reason, theme.NOTE.coloured(theme.IVORY))
            form.buttons(
                Button(self.chart_button(card), icon="chart"),
                default_button("next", "Next", self.next_card),
            )
            return
        form.sheet.question = self._serial
        add_scores(form, *self.scores())
        if result:
            add_verdict(form, True, self.verdict)
        else:
            form.custom(36, partial(self.draw_prompt, form.sheet, card))
        form.custom(2 * ROW + 2 * GAP, partial(self._draw_moves, form.sheet, card))

    def _choose(self, card: FlashCard, action: Action) -> None:
        if self._chosen is None:
            self._chosen = action
            self.answer(card, action)

    def _draw_moves(self, sheet: Sheet, card: FlashCard, box: Box) -> None:
        """Hit and Stand are lowest, under the thumb, as at the tables."""
        assert card.rules

        moves = card.legal if Action.INSURE in card.legal else table_moves(card.rules)
        upper, lower = box.cut_top(ROW, GAP)
        weights = [sheet.measure(action, theme.LABEL) + 44 for action in moves[2:]]
        for cell, action in zip(lower.columns(2, GAP) + upper.columns(weights, GAP), moves, strict=False):
            press = partial(self._choose, card, action)
            control = Control(action, action.capitalize(), press, (MOVE_KEYS[action],), _refusal(card, action))
            move_button(sheet, cell, control, action, ringed=action is self._chosen)
        sheet.first_focus = moves[0]

    def draw_felt(self, sheet: Sheet, box: Box) -> None:
        card = self.card
        assert card
        # The dealer's card stands over the hand unless that would make the cards much smaller.
        span = max(2.08, 1 + 0.4 * (len(card.cards) - 1))
        stacked = min(160, box.w / (span + 0.1), (box.h - 2 * _BADGE - 3 * GAP) / (2 * ASPECT))
        beside = min(160, box.w / (span + 1.4), (box.h - _BADGE - GAP) / ASPECT)
        if beside > stacked * 1.35:
            width, dealer_on_top = beside, False
            group = Box.around(box.centre, width * (span + 1.35), width * ASPECT + _BADGE)
            dealer, player = group.cut_left(width, width * 0.35)
        else:
            width, dealer_on_top = stacked, True
            group = Box.around(box.centre, width * span, 2 * (width * ASPECT + _BADGE) + 2 * GAP)
            dealer, player = group.rows(2, 2 * GAP)
        pieces: list[Piece] = []
        total = total_text(total_of(card.cards)) + (", after a split" if card.from_split else "")
        for place, cards, words in ((dealer, (card.up,), "Dealer"), (player, card.cards, f"You: {total}")):
            label, row = place.cut_top(24, 6) if dealer_on_top and place is dealer else place.cut_bottom(24, 6)
            step = (row.w - width) / (len(cards) - 1) if len(cards) > 1 else 0
            for index, each in enumerate(cards):
                spot = Spot(row.cx + (index - (len(cards) - 1) / 2) * step, row.cy, width)
                art = CardArt(each, self.player.settings.four_colour)
                pieces.append(Piece((self._serial, len(pieces)), art, spot, (BACK, spot)))
            widgets.badge(sheet, [words], Box.around(label.centre, max(label.w, 90), label.h))
        sheet.spoken.append(self.spoken(card))
        self.lay_cards(sheet, pieces)


def _refusal(card: FlashCard, action: Action) -> str:
    if action in card.legal:
        return ""
    assert card.rules
    hand = Hand.of(tuple(each.value for each in card.cards), card.from_split)
    by_rule = refusal(card.rules, action, hand, card.up.value, card.decision.hands_in_box)
    return refusal_words(by_rule, card.rules) or f"You couldn’t {action} when you met this hand."
