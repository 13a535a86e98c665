"""The lab's screen for one hand: tapping in its cards and those seen, and what the coach makes of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from burncard.counting.lab import MAX_COUNT, NO_CARDS, Count, LabQuestion, Split, hand_link
from burncard.counting.systems import HI_LO
from burncard.engine.cards import DECK, SUITS, Card, total_of
from burncard.engine.errors import BadInputError
from burncard.engine.money import Chips, to_tenths
from burncard.engine.moves import Decision
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import Job
from burncard.locale import N_, _, pgettext
from burncard.notation.cards import VALUE_NAMES, card_named
from burncard.presentation import lab_words as words
from burncard.presentation.rule_words import rules_line
from burncard.presentation.saves import table_name
from burncard.presentation.words import move_name, rank_name, sentences, signed
from burncard.scenes.advice import advice_rows, move_worth, net_of, spoken_advice
from burncard.scenes.kit.base import Dialog, Screen, Shell
from burncard.scenes.kit.illustrations import Laid, draw_cards
from burncard.scenes.kit.move_looks import MOVE_COLOURS
from burncard.scenes.lab.tables import TablePicker
from burncard.strategy.advice import EXACT_PLAY, Advice, advise
from burncard.strategy.odds.prices import DealerChances, dealer_chances
from burncard.ui import theme, widgets
from burncard.ui.art.cards import ASPECT
from burncard.ui.backdrop import felt_tile
from burncard.ui.form import COLUMN_GAP, Form
from burncard.ui.geometry import GAP, TARGET, Box, Shape
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Look, default_button

_EXAMPLES = ((N_("16 v 10"), "TS", "6H", "KD"), (N_("A,7 v 9"), "AS", "7H", "9D"), (N_("8,8 v A"), "8S", "8H", "AD"))
_TYPED = {"A": ("a",), "T": ("t", "0", "j", "q", "k")}  # 1 is left free, so that typing 10 gives a ten
_KEY_GAP = 6
_KEYS_HEIGHT = 118
_WIDEST_CARD = 130
_SPACING = 1.08  # between the centres of cards with room to spare, in card widths
_BET = to_tenths(Chips(100))  # so that each worth is also a percentage
_NO_CHOICE = N_("There is nothing to decide: this hand can only stand.")


class HandAnswer(NamedTuple):
    advice: Advice
    dealer: DealerChances

    @property
    def spoken(self) -> str:
        why = spoken_advice(self.advice, EXACT_PLAY) if len(self.advice.decision.legal) > 1 else _(_NO_CHOICE)
        return sentences(_("The bet is 100 chips."), why, words.spoken_endings(self.dealer))


def _work_out(decision: Decision) -> Job[HandAnswer]:
    advice = yield from advise(decision)
    return HandAnswer(advice, (yield from dealer_chances(decision)))


class HandScene(Screen):
    title = N_("A hand")

    def __init__(self, shell: Shell, question: LabQuestion | None = None) -> None:
        super().__init__(shell)
        self.answer: HandAnswer | None = None
        self._fault = ""
        self._earlier: list[LabQuestion] = []
        self._others = self.player.tables.others  # who only tell one saved table from another
        self._to_dealer = False  # the next card is the dealer's
        seat = self.player.seat(self.player.settings.last_table or GameKind.CASINO)
        self._pose(question or LabQuestion(seat.next_rules))

    def shown(self) -> None:
        self.announce(f"{self.heading}. {self._state()}")

    def _state(self) -> str:
        asked = self.question
        return self._fault or (f"{words.question_text(asked)}." if asked.complete else words.next_step(asked))

    def _pose(self, question: LabQuestion) -> None:
        self.question, self.answer, self._fault = question, None, question.fault()
        self._to_dealer = len(question.cards) >= 2 and question.up is None
        self.tasks.cancel("answer")
        if question.complete:
            try:
                self.tasks.start("answer", _work_out(question.decision(_BET)), self._answered)
            except BadInputError as fault:
                self._fault = str(fault)

    def _answered(self, answer: HandAnswer) -> None:
        self.answer = answer
        self.announce(answer.spoken)

    def _change(self, question: LabQuestion) -> None:
        """Ask a new question. If the old one came from a game whose cards were running out, that no longer holds."""
        if question != self.question:
            self._earlier.append(self.question)
            self._pose(replace(question, supply=None))
            self.announce(self._state())

    def _undo(self) -> None:
        self._pose(self._earlier.pop())
        self.announce(_("Undone."), self._state())

    def _with_card(self, rank: str) -> LabQuestion:
        asked = self.question
        if self._to_dealer:
            return replace(asked, up=_spare_card(rank, asked.cards))
        return replace(asked, cards=(*asked.cards, _spare_card(rank, (*asked.cards, *filter(None, [asked.up])))))

    def _add(self, rank: str) -> None:
        self.shell.sounds.play("deal")
        asked = self._with_card(rank)
        self._to_dealer = False
        self._change(asked)

    def _refusal(self, rank: str) -> str:
        asked = self._with_card(rank)
        if not self._to_dealer and total_of(self.question.cards).points >= 21:
            return _("A hand of 21 takes no more cards.")
        if total_of(asked.cards).points > 21:
            return _("That card would bust the hand.")
        return asked.fault()

    def _choose_table(self, rules: Rules, others: int) -> None:
        self._others = others
        self._change(replace(self.question, rules=rules))

    def build_body(self, sheet: Sheet, body: Box) -> None:
        self._build_share(sheet)
        if sheet.shape is Shape.TALL:
            column, left = body.narrowed(600), 0.0
            self._question_rows(form := Form(sheet, column.w), min(220, max(112, body.h * 0.21)), TARGET)
        else:
            side, column = body.columns(2, COLUMN_GAP if sheet.shape is Shape.WIDE else 14)
            key = 72 if sheet.shape is Shape.WIDE else TARGET
            felt = min(300, side.h - 2 * key - _KEY_GAP - TARGET - 2 * GAP - 4)
            self._question_rows(fixed := Form(sheet, side.w), felt, key)
            fixed.draw(side)
            form, left = Form(sheet, column.w), column.x - 4
        self._answer_rows(form)
        self.draw_rows(form, column, left)

    def _build_share(self, sheet: Sheet) -> None:
        address, text = self.shell.host.public_url, ""
        refusal = self._fault or ("" if self.question.complete else _("Choose a hand and the dealer’s card first."))
        if not refusal:
            text = hand_link(address, self.question)
            if not address:
                said = _("Burn Card: {hand}. Add {link} to the game’s address.")
                text = said.format(hand=words.question_text(self.question), link=text)
        control = Control("copy", _("Copy a link to this hand"), keys=("c",), refusal=refusal, copies=text)
        Button(control, icon="link", caption=_("Copy link")).draw(sheet, self.beside_title(132), size=15)

    def _question_rows(self, form: Form, felt: float, key: float) -> None:
        form.custom(felt, partial(self._draw_felt, form.sheet))
        form.custom(2 * key + _KEY_GAP, partial(self._draw_keys, form.sheet))
        form.custom(TARGET + 4, partial(self._draw_settings, form.sheet))

    def _draw_felt(self, sheet: Sheet, box: Box) -> None:
        asked, aim_at_dealer = self.question, partial(setattr, self, "_to_dealer")
        felt_tile(sheet, box, theme.CASINO_GREEN)
        mine, dealers = box.inset(5).columns([2, 1], 4)
        width = min(_WIDEST_CARD, dealers.w - 24, (dealers.h - 38) / ASPECT)  # the narrower place decides for both
        label = _("Your hand: {cards}. Add cards to it") if asked.cards else _("Your hand is empty. Add cards to it")
        label = label.format(cards=", ".join(rank_name(card.rank) for card in asked.cards))
        control = Control("hand", label, partial(aim_at_dealer, False), ("h",), selected=not self._to_dealer)
        _draw_place(sheet, mine, control, words.hand_caption(asked), asked.cards, 2, width)
        label = _("The dealer has no card yet. Choose it")
        if asked.up:
            label = _("The dealer’s card: {card}. Choose it").format(card=rank_name(asked.up.rank))
        control = Control("dealer", label, partial(aim_at_dealer, True), ("d", "v"), selected=self._to_dealer)
        _draw_place(sheet, dealers, control, _("Dealer"), [asked.up] if asked.up else [], 1, width)

    def _draw_keys(self, sheet: Sheet, box: Box) -> None:
        side, box = box.cut_right(max(TARGET, (box.w - 5 * _KEY_GAP) / 6), _KEY_GAP)
        for rank, cell in zip(VALUE_NAMES, box.grid(2, 5, _KEY_GAP), strict=True):
            label, keys = _spoken_rank(rank), _TYPED.get(rank, (rank,))
            control = Control(f"card-{rank}", label, partial(self._add, rank), keys, self._refusal(rank))
            _draw_key(sheet, cell, control, rank)
        asked = self.question
        upper, lower = side.rows(2, _KEY_GAP)
        refusal = "" if self._earlier else _("There is nothing to undo.")
        undo = Control("undo", _("Undo"), self._undo, ("backspace",), refusal)
        sheet.icon("undo", upper.centre, 22, widgets.plate(sheet, upper, undo, radius=8))
        refusal = "" if asked.cards or asked.up else _("There are no cards to clear.")
        clear = partial(self._change, LabQuestion(asked.rules, seen=asked.seen))
        ink = widgets.plate(sheet, lower, Control("new", _("New hand"), clear, ("n", "delete"), refusal), radius=8)
        sheet.text(pgettext("a new hand", "New"), lower, theme.LABEL.sized(15).coloured(ink), spoken=False)

    def _draw_settings(self, sheet: Sheet, box: Box) -> None:
        pick = self.opener(TablePicker, self.question.rules, self._others, self._choose_table)
        table = Control("table", pgettext("a casino table", "Table"), pick, ("r",))
        seen = Control("seen", _("Cards seen"), self.opener(SeenDialog, self.question, self._change), ("s",))
        left, right = box.columns([4, 3], _KEY_GAP)
        _draw_setting(sheet, left, table, table_name(self.player, self.question.rules, self._others))
        _draw_setting(sheet, right, seen, words.seen_caption(self.question))

    def _answer_rows(self, form: Form) -> None:
        asked = self.question
        if self._fault:
            form.paragraph(self._fault, theme.BODY.coloured(theme.BAD))
        elif self.answer:
            _add_answer(form, self.answer)
            shoe = words.shoe_text(asked, sum(self.answer.advice.decision.unseen))
            form.paragraph(f"{rules_line(asked.rules)}. {shoe}", theme.SMALL)
        elif asked.complete:
            form.progress(_("The coach is working it out…"), self.tasks.progress("answer"))
        else:
            form.paragraph(words.next_step(asked))
            form.note(_("You get each move’s worth and the dealer’s chances. 10 stands for J, Q and K too."))
            form.heading(_("Or try a famous hand"))
            form.buttons(*(self._example(place, *each) for place, each in enumerate(_EXAMPLES)))
        if asked.complete:
            self._switch_rows(form)

    def _example(self, place: int, caption: str, *names: str) -> Button:
        *cards, up = map(card_named, names)
        asked = LabQuestion(self.question.rules, tuple(cards), up, self.question.seen)
        control = Control(f"example-{place}", words.question_text(asked), partial(self._change, asked))
        return Button(control, caption=_(caption))

    def _switch_rows(self, form: Form) -> None:
        asked = self.question
        if asked.may_insure:
            form.toggle("insurance", _("Ask about insurance"), asked.insurance, lambda on: self._switch(insurance=on))
        if asked.split or asked.rules.max_split_hands > 1:
            note, other = _("Its first card is the one that was split"), None if asked.split else Split()
            form.toggle("split", _("After a split"), bool(asked.split), lambda _on: self._switch(split=other), note)

    def _switch(self, **parts: Any) -> None:
        self._change(replace(self.question, **parts))
        self.scroll.jump(0)


def _draw_setting(sheet: Sheet, box: Box, control: Control, value: str) -> None:
    widgets.plate(sheet, box, replace(control, label=f"{control.label}: {value}"), radius=8)
    arrow, rest = box.inset(10, 5).cut_right(12, 2)
    upper, lower = rest.rows(2)
    sheet.icon("right", arrow.centre, 16, theme.FAINT)
    sheet.text(control.label, upper, theme.SMALL, Align.LEFT, spoken=False)
    sheet.text(value, lower, theme.LABEL.sized(15), Align.LEFT, spoken=False)


def _spare_card(rank: str, showing: tuple[Card, ...]) -> Card:
    """The suits take turns, and no card is shown twice while another of its rank is free."""
    copies = [card for card in DECK if card.rank == rank]
    turn = len(showing) % len(SUITS)
    return min(copies[turn:] + copies[:turn], key=showing.count)


def _draw_place(
    sheet: Sheet, box: Box, control: Control, caption: str, cards: Sequence[Card], least: int, width: float
) -> None:
    """Draw a place's cards, with outlines to make up `least`. The selected place takes the next card."""
    chosen = bool(control.selected)
    if chosen:
        sheet.panel(box, (0, 0, 0, 60), None, 12)
        sheet.panel(Box(box.cx - 20, box.bottom - 3, 40, 3), theme.GOLD, None, 1.5)
    sheet.add(control, box, 12)
    top, room = Box.around(box.centre, box.w - 16, width * ASPECT + 26).cut_top(18, 6)
    style = theme.LABEL.sized(max(14, width / 6.5) / sheet.text_scale)
    sheet.text(caption, top, style.coloured(theme.GOLD if chosen else theme.IVORY), spoken=False)
    slots = max(least, len(cards))
    step = min(_SPACING, (room.w / width - 1) / max(1, slots - 1))
    places = [(place - (slots - 1) / 2) * step for place in range(slots)]
    for place, x in enumerate(places[len(cards) :]):
        outline, is_next = Box.around((room.cx + x * width, room.cy), width, width * ASPECT), chosen and not place
        sheet.panel(outline, theme.CLEAR, (*theme.FELT_GOLD, 230 if is_next else 110), width * 0.07, 1.5)
        if is_next:
            sheet.icon("plus", outline.centre, width * 0.36, theme.FELT_GOLD)
    draw_cards(sheet, [Laid(str(card), x) for card, x in zip(cards, places, strict=False)], room.centre, width)


