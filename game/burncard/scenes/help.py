"""How to play each game and how to count, in short lessons worded from the rules in force, and the list of keys."""

from functools import partial

from burncard.counting.systems import CountingSystem
from burncard.engine.money import signed_text
from burncard.engine.moves import Action
from burncard.engine.results import Pile, PileMark, Pose
from burncard.engine.rules import GameKind, HoleCard, Rules, Surrender
from burncard.locale import N_, NC_, _, ngettext, pgettext
from burncard.notation.cards import card_named
from burncard.presentation import rule_words as words
from burncard.presentation.betting import chips_for
from burncard.presentation.method_words import start_sentence
from burncard.presentation.words import LETTERS, sentences, signed
from burncard.profile.settings import CoachMode
from burncard.scenes.counting.parts import add_tags, tag_text
from burncard.scenes.kit.base import Page, Shell
from burncard.scenes.kit.illustrations import BACK, Group, Laid, chips_picture, fan, picture, solitaire_plan
from burncard.ui import theme, widgets
from burncard.ui.form import Form
from burncard.ui.geometry import Box
from burncard.ui.sheet import Align, Sheet

_CLOTHS = {GameKind.CASINO: theme.CASINO_GREEN, GameKind.SOLITAIRE: theme.SOLITAIRE_BLUE}
_EXAMPLE = ("5H", "3C", "KS", "8D", "6S")
_ROOM_FOR_CARDS = 600  # in a lower window they would push the primer's last step out of sight
_POSES = {
    Pose.UPRIGHT: (N_("Upright {worth}"), Laid(BACK)),
    Pose.SIDEWAYS: (N_("Sideways {worth}"), Laid(BACK, sideways=True)),
    Pose.FACE_UP: (N_("Face up {worth}"), Laid("6D")),
}
KEYS = {
    N_("Playing a hand"): {
        NC_("move", "Hit"): LETTERS[Action.HIT],
        NC_("move", "Stand"): LETTERS[Action.STAND],
        NC_("move", "Double"): LETTERS[Action.DOUBLE],
        NC_("move", "Split"): LETTERS[Action.SPLIT],
        NC_("move", "Surrender"): LETTERS[Action.SURRENDER],
        NC_("move", "Insure"): LETTERS[Action.INSURE],
        N_("Decline insurance"): LETTERS[Action.DECLINE],
        N_("Deal, or go on"): NC_("keys, parted by spaces", "Enter Space"),
    },
    N_("Betting"): {
        N_("Choose a box"): "1 2 3",
        N_("Add a chip, small to large"): "Z X C V",
        N_("Take back a chip"): NC_("key", "Backspace"),
        N_("Clear the bets"): NC_("key", "Delete"),
        N_("Repeat the last bets"): "B",
        N_("Sit this round out"): "O",
        N_("Leave for a fresh shoe"): "L",
    },
    N_("At the tables"): {
        N_("Ask the coach"): "A",
        N_("Strategy chart"): "G",
        N_("Count and unseen cards"): "K",
        N_("Review shoe, or see result"): "E",
        N_("Solitaire: undo"): "U",
        N_("Solitaire: look at a pile"): "B W",
        N_("Read the table aloud"): "T",
        N_("This list"): "?",
    },
    N_("Puzzles"): {
        N_("Undo"): "U",
        N_("Restart"): NC_("key", "Backspace"),
        N_("Hint"): "A",
        N_("Read the coming cards"): "O",
    },
    N_("Everywhere"): {
        N_("Move the focus"): NC_("keys, parted by spaces", "Tab Arrows"),
        N_("Press a button"): NC_("keys, parted by spaces", "Enter Space"),
        N_("Scroll"): NC_("keys, parted by spaces", "PageUp PageDown"),
        N_("Go to the top or the end"): NC_("keys, parted by spaces", "Home End"),
        N_("Menu, or back"): NC_("key", "Escape"),
        N_("Full screen"): N_("Alt+Enter"),
    },
}
_LINE = 32


