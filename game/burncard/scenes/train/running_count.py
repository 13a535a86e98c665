"""Practising the running count: the drill of counting down a deck, and the quiz between rounds at a table."""

from collections.abc import Callable, Sequence

from burncard.engine.cards import Card, Counts
from burncard.engine.rules import Rules
from burncard.jobs import finish
from burncard.locale import N_, _, ngettext, pgettext
from burncard.presentation.training_words import number_prompt, part_of, time_text
from burncard.presentation.words import card_name, rank_name, signed
from burncard.profile.player import Player
from burncard.scenes.counting.parts import add_count, add_tags, count_figures, draw_tags, figures_sentence, tag_text
from burncard.scenes.kit.base import Dialog, Shell
from burncard.scenes.kit.illustrations import BACK, draw_fan
from burncard.scenes.table.art import CardArt
from burncard.scenes.train.drills import Tile
from burncard.scenes.train.views import ROOM_FOR_EXTRAS, NumberEntry, NumberView, add_scores, drill, spots_in_row
from burncard.training.exercises import GROUP_SIZES, Countdown, CountQuestion, GiveTheCount
from burncard.training.sitting import Save, Sitting
from burncard.ui import theme, widgets
from burncard.ui.art.cards import ASPECT
from burncard.ui.form import Form
from burncard.ui.geometry import GAP, Box, Shape
from burncard.ui.motion import Piece, Spot
from burncard.ui.sheet import Align, Control, Sheet
from burncard.ui.widgets import Button, Figure, default_button

_WIDEST_CARD = 270


