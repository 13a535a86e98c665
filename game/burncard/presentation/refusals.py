"""The sentence for each reason that the rules have to refuse a move."""

from burncard.engine.casino import Casino
from burncard.engine.errors import Refusal
from burncard.engine.game import Game
from burncard.engine.money import NOTHING, Tenths, amount_text, plural_number
from burncard.engine.moves import Move
from burncard.engine.rules import Rules
from burncard.locale import N_, _, ngettext

_SENTENCES = {
    Refusal.SHOE_FINISHED: N_("The shoe is finished."),
    Refusal.GAME_OVER: N_("The game is over."),
    Refusal.NO_BET_YET: N_("Place a bet first."),
    Refusal.NOT_DEALT_YET: N_("Deal the cards first."),
    Refusal.HAND_IN_PLAY: N_("Finish the hand in play first."),
    Refusal.INSURANCE_UNANSWERED: N_("Take or decline insurance first."),
    Refusal.INSURANCE_NOT_OFFERED: N_("Insurance is not on offer now."),
    Refusal.BET_OUTSIDE_LIMITS: N_("A box takes a bet of {least:,} to {most:,}."),
    Refusal.EMPTY_BET: N_("Put chips on at least one box."),
    Refusal.ONLY_ONE_BOX_FREE: N_("The other players leave you only one box."),
    Refusal.ONLY_TWO_BOXES_FREE: N_("The other players leave you only two boxes."),
    Refusal.SPLIT_ACES_GET_ONE_CARD: N_("Split aces get one card each."),
    Refusal.TOO_LATE_TO_DOUBLE: N_("You can double only on your first two cards."),
    Refusal.NO_DOUBLE_AFTER_SPLIT: N_("You can’t double after a split at this table."),
    Refusal.NO_SOFT_DOUBLE: N_("You can’t double a soft hand at this table."),
    Refusal.DOUBLE_ONLY_ON_9_TO_11: N_("You can double only on hard 9, 10 or 11."),
    Refusal.DOUBLE_ONLY_ON_10_OR_11: N_("You can double only on hard 10 or 11."),
    Refusal.TOO_FEW_CHIPS_TO_DOUBLE: N_("You don’t have the chips to double."),
    Refusal.NO_SPLITTING: N_("There is no splitting at this table."),
    Refusal.NOT_A_PAIR: N_("You can split only two cards of equal value."),
    # Translators: the number is 2, 3 or 4.
    Refusal.BOX_FULL: N_("A box can hold only {hands} hands."),
    Refusal.NO_RESPLITTING_ACES: N_("Aces can’t be split again at this table."),
    Refusal.TOO_FEW_CHIPS_TO_SPLIT: N_("You don’t have the chips to split."),
    Refusal.NO_SURRENDER: N_("There is no surrender at this table."),
    Refusal.NO_SURRENDER_AFTER_SPLIT: N_("You can’t surrender after a split."),
    Refusal.TOO_LATE_TO_SURRENDER: N_("You can surrender only your first two cards."),
    Refusal.NO_SURRENDER_AGAINST_ACE: N_("You can’t surrender against an ace."),
}


def refusal_words(refusal: Refusal | None, rules: Rules, bankroll: Tenths = NOTHING) -> str:
    """The sentence for a refusal, or "" for none. Only a bet's refusal needs the bankroll."""
    if refusal is None:
        return ""
    if refusal is Refusal.TOO_FEW_CHIPS_TO_BET:
        said = ngettext("You have only {chips} chip.", "You have only {chips} chips.", plural_number(bankroll))
        return said.format(chips=amount_text(bankroll))
    return _(_SENTENCES[refusal]).format(least=rules.min_bet, most=rules.max_bet, hands=rules.max_split_hands)


def why_not(game: Game, move: Move) -> str:
    """The sentence that says why the move is illegal now, or "" if it is legal."""
    return refusal_words(game.refusal(move), game.rules, game.bankroll if isinstance(game, Casino) else NOTHING)
