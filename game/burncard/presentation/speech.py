"""What is heard at a table: each step's sound, and a screen reader's words for it and for the whole table."""

from dataclasses import dataclass

from burncard.engine import events as ev
from burncard.engine.cards import is_pair
from burncard.engine.events import DEALER
from burncard.engine.money import NOTHING, amount_text, plural_number
from burncard.engine.moves import Action
from burncard.engine.results import Outcome, Pile
from burncard.engine.rules import GameKind
from burncard.locale import N_, _, ngettext
from burncard.presentation import words
from burncard.presentation.view import Moment, Riffled, ShownHand, Step, Swept, TableView
from burncard.presentation.words import card_name, hand_name, sentences, spoken_net, total_text

RESTOCKING = {
    ev.Stock.DISCARDS: N_("The shoe is empty, so the discards are shuffled."),
    ev.Stock.RETURNED_CARDS: N_("The deck has come round to the returned cards."),
    ev.Stock.SCORE_CARDS: N_("The deck is empty, so the score cards are shuffled. The totals stay."),
    ev.Stock.FRESH_DECK: N_("No cards are left, so a fresh deck is shuffled."),
}
_PLAYED = {
    Action.STAND: N_("{hand} stands."),
    Action.DOUBLE: N_("{hand} doubles."),
    Action.SURRENDER: N_("{hand} surrenders."),
}
_RESULTS = {
    Outcome.BLACKJACK: N_("Blackjack, {net}."),
    Outcome.WIN: N_("Win, {net}."),
    Outcome.PUSH: N_("Push."),
    Outcome.LOSE: N_("Lose, {net}."),
    Outcome.BUST: N_("Bust, {net}."),
    Outcome.SURRENDER: N_("Surrendered, {net}."),
}


def sound_on_setting_off(step: Step, view: TableView) -> str:
    """The name of the sound for the start of a step, if it has one."""
    match step:
        case ev.CardDealt():
            return "deal"
        case ev.CardRevealed() | ev.Burned() | ev.LastDealMarked():
            return "flip"
        case Riffled(0):
            return "shuffle"
        case ev.Scored() | ev.CardsReturned() | Swept() if view.hands:
            return "slide"
        case ev.Played(hand, Action.DOUBLE | Action.SPLIT) | ev.HandSettled(hand) if view.hands[hand].own:
            return "chips" if view.kind is GameKind.CASINO else ""
    return ""


def sound_on_landing(step: Step, view: TableView, moment: Moment | None) -> str:
    if isinstance(step, ev.RoundEnded) and moment:
        return moment.feat.sound
    return "fanfare" if isinstance(step, ev.Finished) and step.net > 0 and view.kind is GameKind.SOLITAIRE else ""


