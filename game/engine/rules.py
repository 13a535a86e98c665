"""A variant of the game is a Rules value."""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property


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
    def tenths(self) -> int:
        """What a blackjack wins on a bet of one chip."""
        wins, staked = self.split(":")
        return 10 * int(wins) // int(staked)


class DoubleOn(StrEnum):
    ANY = "any"
    HARD = "hard"
    NINE_TO_ELEVEN = "9-11"
    TEN_OR_ELEVEN = "10-11"

    def allows(self, points: int, soft: bool) -> bool:
        if self is DoubleOn.ANY:
            return True
        if self is DoubleOn.HARD:
            return not soft
        return not soft and (9 if self is DoubleOn.NINE_TO_ELEVEN else 10) <= points <= 11


class Surrender(StrEnum):
    NONE = "none"
    ANY = "any"
    EXCEPT_ACE = "except_ace"

    def allows(self, up_value: int) -> bool:
        return self is Surrender.ANY or (self is Surrender.EXCEPT_ACE and up_value != 1)


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the classic table."""

    decks: int = 1
    hit_soft_17: bool = False
    hole_card: HoleCard = HoleCard.PEEK
    blackjack_pays: Payout = Payout.THREE_TO_TWO
    double: DoubleOn = DoubleOn.HARD
    double_after_split: bool = False
    max_split_hands: int = 2
    resplit_aces: bool = False
    surrender: Surrender = Surrender.EXCEPT_ACE
    insurance: bool = True
    penetration: float = 0.6

    def dealer_stands(self, points: int, soft: bool) -> bool:
        return points > 17 or (points == 17 and not (soft and self.hit_soft_17))

    def to_json(self) -> dict[str, object]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {key: value.value if isinstance(value, StrEnum) else value for key, value in values.items()}


MAX_PENETRATION = 0.9
CHOICES: dict[str, tuple[object, ...]] = {
    "decks": tuple(range(1, 9)),
    "hit_soft_17": (False, True),
    "hole_card": tuple(HoleCard),
    "blackjack_pays": tuple(Payout),
    "double": tuple(DoubleOn),
    "double_after_split": (False, True),
    "max_split_hands": (1, 2, 3, 4),
    "resplit_aces": (False, True),
    "surrender": tuple(Surrender),
    "insurance": (False, True),
}
"""Every value of every rule but penetration, which is any fraction up to MAX_PENETRATION."""

PRESETS = {
    "classic": Rules(),
    "european": Rules(
        hole_card=HoleCard.NONE,
        double=DoubleOn.NINE_TO_ELEVEN,
        double_after_split=True,
        surrender=Surrender.NONE,
        insurance=False,
    ),
    "strip": Rules(
        decks=6,
        double=DoubleOn.ANY,
        double_after_split=True,
        max_split_hands=4,
        surrender=Surrender.ANY,
        penetration=0.75,
    ),
    "downtown": Rules(
        decks=2,
        hit_soft_17=True,
        double=DoubleOn.ANY,
        double_after_split=True,
        max_split_hands=4,
        surrender=Surrender.NONE,
        penetration=0.65,
    ),
}
DEFAULT_PRESET = {GameKind.CASINO: "classic", GameKind.SOLITAIRE: "european"}


def preset_name(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
