"""The rules in force, in whole sentences. A sentence about a move that the table lacks is empty."""

from burncard.engine.money import amount_text
from burncard.engine.rules import RULES, DoubleOn, GameKind, HoleCard, Rules, Surrender
from burncard.locale import N_, _, ngettext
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
    when = (
        _("It is shuffled once {percent:.4g}% is dealt.")
        if rules.penetration
        else _("It is shuffled after every round.")
    )
    return sentences(holds.format(n=rules.decks), when.format(percent=100 * rules.penetration))
