"""A table's rules in words: its name, its rules in a line or in whole sentences, and why they refuse a move.

A sentence about a move that the table lacks is empty.
"""

from dataclasses import replace

from burncard.engine.game import Casino, Game
from burncard.engine.money import NOTHING, Tenths, amount_text, plural_number
from burncard.engine.moves import Move, Refusal
from burncard.engine.rules import PRESETS, RULES, DoubleOn, GameKind, HoleCard, Payout, Rules, Surrender
from burncard.locale import N_, NC_, _, ngettext, pgettext
from burncard.notation.tables import shorthand
from burncard.presentation.words import sentences

GAME_NAMES = {GameKind.CASINO: N_("Casino"), GameKind.SOLITAIRE: N_("Solitaire")}

_DOUBLES = {
    DoubleOn.ANY: N_("You may double on any two cards."),
    DoubleOn.HARD: N_("You may double on any two cards that are not soft."),
    DoubleOn.NINE_TO_ELEVEN: N_("You may double on two cards that make a hard 9, 10 or 11."),
    DoubleOn.TEN_OR_ELEVEN: N_("You may double on two cards that make a hard 10 or 11."),
}
_HOLE_CARDS = {
    HoleCard.PEEK: N_("The dealer checks the face-down card for blackjack before you play."),
    HoleCard.NO_PEEK: N_("The face-down card is not checked."),
    HoleCard.NONE: N_("The dealer’s second card comes after you play."),
}
PRESET_NAMES = {
    "classic": NC_("name of a table", "Classic"),
    "european": NC_("name of a table", "European"),
    "strip": NC_("name of a table", "Strip"),
    "downtown": NC_("name of a table", "Downtown"),
    "six_deck": N_("Six-deck"),
    "six_deck_surrender": N_("Six-deck surrender"),
    "eight_deck": N_("Eight-deck"),
    "eight_deck_surrender": N_("Eight-deck surrender"),
    "single_deck": N_("Single-deck 6:5"),
    "european_shoe": N_("European shoe"),
}