def _add_answer(form: Form, answer: HandAnswer) -> None:
    advice, dealer = answer
    form.custom(60 if form.sheet.shape is Shape.WIDE else 50, partial(_draw_verdict, form.sheet, advice))
    if len(advice.decision.legal) > 1:
        advice_rows(form, advice, EXACT_PLAY)
    else:
        form.paragraph(_(_NO_CHOICE))
    form.heading(_("How the dealer ends, after the peek") if dealer.ruled_out else _("How the dealer ends"))
    form.custom(150 if form.sheet.shape is Shape.WIDE else 108, partial(_draw_endings, form.sheet, dealer))


def _draw_verdict(sheet: Sheet, advice: Advice, box: Box) -> None:
    best, unit = advice.best, _("chips per 100 bet")
    worth, caption = move_worth(advice, best), move_name(advice.decision, best)
    colour = theme.sign_colour(net_of(advice, best))
    sheet.panel(box, theme.RAISED, MOVE_COLOURS[best], line=1.5)
    mark, rest = box.inset(6).cut_left(box.h - 12, 12)
    sheet.panel(mark, MOVE_COLOURS[best], None, 8)
    sheet.icon(best, mark.centre, mark.h * 0.62)
    figure, name = rest.inset(0, -1).cut_right(sheet.measure(unit, theme.SMALL) + 8, 4)
    upper, lower = figure.inset(4, 0).rows([4, 3])
    sheet.text(caption, name, theme.TITLE.sized(box.h * 0.5), Align.LEFT, spoken=False)
    sheet.text(worth, upper, theme.LABEL.coloured(colour), Align.RIGHT, spoken=False)
    sheet.text(unit, lower, theme.SMALL, Align.RIGHT, spoken=False)
    sheet.spoken.append(_("Best move: {move}, worth {worth} chips per 100 bet.").format(move=caption, worth=worth))


