"""A whole table in a few words: its name, its rules in a line, and its limits and players."""

from dataclasses import replace

from burncard.engine.rules import PRESETS, RULES, DoubleOn, GameKind, HoleCard, Payout, Rules, Surrender
from burncard.locale import N_, NC_, _, ngettext, pgettext
from burncard.notation.tables import shorthand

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
_HOLE_CARDS = {HoleCard.NO_PEEK: N_("no peek"), HoleCard.NONE: N_("no hole card")}
_DOUBLES = {
    DoubleOn.HARD: N_("no soft doubles"),
    DoubleOn.NINE_TO_ELEVEN: N_("double on 9 to 11"),
    DoubleOn.TEN_OR_ELEVEN: N_("double on 10 or 11"),
}


def preset_of(rules: Rules, kind: GameKind = GameKind.CASINO) -> str | None:
    """The preset that a player would take these rules for. Any of them may be played at any limits."""
    wanted = _as_named(rules, kind)
    return next((key for key, preset in PRESETS.items() if _as_named(preset, kind) == wanted), None)


def _as_named(rules: Rules, kind: GameKind) -> Rules:
    plain = rules.without_casino_rules().with_plain_surrender()
    return replace(plain, penetration=rules.penetration) if kind is GameKind.CASINO else plain


def rules_name(rules: Rules, kind: GameKind = GameKind.CASINO) -> str:
    """A preset's name, such as Classic, or else the rules in shorthand, such as 2D H17 DAS."""
    key, usual = preset_of(rules, kind), Rules()
    return (
        _(PRESET_NAMES[key]) if key else shorthand(replace(rules, min_bet=usual.min_bet, max_bet=usual.max_bet), kind)
    )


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
    parts = [
        ngettext("{n} deck", "{n} decks", rules.decks).format(n=rules.decks),
        _("blackjack pays {odds}").format(odds=rules.blackjack_pays)
        if rules.blackjack_pays is not Payout.THREE_TO_TWO
        else "",
        _("hits soft 17") if rules.hit_soft_17 else _("stands on soft 17"),
        _(_HOLE_CARDS[rules.hole_card]) if rules.hole_card in _HOLE_CARDS else "",
        _("original bets only") if rules.original_bets_only and rules.hole_card is not HoleCard.PEEK else "",
        _(_DOUBLES[rules.double]) if rules.double in _DOUBLES else "",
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