_LONGEST_SHORT_NAME = 18
_BRIEF_HOLE_CARDS = {HoleCard.NO_PEEK: N_("no peek"), HoleCard.NONE: N_("no hole card")}
_BRIEF_DOUBLES = {
    DoubleOn.HARD: N_("no soft doubles"),
    DoubleOn.NINE_TO_ELEVEN: N_("double on 9 to 11"),
    DoubleOn.TEN_OR_ELEVEN: N_("double on 10 or 11"),
}
_REFUSALS = {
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


def edge_words(house_edge_percent: float, estimated: bool = False) -> str:
    """Such as "House edge 0.33%". A negative house edge is the player's."""
    shown = round(house_edge_percent, 1 if estimated else 2)
    if estimated:
        words = _("Your edge about {percent:.1f}%") if shown < 0 else _("House edge about {percent:.1f}%")
    else:
        words = _("Your edge {percent:.2f}%") if shown < 0 else _("House edge {percent:.2f}%")
    return words.format(percent=abs(shown))


def blackjack_words(rules: Rules) -> str:
    odds, wins = RULES["blackjack_pays"].name(rules.blackjack_pays), amount_text(10 * rules.blackjack_pays.tenths)
    pays = _("It pays {odds}, so a bet of 10 wins {chips}.").format(odds=odds, chips=wins)
    return sentences(_("An ace and a ten-value card as your first two are a blackjack."), pays)


def double_words(rules: Rules) -> str:
    split = _("You may do so after a split too.") if rules.double_after_split else _("You may not do so after a split.")
    meaning = _("Double your bet and take exactly one more card.")
    return sentences(meaning, _(_DOUBLES[rules.double]), split if rules.max_split_hands > 1 else "")


def split_words(rules: Rules) -> str:
    if rules.max_split_hands == 1:
        return ""
    again = rules.max_split_hands > 2
    # Translators: the number is 3 or 4.
    limit = _("You may split again, up to {n} hands.") if again else _("You may split only once.")
    return sentences(
        _("Two cards of equal value can become two hands, for a second bet."),
        limit.format(n=rules.max_split_hands),
        _("Split aces are played like any other hand.") if rules.hit_split_aces else _("Split aces get one card each."),
        _("Aces may be split again too.") if again and rules.resplit_aces else "",
        _("An ace and a ten after a split are 21, but not a blackjack."),
    )


def surrender_words(rules: Rules) -> str:
    if rules.surrender is Surrender.NONE:
        return ""
    words = _("Surrender gives up your first two cards and saves half your bet.")
    if rules.surrender is Surrender.EXCEPT_ACE:
        words = _("Surrender gives up your first two cards and saves half your bet, unless the dealer shows an ace.")
    if rules.early_surrender:
        return sentences(words, _("This is early surrender: the half is saved even if the dealer makes a blackjack."))
    if rules.hole_card is not HoleCard.PEEK:
        return sentences(words, _("This is late surrender: a dealer blackjack still takes the whole bet."))
    return words


def insurance_words(rules: Rules) -> str:
    words = _("Insurance costs half your bet, and pays 2 to 1 if the dealer’s ace makes a blackjack.")
    return words if rules.insurance else ""


def dealer_words(rules: Rules) -> str:
    draws = _("The dealer draws to 16 and stands on 17, even a soft 17.")
    if rules.hit_soft_17:
        draws = _("The dealer draws to 16 and stands on 17, but hits a soft 17.")
    takes = _("A dealer blackjack takes doubles and splits too.")
    if rules.original_bets_only:
        takes = _("A dealer blackjack takes your first bet, but no double or split.")
    return sentences(draws, _(_HOLE_CARDS[rules.hole_card]), "" if rules.hole_card is HoleCard.PEEK else takes)


def house_rule_words(rules: Rules) -> str:
    """The sentences that rules declare for themselves. There are none at most tables."""
    changed = [key for key in RULES if getattr(rules, key) != getattr(Rules(), key) and RULES[key].sentence]
    return " ".join(_(RULES[key].sentence).format(value=getattr(rules, key)) for key in changed)


def shoe_words(rules: Rules) -> str:
    holds = ngettext(
        "Cards are dealt from a shoe, which holds {n} deck.",
        "Cards are dealt from a shoe, which holds {n} decks.",
        rules.decks,
    )
    when = _("It is shuffled once {percent:.4g}% is dealt.").format(percent=100 * rules.penetration)
    return sentences(holds.format(n=rules.decks), when if rules.penetration else _("It is shuffled after every round."))


def preset_of(rules: Rules, kind: GameKind = GameKind.CASINO) -> str | None:
    """The preset that a player would take these rules for. Any of them may be played at any limits."""
    wanted = _as_named(rules, kind)
    return next((key for key, preset in PRESETS.items() if _as_named(preset, kind) == wanted), None)


def _as_named(rules: Rules, kind: GameKind) -> Rules:
    plain = rules.without_casino_rules().with_plain_surrender()
    return replace(plain, penetration=rules.penetration) if kind is GameKind.CASINO else plain


def rules_name(rules: Rules, kind: GameKind = GameKind.CASINO) -> str:
    """A preset's name, such as Classic, or else the rules in shorthand, such as 2D H17 DAS."""
    if key := preset_of(rules, kind):
        return _(PRESET_NAMES[key])
    return shorthand(replace(rules, min_bet=Rules().min_bet, max_bet=Rules().max_bet), kind)


def short_rules_name(rules: Rules, kind: GameKind = GameKind.CASINO) -> str:
    """The same for a button or a title, where a long shorthand becomes Custom."""
    name = rules_name(rules, kind)
    return name if preset_of(rules, kind) or len(name) <= _LONGEST_SHORT_NAME else pgettext("name of a table", "Custom")


def surrender_name(rules: Rules) -> str:
    """The kind of surrender, as an item in a list of rules."""
    if rules.surrender is Surrender.NONE:
        return _("no surrender")
    if rules.surrender is Surrender.EXCEPT_ACE:
        early, late = _("early surrender (not against an ace)"), _("late surrender (not against an ace)")
        return early if rules.early_surrender else late
    return _("early surrender") if rules.early_surrender else _("late surrender")


def surrender_label(rules: Rules) -> str:
    """The kind of surrender, as the value of the rule Surrender."""
    if rules.surrender is Surrender.NONE:
        return pgettext("kind of surrender", "None")
    if rules.surrender is Surrender.EXCEPT_ACE:
        return _("Early (not against an ace)") if rules.early_surrender else _("Late (not against an ace)")
    return pgettext("kind of surrender", "Early") if rules.early_surrender else pgettext("kind of surrender", "Late")


def rules_line(rules: Rules) -> str:
    """A list of the rules of play. It leaves out only the usual: 3 to 2, a peek, insurance and doubling any two."""
    pays = rules.blackjack_pays
    parts = [
        ngettext("{n} deck", "{n} decks", rules.decks).format(n=rules.decks),
        "" if pays is Payout.THREE_TO_TWO else _("blackjack pays {odds}").format(odds=pays),
        _("hits soft 17") if rules.hit_soft_17 else _("stands on soft 17"),
        _(_BRIEF_HOLE_CARDS.get(rules.hole_card, "")),
        _("original bets only") if rules.original_bets_only and rules.hole_card is not HoleCard.PEEK else "",
        _(_BRIEF_DOUBLES.get(rules.double, "")),
        *_splitting(rules),
        surrender_name(rules),
        "" if rules.insurance else _("no insurance"),
        _("{n}-card Charlie").format(n=rules.charlie) if rules.charlie else "",
    ]
    return ", ".join(filter(None, parts))


def _splitting(rules: Rules) -> list[str]:
    if rules.max_split_hands == 1:
        return [_("no splitting")]
    return [
        _("double after split") if rules.double_after_split else _("no double after split"),
        # Translators: the number is 2, 3 or 4.
        _("split to {n} hands").format(n=rules.max_split_hands),
        _("resplit aces") if rules.resplit_aces and rules.max_split_hands > 2 else "",
        _("hit split aces") if rules.hit_split_aces else "",
    ]


def seating_line(rules: Rules, others: int) -> str:
    """The casino's limits and other players."""
    line = _("Bets {least:,} to {most:,}, no other players")
    if others:
        line = ngettext(
            "Bets {least:,} to {most:,}, {n} other player", "Bets {least:,} to {most:,}, {n} other players", others
        )
    return line.format(least=rules.min_bet, most=rules.max_bet, n=others)


def casino_line(rules: Rules, others: int) -> str:
    """The limits, the other players and the shuffle."""
    depth = RULES["penetration"].name(rules.penetration) if rules.penetration else _("Shuffled every round")
    return f"{seating_line(rules, others)}. {depth}"


def table_line(rules: Rules, others: int) -> str:
    """Everything that tells one casino table from another."""
    return f"{rules_line(rules)}. {casino_line(rules, others)}"


def refusal_words(refusal: Refusal | None, rules: Rules, bankroll: Tenths = NOTHING) -> str:
    """The sentence for a refusal, or "" for none. Only a bet's refusal needs the bankroll."""
    if refusal is None:
        return ""
    if refusal is Refusal.TOO_FEW_CHIPS_TO_BET:
        said = ngettext("You have only {chips} chip.", "You have only {chips} chips.", plural_number(bankroll))
        return said.format(chips=amount_text(bankroll))
    return _(_REFUSALS[refusal]).format(least=rules.min_bet, most=rules.max_bet, hands=rules.max_split_hands)


def why_not(game: Game, move: Move) -> str:
    """The sentence that says why the move is illegal now, or "" if it is legal."""
    return refusal_words(game.refusal(move), game.rules, game.bankroll if isinstance(game, Casino) else NOTHING)
