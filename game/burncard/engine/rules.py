"""A variant of the game is a Rules value, and each of its fields declares one rule."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from enum import Enum, StrEnum
from functools import cached_property
from typing import Annotated, Any, NamedTuple, get_args

from burncard.engine.cards import DECK
from burncard.engine.money import Chips, Tenths
from burncard.locale import N_, NC_, _, number_text

MAX_PENETRATION = 0.9
TOP_LIMIT = 100_000  # the highest that a table's limits go, in chips


class GameKind(StrEnum):
    CASINO = "casino"
    SOLITAIRE = "solitaire"


class HoleCard(StrEnum):
    PEEK = "peek"
    NO_PEEK = "no_peek"
    NONE = "none"


class Payout(StrEnum):
    THREE_TO_TWO = "3:2"
    TWO_TO_ONE = "2:1"
    SIX_TO_FIVE = "6:5"
    EVEN = "1:1"

    @cached_property
    def tenths(self) -> Tenths:
        """What a blackjack wins on a bet of one chip."""
        wins, staked = self.split(":")
        return Tenths(10 * int(wins) // int(staked))


class DoubleOn(StrEnum):
    ANY = "any"
    HARD = "hard"
    NINE_TO_ELEVEN = "9-11"
    TEN_OR_ELEVEN = "10-11"

    def allows(self, points: int, soft: bool) -> bool:
        if self == "any":  # by value, as reaching a member through its class is slow
            return True
        return not soft and (self == "hard" or (9 if self == "9-11" else 10) <= points <= 11)


class Surrender(StrEnum):
    """ANY and EXCEPT_ACE save half whatever the dealer holds, so without a peek they are early surrender."""

    NONE = "none"
    ANY = "any"
    EXCEPT_ACE = "except_ace"
    LATE = "late"

    def allows(self, up_value: int) -> bool:
        return self != "none" and (up_value != 1 or self != "except_ace")


Topic = Enum("Topic", "SHOE PAYOUT DEALER DOUBLING SURRENDER SPLITTING INSURANCE LIMITS")


class Rule(NamedTuple):
    """All that readers, links, screens and tests know of one rule. Without `names` it is on or off.

    Its texts are marked for translation. `caption` and `name` give them in the language in use.
    """

    topic: Topic
    title: str
    names: Mapping[Any, str] = {False: N_("Off"), True: N_("On")}  # the values on offer, in order
    note: str = ""  # shown under its control
    sentence: str = ""  # for How to play, where the rule is not at its default; {value} is its value
    casino_only: bool = False
    name_any: Callable[[Any], str] | None = None  # if every number between those on offer is a value too

    @property
    def values(self) -> tuple[Any, ...]:
        """A value's place here is its digit in a link, so a new one goes last."""
        first = next(iter(self.names))
        return tuple(type(first)) if isinstance(first, Enum) else tuple(self.names)

    @property
    def caption(self) -> str:
        return _(self.title)

    def name(self, value: Any) -> str:
        return self.name_any(value) if self.name_any else _(self.names[value])


def _amount(topic: Topic, title: str, steps: tuple[float, ...], name: Callable[[Any], str]) -> Rule:
    return Rule(topic, title, dict.fromkeys(steps, ""), casino_only=True, name_any=name)


_HOLE_CARDS = {
    HoleCard.PEEK: NC_("the dealer’s hole card", "Peeks at it"),
    HoleCard.NO_PEEK: N_("No peek"),
    HoleCard.NONE: NC_("the dealer’s hole card", "Has none"),
}
_HOLE_CARD_NOTE = N_(
    "The hole card is the dealer’s face-down card. To peek is to check it for blackjack before you play."
)
_PAYOUTS = dict(zip(Payout, (N_("3 to 2"), N_("2 to 1"), N_("6 to 5"), N_("1 to 1")), strict=True))
_DOUBLES = dict(zip(DoubleOn, (N_("Any two"), N_("Hard only"), N_("9 to 11"), N_("10 or 11")), strict=True))
_SPLITS = {1: N_("No splits"), 2: N_("2 hands"), 3: N_("3 hands"), 4: N_("4 hands")}
_SURRENDERS = {
    Surrender.NONE: N_("Never"),
    Surrender.EXCEPT_ACE: N_("Not against an ace"),
    Surrender.ANY: N_("Against any card"),
    Surrender.LATE: NC_("kind of surrender", "Late"),
}
_CHARLIES = {0: N_("No Charlie"), 5: N_("5 cards"), 6: N_("6 cards"), 7: N_("7 cards")}
_CHARLIE_SENTENCE = N_(
    "A hand of {value} cards that has not bust is a Charlie, and beats anything but a dealer blackjack."
)
_MIN_BET, _MAX_BET = Chips(1), Chips(200)
_SURRENDER_NOTE = N_("Late loses all to a dealer blackjack. Early saves half, and needs a dealer who does not peek.")
_DEPTHS = (0, 0.25, 0.4, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, MAX_PENETRATION)
_LIMITS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 100, 200, 300, 500, 1000, 2000, 3000, 5000, 10_000, 50_000, TOP_LIMIT)


