"""How to play each game, in short illustrated lessons worded from the rules in force."""

from burncard.engine.money import signed_text
from burncard.engine.piles import Mark, Pile, Pose
from burncard.engine.rules import GameKind, HoleCard, Rules, Surrender
from burncard.presentation import rule_words as words
from burncard.presentation.betting import chips_for
from burncard.presentation.words import counted, sentences
from burncard.profile.settings import CoachMode
from burncard.scenes.kit.base import Shell
from burncard.scenes.kit.fan import BACK, Laid
from burncard.scenes.kit.illustrations import CLOTHS, Group, chips_picture, fan, picture, solitaire_plan
from burncard.scenes.kit.page import Page
from burncard.ui import theme
from burncard.ui.form import Form

_POSES = {
    Pose.UPRIGHT: ("Upright", Laid(BACK)),
    Pose.SIDEWAYS: ("Sideways", Laid(BACK, sideways=True)),
    Pose.FACE_UP: ("Face up", Laid("6D")),
}


class HelpScene(Page):
    title = "How to play"
    read_aloud = True

    def __init__(self, shell: Shell, kind: GameKind) -> None:
        super().__init__(shell)
        self.kind = kind

    @property
    def rules(self) -> Rules:
        """Between shoes, those of the next deal, as on the felt."""
        if self.kind is GameKind.CASINO and self.player.casino.shoe_due:
            return self.player.seat(self.kind).next_rules
        return self.player.seat(self.kind).game.rules

    def fill(self, form: Form) -> None:
        if self.kind is GameKind.CASINO:
            self._aim(form)
            self._betting(form)
            self._playing_a_hand(form)
        else:
            self._solitaire(form)
            self._aim(form)
            self._playing_a_hand(form)
            self._scoring(form)

    def _aim(self, form: Form) -> None:
        text = (
            "Get closer to 21 than the dealer. Hit to take a card, or stand. Go over 21 and you bust, losing at once. "
            "If you stand and the dealer busts, you win. Picture cards count 10. "
            "A win pays as much again as your bet, and in a tie, or push, your bet comes back."
        )
        self._lesson(form, "Beat the dealer", text, fan("Your 20 wins", "KH QS"), fan("Dealer’s 18", "8C 4D 6S"))

    def _betting(self, form: Form) -> None:
        form.heading("Place a bet")
        chips_picture(form, chips_for(self.rules))
        form.keep_together()
        form.paragraph(
            "A box is one of the three circles, and each that has chips on it is dealt a hand. "
            f"Choose one, add {self.rules.min_bet:,} to {self.rules.max_bet:,} chips, and deal. "
            + words.shoe_words(self.rules)
        )

    def _playing_a_hand(self, form: Form) -> None:
        rules, lesson = self.rules, self._lesson
        soft = (
            "An ace counts 11, making a soft hand, unless that would take you over 21. "
            "Then it counts 1 and the hand is hard."
        )
        lesson(form, "Soft hands", soft, fan("Soft 17", "AD 6C"), fan("Hit a 9: hard 16", "AD 6C 9H"))
        blackjack = sentences(words.blackjack_words(rules), words.house_rule_words(rules))
        lesson(form, "Blackjack", blackjack, fan("Blackjack", "AS JH"), fan("Only 21", "7C 4H KD"))
        doubled, hidden = fan("Doubled: 20", "6H 5S 9D"), ""
        if self.player.seat(self.kind).game.doubles_face_down:
            doubled, hidden = fan("Doubled", f"6H 5S {BACK}"), " The card stays face down until the dealer has played."
        lesson(form, "Double", words.double_words(rules) + hidden, fan("Hard 11", "6H 5S"), doubled)
        pair, hands = fan("A pair", "8S 8D"), (fan("First hand", "8S 3H"), fan("Second hand", "8D TC"))
        lesson(form, "Split", words.split_words(rules), pair, *hands)
        lesson(
            form, "Surrender", words.surrender_words(rules), fan("A poor hand: 16", "TS 6D"), fan("Against a 10", "KC")
        )
        lesson(form, "Insurance", words.insurance_words(rules), fan("Dealer shows an ace", "AH"))
        before = fan("While you play", "AC" if rules.hole_card is HoleCard.NONE else f"AC {BACK}")
        after = fan("Hits soft 17", "AC 6H 3S") if rules.hit_soft_17 else fan("Stands on soft 17", "AC 6H")
        lesson(form, "The dealer", words.dealer_words(rules), before, after)
        form.heading("The coach")
        off = self.player.settings.coach is CoachMode.OFF
        start = "The coach is off. Turn it on in Options, then press" if off else "Press"
        form.paragraph(f"{start} the bulb for the best move and why. Each button then shows its worth on average.")

    def _solitaire(self, form: Form) -> None:
        rules = self.rules
        form.heading("Three hands, one pass")
        solitaire_plan(form, CLOTHS[self.kind])
        form.keep_together()
        form.paragraph(
            f"Go once through {'the deck' if rules.decks == 1 else counted(rules.decks, 'deck')}, playing hands "
            "1, 2 and 3 against the dealer, D, for 10 points each. Finish above zero to win."
        )
        deck = (Laid(BACK), Laid(BACK, 0.06), Laid("QH", 0.2), *(Laid(BACK, 0.54 + 0.06 * n) for n in range(3)))
        buried = Group("Reversed in the deck", deck)
        last = Group("The last round", (Laid("9C"), Laid(BACK, 0.55, sideways=True)))
        burn = (
            "The top card is shown, then put back reversed with 12 cards beneath it. "
            "When it comes up, it lies across the dealer’s hand: that round is the last."
        )
        self._lesson(form, "The burn card", burn, buried, last)

    def _scoring(self, form: Form) -> None:
        rules = self.rules
        bets = "Every round puts one upright card in B, for its three bets. "
        bets += f"A lost double{' or a split' if rules.max_split_hands > 1 else ''} adds one sideways."
        bets += " Lost insurance adds one face up." if rules.insurance else ""
        self._lesson(form, "B holds your bets", bets, *self._score_cards(Pile.B, rules.insurance))

        surrender = rules.surrender is not Surrender.NONE
        wins = "A push puts one upright card in W, a win two, and a won double three. "
        wins += "A blackjack puts one upright and one sideways."
        wins += " A surrender puts one face up." if surrender else ""
        wins += " Won insurance puts one upright." if rules.insurance else ""
        wins += " Add W and B for your score."
        self._lesson(form, "W holds your winnings", wins, *self._score_cards(Pile.W, surrender))
        form.paragraph("Blackjack Solitaire was devised on the Think Nuclear blog (thinknuclear.org).", theme.NOTE)

    def _score_cards(self, pile: Pile, face_up: bool) -> list[Group]:
        return [
            Group(f"{name} {signed_text(Mark(pile, pose).worth(self.rules))}", (laid,))
            for pose, (name, laid) in _POSES.items()
            if face_up or pose is not Pose.FACE_UP
        ]

    def _lesson(self, form: Form, title: str, text: str, *groups: Group) -> None:
        """With no text, it is about a move that these rules do not have, and is left out."""
        if not text:
            return
        form.heading(title)
        picture(form, groups, CLOTHS[self.kind])
        form.keep_together()
        form.paragraph(text)