class HelpScene(Page):
    title = N_("How to play")
    read_aloud = True

    def __init__(self, shell: Shell, kind: GameKind) -> None:
        super().__init__(shell)
        self.kind, self._cloth = kind, _CLOTHS[kind]

    @property
    def rules(self) -> Rules:
        """Between shoes, those of the next deal, as on the felt."""
        seat = self.player.seat(self.kind)
        return seat.next_rules if self.kind is GameKind.CASINO and self.player.casino.shoe_due else seat.game.rules

    @property
    def doubles_face_down(self) -> bool:
        return self.player.seat(self.kind).game.doubles_face_down

    def fill(self, form: Form) -> None:
        if self.kind is GameKind.CASINO:
            self._aim(form)
            self._betting(form)
            self._playing_a_hand(form)
            self._coach(form)
        else:
            self._solitaire(form)
            self._aim(form)
            self._playing_a_hand(form)
            self._coach(form)
            self._scoring(form)

    def _aim(self, form: Form) -> None:
        text = _(
            "Get closer to 21 than the dealer. Hit to take a card, or stand. Go over 21 and you bust, losing at once. "
            "If you stand and the dealer busts, you win. Picture cards count 10. "
            "A win pays the same amount as your bet, and in a tie, or push, your bet comes back."
        )
        hands = fan(_("Your 20 wins"), "KH QS"), fan(_("Dealer’s 18"), "8C 4D 6S")
        self._lesson(form, _("Beat the dealer"), text, *hands)

    def _betting(self, form: Form) -> None:
        form.heading(_("Place a bet"))
        chips_picture(form, chips_for(self.rules))
        boxes = _(
            "A box is one of the three circles, and each that has chips on it is dealt a hand. "
            "Choose one, add {least:,} to {most:,} chips, and deal."
        ).format(least=self.rules.min_bet, most=self.rules.max_bet)
        form.remark(sentences(boxes, words.shoe_words(self.rules)), theme.BODY)

    def _playing_a_hand(self, form: Form) -> None:
        rules, lesson = self.rules, self._lesson
        soft = _(
            "An ace counts 11, making a soft hand, unless that would take you over 21. "
            "Then it counts 1 and the hand is hard."
        )
        lesson(form, _("Soft hands"), soft, fan(_("Soft 17"), "AD 6C"), fan(_("Hit a 9: hard 16"), "AD 6C 9H"))
        blackjack = sentences(words.blackjack_words(rules), words.house_rule_words(rules))
        lesson(form, _("Blackjack"), blackjack, fan(_("Blackjack"), "AS JH"), fan(_("Only 21"), "7C 4H KD"))
        doubled, double = fan(_("Doubled: 20"), "6H 5S 9D"), words.double_words(rules)
        if self.doubles_face_down:
            doubled = fan(_("Doubled"), f"6H 5S {BACK}")
            double = sentences(double, _("The card stays face down until the dealer has played."))
        lesson(form, pgettext("name of a rule", "Double"), double, fan(_("Hard 11"), "6H 5S"), doubled)
        pair, hands = fan(_("A pair"), "8S 8D"), (fan(_("First hand"), "8S 3H"), fan(_("Second hand"), "8D TC"))
        lesson(form, pgettext("name of a rule", "Split"), words.split_words(rules), pair, *hands)
        poor, against = fan(_("A poor hand: 16"), "TS 6D"), fan(_("Against a 10"), "KC")
        lesson(form, pgettext("name of a rule", "Surrender"), words.surrender_words(rules), poor, against)
        lesson(form, _("Insurance"), words.insurance_words(rules), fan(_("Dealer shows an ace"), "AH"))
        before = fan(_("While you play"), "AC" if rules.hole_card is HoleCard.NONE else f"AC {BACK}")
        after = fan(_("Hits soft 17"), "AC 6H 3S") if rules.hit_soft_17 else fan(_("Stands on soft 17"), "AC 6H")
        lesson(form, _("The dealer"), words.dealer_words(rules), before, after)

    def _coach(self, form: Form) -> None:
        form.heading(_("The coach"))
        if self.player.settings.coach is CoachMode.OFF:
            asking = _("The coach is off. Turn it on in Options, then press the bulb for the best move and why.")
        else:
            asking = _("Press the bulb for the best move and why.")
        form.paragraph(sentences(asking, _("Each button then shows its worth on average.")))

    def _solitaire(self, form: Form) -> None:
        rules = self.rules
        form.heading(_("Once through the deck"))
        solitaire_plan(form, self._cloth)
        one_pass = _("Go once through the deck, playing hands 1, 2 and 3 against the dealer, D, for 10 points each.")
        if rules.decks > 1:
            one_pass = ngettext(
                "Go once through {n} deck, playing hands 1, 2 and 3 against the dealer, D, for 10 points each.",
                "Go once through {n} decks, playing hands 1, 2 and 3 against the dealer, D, for 10 points each.",
                rules.decks,
            ).format(n=rules.decks)
        form.remark(sentences(one_pass, _("Finish above zero to win.")), theme.BODY)
        deck = (Laid(BACK), Laid(BACK, 0.06), Laid("QH", 0.2), *(Laid(BACK, 0.54 + 0.06 * n) for n in range(3)))
        buried = Group(_("Reversed in the deck"), deck)
        last = Group(_("The last round"), (Laid("9C"), Laid(BACK, 0.55, sideways=True)))
        burn = _(
            "The top card is shown, then put back reversed with 12 cards beneath it. "
            "When it comes up, it lies across the dealer’s hand: that round is the last."
        )
        self._lesson(form, _("The burn card"), burn, buried, last)

    def _scoring(self, form: Form) -> None:
        rules = self.rules
        splits = rules.max_split_hands > 1
        bets = sentences(
            _("Every round puts one upright card in B, for its three bets."),
            _("A lost double or a split adds one sideways.") if splits else _("A lost double adds one sideways."),
            _("Lost insurance adds one face up.") if rules.insurance else "",
        )
        self._lesson(form, _("B holds your bets"), bets, *self._score_cards(Pile.B, rules.insurance))

        surrender = rules.surrender is not Surrender.NONE
        wins = sentences(
            _("A push puts one upright card in W, a win two, and a won double three."),
            _("A blackjack puts one upright and one sideways."),
            _("A surrender puts one face up.") if surrender else "",
            _("Won insurance puts one upright.") if rules.insurance else "",
            _("Add W and B for your score."),
        )
        self._lesson(form, _("W holds your winnings"), wins, *self._score_cards(Pile.W, surrender))
        form.note(_("Blackjack Solitaire was devised on the Think Nuclear blog (thinknuclear.org)."))

    def _score_cards(self, pile: Pile, face_up: bool) -> list[Group]:
        return [
            Group(_(name).format(worth=signed_text(PileMark(pile, pose).worth(self.rules))), (laid,))
            for pose, (name, laid) in _POSES.items()
            if face_up or pose is not Pose.FACE_UP
        ]

    def _lesson(self, form: Form, title: str, text: str, *groups: Group) -> None:
        """With no text, it is about a move that these rules do not have, and is left out."""
        if text:
            form.heading(title)
            picture(form, groups, self._cloth)
            form.remark(text, theme.BODY)