class CountdownDrill(NumberView):
    """In turn it is set up, shows its cards, asks the count and gives the result. Typing the count is not timed."""

    glide = 0.12

    def __init__(self, shell: Shell) -> None:
        self._system = shell.player.settings.system
        # It opens with as many cards at a time as the latest best time had.
        sizes = [best.at_a_time for best in shell.player.drills.value.best_times if best.at_a_time in GROUP_SIZES]
        self._countdown = Countdown(self._system, sizes[-1] if sizes else 1)
        super().__init__(shell, drill(shell, "countdown", _("Count down a deck"), self._countdown))
        instructions = _("Keep the {system} count from 0 as fast as you can. A few cards are held back.")
        self._instructions = instructions.format(system=self._system.name)
        self._passed: int | None = None  # the cards put away, or None while it is being set up

    def pose(self) -> None:
        """Go back to setting up. The cards wait for Start."""
        self._passed = None
        self.stage.arrange((), 1, 0)
        self.announce(self._instructions)

    @property
    def showing(self) -> tuple[Card, ...]:
        left = () if self._passed is None else self.sitting.question.cards[self._passed :]
        return left[: self._countdown.at_a_time]

    @property
    def _best(self) -> float | None:
        return self.player.drills.value.best_seconds(self._system.tags_key, self._countdown.at_a_time)

    @property
    def ticking(self) -> bool:
        return bool(self.showing)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.ticking:
            clock = self.sitting.clock
            self.stale |= int(clock.spent + seconds) != int(clock.spent)
            clock.spent += seconds

    def leave(self) -> None:
        if self._passed is None or self.sitting.verdict:
            super().leave()
        else:
            self.pose()

    def _choose(self, at_a_time: int) -> None:
        self._countdown.at_a_time = at_a_time

    def _start(self) -> None:
        finish(self.sitting.open())
        self.entry = NumberEntry(self.shell, self.sitting, number_prompt(self.sitting.question))
        self._turn_to(0)

    def _turn_to(self, passed: int) -> None:
        self._passed = passed
        if self.showing:
            self.shell.sounds.play("deal")
        last = _("That was the last. What is the running count? Type it and press Enter.")
        self.announce(self._ranks(self.showing) or last)

    def check(self) -> None:
        best, whole, running = self._best, self._system.deck_sum, self.sitting.question.running
        self.entry.check()
        working = _("A new best time!") if self._best != best else ""
        if not self.entry.right:
            working = _("A full deck counts {whole}. The cards held back count {held}, so the rest came to {rest}.")
            working = working.format(whole=signed(whole), held=signed(whole - running), rest=signed(running))
        self.entry.prompt = self.entry.prompt._replace(working=working)
        took = _("{seconds:.1f} seconds.").format(seconds=self.sitting.marks[-1].seconds)
        self.announce(self.entry.verdict, took, working)

    def build_question(self, sheet: Sheet, body: Box) -> None:
        if not self.showing:
            super().build_question(sheet, body)
            return
        status, table = body.cut_top(42, GAP)
        track, words = status.narrowed(600).cut_bottom(6, 4)
        seen, cards = (self._passed or 0) + len(self.showing), len(self.sitting.question.cards)
        sheet.text(part_of(seen, cards), words, theme.LABEL, Align.LEFT, spoken=False)
        minutes, seconds = divmod(int(self.sitting.clock.spent), 60)
        sheet.text(f"{minutes}:{seconds:02}", words, theme.FIGURE, Align.RIGHT, spoken=False)
        widgets.progress_bar(sheet, track, seen / cards)
        sheet.add(Control("next", _("Next"), lambda: self._turn_to(seen), ("enter", "right")), table, 18)
        hint, room = table.inset(GAP).cut_bottom(26, GAP)
        how = _("Tap anywhere to go on") if sheet.touch else _("Click or press Space to go on")
        sheet.text(how, hint, spoken=False)
        place = ngettext("That is {seen} of {cards} card.", "That is {seen} of {cards} cards.", cards)
        sheet.spoken.append(f"{self._ranks(self.showing)}. {place.format(seen=seen, cards=cards)}")
        pieces = []
        for card, spot in zip(self.showing, _big_spots(room, self._countdown.at_a_time), strict=True):
            art = CardArt(card, sheet.four_colour)
            pieces.append(Piece(card, art, spot, (art, spot._replace(x=spot.x + spot.width * 0.18))))
        self.lay_cards(sheet, pieces)

    def fill(self, form: Form) -> None:
        best = Figure(_("Best time"), time_text(self._best))
        if self._passed is None:
            form.paragraph(self._instructions, theme.NOTE.coloured(theme.IVORY))
            if form.sheet.shape is not Shape.SHORT:
                add_tags(form, self._system)
            sizes = {size: str(size) for size in GROUP_SIZES}
            form.segments("group", _("Cards at a time"), sizes, self._countdown.at_a_time, self._choose)
            if form.sheet.box.h >= (600 if form.sheet.shape is Shape.TALL else ROOM_FOR_EXTRAS):
                add_scores(form, best, *self.tally_figures())
            form.buttons(default_button("start", _("Start"), self._start))
        elif mark := self.sitting.verdict:
            self.entry.add_to(form)
            add_scores(form, Figure(_("Time"), time_text(mark.seconds), theme.GOLD), best, self.tally_figures()[0])
            change = Button(Control("set-up", pgettext("verb", "Change"), self.pose))
            form.buttons(change, default_button("again", _("Again"), self._start))
        else:
            super().fill(form)

    def draw_felt(self, sheet: Sheet, box: Box) -> None:
        if self._passed is not None:
            self._draw_held_back(sheet, box, self.sitting.question.held_back)
            return
        if sheet.shape is Shape.SHORT and box.w > 240:
            tags, box = box.cut_bottom(76, GAP)
            sheet.panel(tags, theme.PANEL)
            draw_tags(sheet, tags.inset(GAP), self._system)
        draw_fan(sheet, box, [BACK] * 5)

    def _draw_held_back(self, sheet: Sheet, box: Box, held: Sequence[Card]) -> None:
        """Face down under the question; with the result they turn over, to show where the rest of the count went."""
        answered = self.sitting.verdict is not None
        width = min(130, box.w / (1 + 0.5 * (len(held) - 1)) - 2, (box.h - 84) / ASPECT)
        step = min(width * 1.08, (box.w - GAP - width) / (len(held) - 1))
        heading, rest = Box.around(box.centre, box.w, width * ASPECT + 74).cut_top(32, GAP)
        tags, row = rest.cut_bottom(24, 10)
        sheet.text(_("The cards held back") if answered else _("What is the running count?"), heading, theme.TITLE)
        pieces = []
        for place, (card, spot) in enumerate(zip(held, spots_in_row(row, len(held), width, step), strict=True)):
            pieces.append(Piece(("held", place), CardArt(card if answered else None, sheet.four_colour), spot))
            if answered:
                tag = self._system.tag(card)
                covered = max(0, width - step) if place < len(held) - 1 else 0
                room = Box.around((spot.x - covered / 2, tags.cy), step - 2, tags.h)
                widgets.badge(sheet, [tag_text(tag)], room, ink=theme.sign_colour(tag))
        if answered:
            sheet.spoken.append(self._ranks(held))
        self.lay_cards(sheet, pieces)

    def _ranks(self, cards: Sequence[Card]) -> str:
        """Saying a suit that counts for nothing would cost a listener time."""
        by_suit = self._system.red_sevens
        return ", ".join(card_name(card) if by_suit and card.value == 7 else rank_name(card.rank) for card in cards)