def _draw_endings(sheet: Sheet, dealer: DealerChances, box: Box) -> None:
    chances = words.endings(dealer)
    tallest, small = max(chances.values()), theme.SMALL_BOLD.sized(14 / sheet.text_scale)
    sheet.panel(box, theme.RAISED)
    sheet.spoken.append(words.spoken_endings(dealer))
    weights = [max(34, sheet.measure(name, small) + 2) for name in chances]
    colours = [*[theme.COOL] * len(dealer.totals), theme.BAD, theme.GOOD]
    for cell, colour, (name, chance) in zip(box.inset(8).columns(weights, 2), colours, chances.items(), strict=True):
        foot, room = cell.cut_bottom(18, 3)
        bar, room = room.cut_bottom(max(2, (room.h - 18) * chance / tallest))
        sheet.panel(bar.narrowed(min(36, box.w / 13)), colour if chance else theme.EDGE, None, min(4, bar.h / 2))
        sheet.text(words.chance_text(chance), room.cut_bottom(20)[0], small, spoken=False)
        sheet.text(name, foot, small.coloured(theme.MUTED), spoken=False)


def _spoken_rank(rank: str) -> str:
    return _("10, jack, queen or king") if rank == "T" else _("Ace") if rank == "A" else rank


def _draw_key(sheet: Sheet, box: Box, control: Control, rank: str, under: str = "") -> None:
    """Draw a key that looks like the corner of a card, with a small figure `under` its rank."""
    ink = widgets.plate(sheet, box, control, radius=8)
    if not control.refusal:
        sheet.panel(box, theme.IVORY, None, 8)
        ink = theme.INK
    face = box
    if under:
        face, foot = box.inset(0, 4).rows([3, 2])
        sheet.text(under, foot, theme.SMALL_BOLD.coloured(ink), spoken=False)
    sheet.text(rank.replace("T", "10"), face, theme.TITLE.sized(24 / sheet.text_scale).coloured(ink), spoken=False)


