"""The rules in plain words: the names of tables, and sentences that follow the rules in force."""

from burncard.engine.money import amount_text
from burncard.engine.rules import RULES, DoubleOn, GameKind, HoleCard, Rules, Surrender
from burncard.locale import _
from burncard.presentation.table_words import PRESET_NAMES, preset_of
from burncard.presentation.words import counted

GAME_NAMES = {GameKind.CASINO: "Casino", GameKind.SOLITAIRE: "Solitaire"}

_DOUBLE_HANDS = {
    DoubleOn.ANY: "any two cards",
    DoubleOn.HARD: "any two cards that are not soft",
    DoubleOn.NINE_TO_ELEVEN: "two cards that make a hard 9, 10 or 11",
    DoubleOn.TEN_OR_ELEVEN: "two cards that make a hard 10 or 11",
}
_HOLE_CARD_SENTENCES = {
    HoleCard.PEEK: "The dealer checks the face-down card for blackjack before you play.",
    HoleCard.NO_PEEK: "The face-down card is not checked, so a dealer blackjack takes {}.",
    HoleCard.NONE: "The dealer’s second card comes after you play, so a blackjack takes {}.",
}


def rules_name(rules: Rules, kind: GameKind = GameKind.CASINO) -> str:
    """Such as Classic or Custom."""
    key = preset_of(rules, kind)
    return PRESET_NAMES[key] if key else "Custom"


def edge_words(house_edge_percent: float, estimated: bool = False) -> str:
    """A negative house edge is the player's."""
    shown = round(house_edge_percent, 1 if estimated else 2)
    figure = f"about {abs(shown):.1f}" if estimated else f"{abs(shown):.2f}"
    return f"{'Your' if shown < 0 else 'House'} edge {figure}%"


def blackjack_words(rules: Rules) -> str:
    wins = amount_text(10 * rules.blackjack_pays.tenths)
    return (
        "An ace and a ten-value card as your first two are a blackjack. "
        f"It pays {RULES['blackjack_pays'].name(rules.blackjack_pays)}, so a bet of 10 wins {wins}."
    )


def double_words(rules: Rules) -> str:
    after_split = ", even after a split" if rules.double_after_split else ", but not after a split"
    return (
        "Double your bet and take exactly one more card. "
        f"You may double on {_DOUBLE_HANDS[rules.double]}{after_split if rules.max_split_hands > 1 else ''}."
    )


def split_words(rules: Rules) -> str:
    """Empty where there is no splitting. So are the next two, without their rule."""
    if rules.max_split_hands == 1:
        return ""
    again = rules.max_split_hands > 2
    limit = f"You may split again, up to {rules.max_split_hands} hands." if again else "You may split only once."
    aces = ", and another ace may be split again" if again and rules.resplit_aces else ""
    played = "are played like any other hand" if rules.hit_split_aces else "get one card each"
    return (
        f"Two cards of equal value can become two hands, for a second bet. {limit} Split aces {played}{aces}. "
        "An ace and a ten after a split are 21, but not a blackjack."
    )


def surrender_words(rules: Rules) -> str:
    if rules.surrender is Surrender.NONE:
        return ""
    unless = ", unless the dealer shows an ace" if rules.surrender is Surrender.EXCEPT_ACE else ""
    words = f"Surrender gives up your first two cards and saves half your bet{unless}."
    if rules.early_surrender:
        return f"{words} This is early surrender: the half is saved even if the dealer makes a blackjack."
    if rules.hole_card is not HoleCard.PEEK:
        return f"{words} This is late surrender: a dealer blackjack still takes the whole bet."
    return words


def insurance_words(rules: Rules) -> str:
    if not rules.insurance:
        return ""
    return "Insurance costs half your bet, and pays 2 to 1 if the dealer’s ace makes a blackjack."


def dealer_words(rules: Rules) -> str:
    seventeen = "but hits a soft 17" if rules.hit_soft_17 else "even a soft 17"
    lost = "your first bet, but no double or split" if rules.original_bets_only else "doubles and splits too"
    return f"The dealer draws to 16 and stands on 17, {seventeen}. {_HOLE_CARD_SENTENCES[rules.hole_card].format(lost)}"


def house_rule_words(rules: Rules) -> str:
    """The sentences that rules declare for themselves. Empty at most tables."""
    changed = [key for key in RULES if getattr(rules, key) != getattr(Rules(), key) and RULES[key].sentence]
    return " ".join(_(RULES[key].sentence).format(value=getattr(rules, key)) for key in changed)


def shoe_words(rules: Rules) -> str:
    when = f"once {100 * rules.penetration:.4g}% is dealt" if rules.penetration else "after every round"
    return f"The shoe, which cards are dealt from, holds {counted(rules.decks, 'deck')} and is shuffled {when}."