def _depth_name(share: float) -> str:
    return _("{percent:.4g}% dealt").format(percent=100 * share) if share else _("Every round")


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the classic table. A link has a digit for each rule in this order, so a new one goes last."""

    decks: Annotated[int, Rule(Topic.SHOE, N_("Decks"), dict.fromkeys(range(1, 9), ""), name_any=str)] = 1
    hit_soft_17: Annotated[bool, Rule(Topic.DEALER, N_("Dealer hits soft 17"))] = False
    hole_card: Annotated[HoleCard, Rule(Topic.DEALER, N_("Dealer’s hole card"), _HOLE_CARDS, _HOLE_CARD_NOTE)] = (
        HoleCard.PEEK
    )
    blackjack_pays: Annotated[Payout, Rule(Topic.PAYOUT, N_("Blackjack pays"), _PAYOUTS)] = Payout.THREE_TO_TWO
    double: Annotated[DoubleOn, Rule(Topic.DOUBLING, N_("Double on"), _DOUBLES)] = DoubleOn.HARD
    double_after_split: Annotated[bool, Rule(Topic.DOUBLING, N_("Double after a split"))] = False
    max_split_hands: Annotated[int, Rule(Topic.SPLITTING, N_("Split up to"), _SPLITS)] = 2
    resplit_aces: Annotated[
        bool, Rule(Topic.SPLITTING, N_("Resplit aces"), note=N_("With a limit of 3 or 4 hands"))
    ] = False
    surrender: Annotated[
        Surrender, Rule(Topic.SURRENDER, NC_("name of a rule", "Surrender"), _SURRENDERS, _SURRENDER_NOTE)
    ] = Surrender.EXCEPT_ACE
    insurance: Annotated[bool, Rule(Topic.INSURANCE, N_("Insurance"))] = True
    penetration: Annotated[float, _amount(Topic.SHOE, N_("Shuffle after"), _DEPTHS, _depth_name)] = 0.6
    hit_split_aces: Annotated[
        bool, Rule(Topic.SPLITTING, N_("Hit split aces"), note=N_("Otherwise each gets one card"))
    ] = False
    charlie: Annotated[int, Rule(Topic.PAYOUT, N_("Charlie wins on"), _CHARLIES, sentence=_CHARLIE_SENTENCE)] = 0
    original_bets_only: Annotated[
        bool, Rule(Topic.DEALER, N_("Original bets only"), note=N_("Without a peek, you keep doubled and split bets"))
    ] = False
    min_bet: Annotated[Chips, _amount(Topic.LIMITS, N_("Minimum bet"), _LIMITS, number_text)] = _MIN_BET
    max_bet: Annotated[Chips, _amount(Topic.LIMITS, N_("Maximum bet"), _LIMITS, number_text)] = _MAX_BET

    @property
    def early_surrender(self) -> bool:
        """Whether surrender saves half the bet even from a dealer blackjack."""
        return self.hole_card is not HoleCard.PEEK and self.surrender in (Surrender.ANY, Surrender.EXCEPT_ACE)

    @property
    def cut(self) -> int:
        """The cards before the cut card. Rounded first, so that binary fractions cannot push 0.35 × 260 past 91."""
        return math.ceil(round(self.penetration * (len(DECK) * self.decks), 6))

    def dealer_stands(self, points: int, soft: bool) -> bool:
        return points > 17 or (points == 17 and not (soft and self.hit_soft_17))

    def without_casino_rules(self) -> "Rules":
        """These rules with the default penetration and limits, which do not change how a hand is played."""
        return replace(self, **_CASINO_DEFAULTS)

    @property
    def limits(self) -> tuple[Chips, Chips]:
        return self.min_bet, self.max_bet

    def at_limits_of(self, other: "Rules") -> "Rules":
        return replace(self, min_bet=other.min_bet, max_bet=other.max_bet)

    def with_plain_surrender(self) -> "Rules":
        """The same game, with surrender against any card written as late surrender if the dealer peeks."""
        late = self.surrender is Surrender.ANY and not self.early_surrender
        return replace(self, surrender=Surrender.LATE) if late else self

    def plays_like(self, other: "Rules") -> bool:
        return self.without_casino_rules() == other.without_casino_rules()

    def to_json(self) -> dict[str, object]:
        values = {key: getattr(self, key) for key in RULES}
        return {key: value.value if isinstance(value, StrEnum) else value for key, value in values.items()}


RULES: dict[str, Rule] = {field.name: get_args(field.type)[1] for field in fields(Rules)}
CHOICES = {key: rule.values for key, rule in RULES.items() if not rule.casino_only}
_CASINO_DEFAULTS = {key: getattr(Rules(), key) for key in RULES if key not in CHOICES}

_SHOE_GAME = Rules(
    decks=6,
    hit_soft_17=True,
    double=DoubleOn.ANY,
    double_after_split=True,
    max_split_hands=4,
    surrender=Surrender.NONE,
    penetration=0.75,
)
PRESETS = {
    "classic": Rules(),
    "european": Rules(
        hole_card=HoleCard.NONE,
        double=DoubleOn.NINE_TO_ELEVEN,
        double_after_split=True,
        surrender=Surrender.NONE,
        insurance=False,
    ),
    "strip": replace(_SHOE_GAME, hit_soft_17=False, surrender=Surrender.ANY),
    "downtown": replace(_SHOE_GAME, decks=2, penetration=0.65),
    "six_deck": _SHOE_GAME,
    "six_deck_surrender": replace(_SHOE_GAME, surrender=Surrender.LATE),
    "eight_deck": replace(_SHOE_GAME, decks=8),
    "eight_deck_surrender": replace(_SHOE_GAME, decks=8, surrender=Surrender.LATE),
    "single_deck": replace(_SHOE_GAME, decks=1, blackjack_pays=Payout.SIX_TO_FIVE, penetration=0.5),
    "european_shoe": replace(
        _SHOE_GAME, hit_soft_17=False, hole_card=HoleCard.NONE, double=DoubleOn.NINE_TO_ELEVEN, max_split_hands=2
    ),
}
DEFAULT_PRESET = {GameKind.CASINO: "classic", GameKind.SOLITAIRE: "european"}