class SeenDialog(Dialog):
    title = N_("Cards seen")

    def __init__(self, shell: Shell, question: LabQuestion, changed: Callable[[LabQuestion], object]) -> None:
        super().__init__(shell)
        self._first, self._changed = question, changed
        method, seen = self.player.method, question.seen
        divides = method.system.by_true_count and not method.system.own_start
        level = Count(method.system, 0, method.rounding) if divides else Count(HI_LO, 0)
        self._count, self._cards = (seen, NO_CARDS) if isinstance(seen, Count) else (level, seen)
        self._by_count, self._step = isinstance(seen, Count), 1

    def fill(self, form: Form) -> None:
        ways, choose = {False: _("Card by card"), True: _("As a count")}, partial(setattr, self, "_by_count")
        form.segments("way", _("Besides your hand and the dealer’s"), ways, self._by_count, choose)
        if self._by_count:
            form.heading(_("{system} true count").format(system=self._count.system.name))
            form.custom(_KEYS_HEIGHT, partial(self._draw_count, form.sheet))
            form.note(_("The lab uses a typical shoe in the middle of this count, your hand included."))
        else:
            steps = {1: _("Adds a card"), -1: _("Puts one back")}
            form.segments("step", _("Each press"), steps, self._step, partial(setattr, self, "_step"))
            form.custom(_KEYS_HEIGHT, partial(self._draw_keys, form.sheet))

    def footer(self) -> Sequence[Button]:
        clear = Button(Control("none", _("None seen"), self._clear, ("n",)))
        return [clear, default_button("done", _("Done"), self.leave)]

    def _draw_keys(self, sheet: Sheet, box: Box) -> None:
        cells = box.grid(2, 5, _KEY_GAP)
        for rank, cell, seen, most in zip(VALUE_NAMES, cells, self._cards, self._first.left(), strict=True):
            refusal = _("None of those has been seen.") if seen + self._step < 0 else ""
            if self._step > 0 and seen >= most:
                refusal = _("The shoe has no more of those.")
            label = _("{card}: {n} seen").format(card=_spoken_rank(rank), n=seen)
            control = Control(f"seen-{rank}", label, partial(self._see, rank), _TYPED.get(rank, (rank,)), refusal)
            _draw_key(sheet, cell, control, rank, f"×{seen}" if seen else "–")

    def _see(self, rank: str) -> None:
        counts = zip(VALUE_NAMES, self._cards, strict=True)
        self._cards = tuple(seen + self._step if name == rank else seen for name, seen in counts)

    def _draw_count(self, sheet: Sheet, box: Box) -> None:
        true = self._count.true
        sheet.panel(box, theme.RAISED)
        lower, figure, higher = box.columns(3)
        sheet.text(signed(true), figure, theme.DISPLAY)
        for cell, step, name, keys in ((lower, -1, "minus", ("-",)), (higher, 1, "plus", ("+", "="))):
            refusal = _("The count goes no further here.") if abs(true + step) > MAX_COUNT else ""
            label = _("True count {count}. Plus one") if step > 0 else _("True count {count}. Minus one")
            label = label.format(count=signed(true))
            control = Control(f"count-{name}", label, partial(self._recount, true + step), keys, refusal)
            widgets.icon_button(sheet, Box.around(cell.centre, 60, 60), control, name, Look.ON_FELT)

    def _recount(self, true: int) -> None:
        self._count = self._count._replace(true=true)

    def _clear(self) -> None:
        self._cards, self._by_count = NO_CARDS, False
        self.leave()

    def leave(self) -> None:
        super().leave()
        self._changed(replace(self._first, seen=self._count if self._by_count else self._cards))