def _big_spots(box: Box, number: int) -> list[Spot]:
    """Side by side, or stepping down a narrow screen, whichever makes the cards larger."""
    across = min(_WIDEST_CARD, box.w / (number * 1.08), box.h / ASPECT)
    stepped = min(_WIDEST_CARD, box.w / (1 + 0.4 * (number - 1)), box.h / (ASPECT + 0.45 * (number - 1)))
    if stepped > 1.25 * across:
        return spots_in_row(box, number, stepped, 0.4 * stepped, 0.45 * stepped)
    return spots_in_row(box, number, across, 1.08 * across)


def _best_time(player: Player) -> str:
    key = player.settings.system.tags_key
    times = [best.milliseconds for best in player.drills.value.best_times if best.system == key]
    return _("best {time}").format(time=time_text(min(times) / 1000)) if times else ""


COUNTDOWN = Tile(
    "countdown",
    CountdownDrill,
    N_("Count down a deck"),
    N_("Keep the count against the clock."),
    f"{BACK} {BACK} KS",
    _best_time,
)


class CountQuiz(Dialog):
    """The quiz between rounds at a free table. It is due until `put` is called, so a reload does not drop it."""

    title = N_("What’s the count?")

    def __init__(self, shell: Shell, rules: Rules, unseen: Counts, put: Callable[[], object]) -> None:
        super().__init__(shell)
        system, self._put = self.player.settings.system, put
        self._count = self.player.method, unseen, rules.decks
        question = CountQuestion(system, system.running(unseen, rules.decks))
        self.sitting = Sitting(GiveTheCount(question), Save(), length=1)
        finish(self.sitting.open())
        self.entry = NumberEntry(shell, self.sitting, number_prompt(question))
        start = system.start(rules.decks)
        asked = _("Your {system} running count, from {start}.") if start else _("Your {system} running count.")
        self._question = asked.format(system=system.name, start=signed(start))

    def shown(self) -> None:
        self.announce(self.heading, self._question, _("Type it and press Enter, or Escape to skip."))

    def leave(self) -> None:
        self._put()
        super().leave()

    def fill(self, form: Form) -> None:
        if not self.sitting.verdict and form.sheet.box.h >= ROOM_FOR_EXTRAS:
            form.note(self._question)
        self.entry.add_to(form)
        if self.sitting.verdict:
            add_count(form, *self._count)

    def footer(self) -> Sequence[Button]:
        if self.sitting.verdict:
            return [default_button("continue", _("Continue"), super().leave)]
        check = self.entry.button(pgettext("verb", "Check"), self._check)
        return [Button(Control("skip", _("Skip"), self.leave)), check]

    def _check(self) -> None:
        self.entry.check()
        self._put()
        self.announce(self.entry.verdict, figures_sentence(count_figures(*self._count)))