class PuzzleHelpScene(HelpScene):
    doubles_face_down = False

    def __init__(self, shell: Shell, rules: Rules) -> None:
        super().__init__(shell, GameKind.SOLITAIRE)
        self._rules, self._cloth = rules, theme.PUZZLE_PLUM

    @property
    def rules(self) -> Rules:
        return self._rules

    def fill(self, form: Form) -> None:
        text = _(
            "Play your three hands from right to left, with a bet of 10 on each. The dealer plays last. "
            "Every card comes from the row, so one that you leave goes to a later hand or to the dealer. "
            "Find the moves that score the target."
        )
        cards = fan(_("You: 15"), "TS 5H"), fan(pgettext("the next card", "Next"), "6D")
        self._lesson(form, _("Reach the target"), text, *cards)
        self._aim(form)
        self._playing_a_hand(form)
        form.heading(_("Stars"))
        stars = _(
            "Solve it at the first try for three stars, at a later try for two, or with a hint for one. "
            "Undo and Restart cost nothing: a try counts only if you play it to its end."
        )
        form.paragraph(stars)


class PrimerScene(Page):
    """Card counting, for someone who has never tried it."""

    title = N_("How to count")
    read_aloud = True

    def fill(self, form: Form) -> None:
        system = self.player.settings.system
        form.paragraph(_("Tens and aces help you, and small cards help the dealer. A count tells you which are left."))
        form.heading(_("1. Keep a running count"))
        adding = _("For every card you see, add its {system} number, or tag:").format(system=system.name)
        form.paragraph(sentences(start_sentence(system), adding))
        form.keep_together()
        add_tags(form, system)
        form.keep_together()
        self._example(form, system)
        if system.by_true_count:
            form.heading(_("2. Turn it into a true count"))
            form.paragraph(_("Divide by the decks left. With half a deck to come, +2 becomes +4."))
        else:
            form.heading(_("2. Use it as it stands"))
            drifts = _("{system} is unbalanced: it drifts as cards are dealt, so you never divide.")
            simple = _("{system} is made to be simple, so you never divide.")
            form.paragraph((simple if system.balanced else drifts).format(system=system.name))
        form.heading(_("3. Bet more when it is high"))
        form.paragraph(_("The edge is small, and there only if you play by the chart, so learn that first."))

    def _example(self, form: Form, system: CountingSystem) -> None:
        tags = [system.tag(card_named(name)) for name in _EXAMPLE]
        groups = [fan(tag_text(tag), name) for name, tag in zip(_EXAMPLE, tags, strict=True)]
        if form.sheet.box.h >= _ROOM_FOR_CARDS * form.sheet.text_scale:
            picture(form, groups)
            form.keep_together()
        total = _("A 5, a 3, a king, an 8 and a 6 add up to {count}.").format(count=signed(sum(tags)))
        form.paragraph(total, theme.NOTE, Align.CENTRE)


