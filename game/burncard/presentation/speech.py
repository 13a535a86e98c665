"""What a screen reader says: each step as it lands, and the whole table on request."""

from burncard.engine import events as ev
from burncard.engine.events import DEALER
from burncard.engine.money import amount_text
from burncard.engine.moves import Action
from burncard.engine.piles import Pile
from burncard.engine.results import Outcome
from burncard.presentation import words
from burncard.presentation.view import ShownHand, Step, TableView
from burncard.presentation.words import card_name, hand_name, spoken_net

RESTOCKING = {
    ev.Stock.DISCARDS: "The shoe is empty, so the discards are shuffled.",
    ev.Stock.RETURNED_CARDS: "The deck has come round to the returned cards.",
    ev.Stock.SCORE_CARDS: "The deck is empty, so the score cards are shuffled. The tallies stand.",
    ev.Stock.FRESH_DECK: "No cards are left, so a fresh deck is shuffled.",
}
_PLAYED = {Action.STAND: "stands", Action.DOUBLE: "doubles", Action.SURRENDER: "surrenders"}


class Narrator:
    def __init__(
        self,
        view: TableView,
        show_totals: bool = True,
        show_score: bool = True,
        who: str | None = None,
        show_chips: bool = True,
    ) -> None:
        self.view, self.show_totals, self.show_score, self.who = view, show_totals, show_score, who
        self.show_chips = show_chips

    def landed(self, step: Step) -> str:
        view = self.view
        match step:
            case ev.Shuffled():
                return "The cards are shuffled."
            case ev.Restocked(source, _, _):
                return RESTOCKING[source]
            case ev.Burned(card):
                return f"The burn card is the {card_name(card)}. It goes back reversed, near the bottom of the deck."
            case ev.CardDealt(index, card):
                return f"{hand_name(view, index)}: {card_name(card)}{self._total(view.hand_at(index))}."
            case ev.CardRevealed(index, _, card):
                return f"{hand_name(view, index)} turns up the {card_name(card)}{self._total(view.hand_at(index))}."
            case ev.InsuranceAnswered(index) | ev.HandSettled(index) if not view.hands[index].own:
                return ""
            case ev.InsuranceAnswered(_, stake):
                return "Insured." if stake else "No insurance."
            case ev.InsuranceSettled(box, net):
                return f"{words.box_name(view, box)} insurance: {spoken_net(net)}."
            case ev.Peeked(blackjack):
                return "The dealer peeks, and has blackjack." if blackjack else "The dealer peeks: no blackjack."
            case ev.Played(index, Action.SPLIT):
                return f"{words.box_name(view, view.hands[index].box)} splits."
            case ev.Played(index, action) if action in _PLAYED:
                return f"{hand_name(view, index)} {_PLAYED[action]}."
            case ev.HandSettled(index, _, _):
                return f"{hand_name(view, index)}: {_result(view.hands[index])}."
            case ev.RoundEnded():
                return words.sentences(words.round_summary(view, self.who), "" if view.burn else self._standing())
            case ev.LastDealMarked():
                return "The burn card has come up. This is the last round."
            case ev.Scored(face=face) if face:
                return f"The {card_name(face)} goes face up to {step.mark.pile}."
            case ev.CardsReturned() if self.show_score:
                piles = ", ".join(f"{pile} {spoken_net(view.pile_worth(pile))}" for pile in Pile)
                return f"Scored: {piles}. {self._standing()}"
            case ev.Finished():
                return view.style.ending
        return ""

    def prompt(self) -> str:
        """The decision in front of the player, if there is one."""
        view = self.view
        if view.active in (None, DEALER) or not view.in_round or view.others_turn:
            return ""
        assert view.active is not None
        hand, name = view.hands[view.active], hand_name(view, view.active)
        if view.insurance_cost is not None:
            offer = "even money" if words.is_even_money(view) else f"insurance for {amount_text(view.insurance_cost)}"
            return f"{name}: {offer}?"
        held = words.total_text(hand.total) if self.show_totals else self._cards(hand)
        return f"{name} to play: {held}, against the {card_name(view.dealer.known[0])}."

    def state(self) -> str:
        view = self.view
        parts = [self._standing()]
        if view.burn:
            parts.append(f"Round {view.rounds}{', the last' if view.last_deal else ''}." if view.rounds else "")
            parts.append(f"The burn card was the {card_name(view.burn)}.")
        return " ".join(filter(None, [*parts, *self.hands()]))

    def hands(self) -> list[str]:
        view, lines = self.view, []
        for index in (DEALER, *range(len(view.hands))):
            hand = view.hand_at(index)
            if hand.known:
                stake = "" if index == DEALER or not hand.own else view.style.stake.format(amount_text(hand.stake))
                named_twice = hand.own and hand.outcome in (Outcome.BUST, Outcome.BLACKJACK)
                total = self._total(hand, naming=not named_twice)
                gave_up = ", surrendered" if hand.surrendered else ""
                result = f", {_result(hand)}" if hand.outcome and hand.own else gave_up
                lines.append(f"{hand_name(view, index)}{stake}: {self._cards(hand)}{total}{result}.")
        return lines

    def _standing(self) -> str:
        view = self.view
        if not (self.show_score if view.burn else self.show_chips):
            return ""
        return view.style.standing.format(chips=amount_text(view.bankroll), score=spoken_net(view.score))

    def _cards(self, hand: ShownHand) -> str:
        return " and ".join(card_name(shown.card) for shown in hand.cards if shown.landed)

    def _total(self, hand: ShownHand, naming: bool = True) -> str:
        if len(hand.known) < 2 or hand.partly_hidden:
            return ""
        if hand.blackjack:
            return ", blackjack" if naming else ""
        total = f", making {words.total_text(hand.total)}" if self.show_totals else ""
        return total + (", bust" if naming and hand.total.points > 21 else "")


def _result(hand: ShownHand) -> str:
    return f"{hand.outcome}, {spoken_net(hand.paying)}" if hand.paying else str(hand.outcome)