@dataclass(frozen=True, slots=True)
class Narrator:
    """Puts a table into words, and says no total, score or bankroll that the screen would not show."""

    view: TableView
    show_totals: bool = True
    show_score: bool = True
    who: str | None = None  # is playing, if not the player
    show_chips: bool = True

    def landed(self, step: Step) -> str:
        view = self.view
        match step:
            case ev.Shuffled():
                return _("The cards are shuffled.")
            case ev.Restocked(source):
                return _(RESTOCKING[source])
            case ev.Burned(card):
                burned = _("The burn card is the {card}. It goes back reversed, near the bottom of the deck.")
                return burned.format(card=card_name(card))
            case ev.CardDealt(index, card) | ev.CardRevealed(index, card=card):
                shown = _("{hand}: {card}.") if isinstance(step, ev.CardDealt) else _("{hand} turns up the {card}.")
                hand = view.hand_at(index)
                shown = shown.format(hand=hand_name(view, index), card=card_name(card))
                return sentences(shown, self._total(hand), _standing_of(hand))
            case ev.InsuranceAnswered(index, stake) if view.hands[index].own:
                taken = _("Even money taken.") if view.hands[index].even_money else _("Insured.")
                return taken if stake else _("Declined.") if view.hands[index].blackjack else _("No insurance.")
            case ev.InsuranceSettled(box, net) if box in view.insurance_paid:
                return _("{box} insurance: {net}.").format(box=words.box_name(view, box), net=spoken_net(net))
            case ev.Peeked(blackjack):
                return _("The dealer peeks, and has blackjack.") if blackjack else _("The dealer peeks: no blackjack.")
            case ev.Played(index, Action.SPLIT):
                return _("{hand} splits.").format(hand=words.box_name(view, view.hands[index].box))
            case ev.Played(index, action) if action in _PLAYED:
                return _(_PLAYED[action]).format(hand=hand_name(view, index))
            case ev.HandSettled(index) if view.hands[index].own:
                return f"{hand_name(view, index)}: {_standing_of(view.hands[index])}"
            case ev.RoundEnded():
                return sentences(words.round_summary(view, self.who), "" if view.burn else self._chips_or_score())
            case ev.LastDealMarked():
                return _("The burn card has come up. This is the last round.")
            case ev.Scored(face=face) if face:
                return _("The {card} goes face up to {pile}.").format(card=card_name(face), pile=step.mark.pile)
            case ev.CardsReturned() if self.show_score:
                bets, winnings = (spoken_net(view.pile_worth(pile)) for pile in (Pile.B, Pile.W))
                scored = _("Scored: W {winnings}, B {bets}.").format(bets=bets, winnings=winnings)
                return sentences(scored, self._chips_or_score())
            case ev.Finished() if view.kind is GameKind.CASINO:
                return _("The shoe is finished.")
        return ""

    def prompt(self) -> str:
        """The decision in front of the player, if there is one."""
        view = self.view
        if view.active is None or view.active == DEALER or not view.in_round or view.others_turn:
            return ""
        hand, name = view.hands[view.active], hand_name(view, view.active)
        if view.offering_even_money:
            return _("{hand}: even money, to win {amount} for certain?").format(hand=name, amount=amount_text(hand.bet))
        if view.insurance_cost is not None:
            return _("{hand}: insurance for {amount}?").format(hand=name, amount=amount_text(view.insurance_cost))
        value, up = hand.known[0].value, card_name(view.dealer.known[0])
        if not (self.show_totals and is_pair(hand.known)):
            question = _("{hand} to play: {held}, against the {card}.")
        elif value == 1:
            question = _("{hand} to play: {held} as a pair of aces, against the {card}.")
        else:
            question = _("{hand} to play: {held} as a pair of {value}s, against the {card}.")
        held = total_text(hand.total) if self.show_totals else _cards(hand)
        return question.format(hand=name, held=held, value=value, card=up)

    def state(self) -> str:
        """The whole table."""
        view, parts = self.view, [self._chips_or_score()]
        if view.burn and view.rounds:
            stage = _("Round {number}, the last.") if view.last_deal else _("Round {number}.")
            parts.append(stage.format(number=view.rounds))
        if view.burn:
            parts.append(_("The burn card was the {card}.").format(card=card_name(view.burn)))
        return sentences(*parts, *self.hands())

    def hands(self) -> list[str]:
        """A line for each hand that shows a card, the dealer's first."""
        view, lines = self.view, []
        for index in (DEALER, *range(len(view.hands))):
            hand = view.hand_at(index)
            if hand.known:
                staked = view.kind is GameKind.CASINO and index != DEALER and hand.own
                held = _("{hand}, betting {stake}: {cards}.") if staked else _("{hand}: {cards}.")
                held = held.format(hand=hand_name(view, index), stake=amount_text(hand.stake), cards=_cards(hand))
                lines.append(sentences(held, self._total(hand), _standing_of(hand)))
        return lines

    def _chips_or_score(self) -> str:
        view = self.view
        if view.kind is GameKind.SOLITAIRE:
            return _("Score: {score}.").format(score=spoken_net(view.score)) if self.show_score else ""
        text = ngettext("You have {chips} chip.", "You have {chips} chips.", plural_number(view.chips_shown))
        return text.format(chips=amount_text(view.chips_shown)) if self.show_chips else ""

    def _total(self, hand: ShownHand) -> str:
        if not self.show_totals or len(hand.known) < 2 or hand.partly_hidden or hand.blackjack:
            return ""
        return _("Total {total}.").format(total=total_text(hand.total))


def _cards(hand: ShownHand) -> str:
    return _(" and ").join(card_name(shown.card) for shown in hand.cards if shown.landed)


def _standing_of(hand: ShownHand) -> str:
    """A hand's result or, until it has one, anything that has ended its play."""
    if hand.outcome and hand.own:
        result = _("Even money, {net}.") if hand.even_money else _(_RESULTS[hand.outcome])
        return result.format(net=spoken_net(hand.paying or NOTHING))
    if hand.even_money:
        return _("Even money taken.")
    if hand.surrendered:
        return _("Surrendered.")
    return _("Blackjack.") if hand.blackjack else _("Bust.") if hand.total.points > 21 else ""