class KeysScene(Page):
    title = NC_("keyboard", "Keys")
    read_aloud = True

    def fill(self, form: Form) -> None:
        for heading, keys in KEYS.items():
            form.heading(_(heading))
            form.custom(_LINE * len(keys) + 8, partial(_draw_group, form.sheet, keys))


def _draw_group(sheet: Sheet, keys: dict[str, str], box: Box) -> None:
    sheet.panel(box, theme.RAISED)
    for index, (line, (action, names)) in enumerate(zip(box.inset(14, 4).rows(len(keys)), keys.items(), strict=True)):
        if index:
            sheet.panel(line._replace(h=1), theme.PANEL, None, 0)
        caps = (_(names) if names != names.upper() else names).split()  # letters and digits are never translated
        for name in reversed(caps):
            cap, line = line.cut_right(max(24, widgets.keycap_width(sheet, name) + 4), 5)
            cap = cap.inset(0, line.h / 8)
            sheet.panel(cap, theme.INK, theme.EDGE, 6)
            sheet.text(name, cap, theme.SMALL_BOLD.coloured(theme.GOLD), spoken=False)
        sheet.text(_(action), line, theme.BODY, Align.LEFT, spoken=False)
        spoken = ", ".join(caps).replace("?", _("question-mark"))
        sheet.spoken.append(f"{_(action)}: {spoken}")
