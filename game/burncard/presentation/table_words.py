"""A whole table in a few words: its name, its rules in a line, and its limits."""

from dataclasses import replace

from burncard.engine.rules import PRESETS, DoubleOn, GameKind, HoleCard, Payout, Rules, Surrender
from burncard.presentation.words import counted

PRESET_NAMES = {key: key.replace("_deck", "-deck").replace("_", " ").capitalize() for key in PRESETS}
PRESET_NAMES["single_deck"] += " 6:5"


_HOLE_CARDS = {HoleCard.NO_PEEK: "no peek", HoleCard.NONE: "no hole card"}
_DOUBLES = {
    DoubleOn.HARD: "no soft doubles",
    DoubleOn.NINE_TO_ELEVEN: "double on 9 to 11",
    DoubleOn.TEN_OR_ELEVEN: "double on 10 or 11",
}


def preset_of(rules: Rules, kind: GameKind = GameKind.CASINO) -> str | None:
    """The preset that a player would take these rules for. Any of them may be played at any limits."""
    wanted = _as_named(rules, kind)
    return next((key for key, preset in PRESETS.items() if _as_named(preset, kind) == wanted), None)


def _as_named(rules: Rules, kind: GameKind) -> Rules:
    plain = rules.without_casino_rules().with_plain_surrender()
    return replace(plain, penetration=rules.penetration) if kind is GameKind.CASINO else plain


def surrender_name(rules: Rules, noun: str = " surrender") -> str:
    if rules.surrender is Surrender.NONE:
        return "no surrender"
    but = " (not against an ace)" if rules.surrender is Surrender.EXCEPT_ACE else ""
    return f"{'early' if rules.early_surrender else 'late'}{noun}{but}"


def rules_line(rules: Rules) -> str:
    """The rules that tell one table from another at a glance."""
    parts = [
        counted(rules.decks, "deck"),
        f"blackjack pays {rules.blackjack_pays}" if rules.blackjack_pays is not Payout.THREE_TO_TWO else None,
        "hits soft 17" if rules.hit_soft_17 else "stands on soft 17",
        _HOLE_CARDS.get(rules.hole_card),
        _DOUBLES.get(rules.double),
        surrender_name(rules),
        f"{rules.charlie}-card Charlie" if rules.charlie else None,
    ]
    return ", ".join(filter(None, parts))


def seating_line(rules: Rules, others: int) -> str:
    company = counted(others, "other player") if others else "no other players"
    return f"Bets {rules.min_bet:,} to {rules.max_bet:,}, {company}"
