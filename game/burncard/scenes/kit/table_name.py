"""What to call a table that is being studied."""

from burncard.engine.rules import GameKind, Rules
from burncard.notation.tables import shorthand
from burncard.notation.values import one_line
from burncard.presentation.table_words import PRESET_NAMES, preset_of
from burncard.profile.player import Player
from burncard.profile.tables import LONGEST_NAME

_LONGEST_SHORTHAND = 18


def own_name(player: Player, rules: Rules, kind: GameKind) -> str:
    """What the player has saved this very table as. Empty if nothing."""
    same = rules.__eq__ if kind is GameKind.CASINO else rules.plays_like
    return next((one_line(table.name, LONGEST_NAME) for table in player.tables.named if same(table.rules)), "")


def table_name(player: Player, rules: Rules) -> str:
    """The player's name for rules that play like these, or a preset's, or their shorthand if it is short."""
    saved = (one_line(table.name, LONGEST_NAME) for table in player.tables.named if table.rules.plays_like(rules))
    preset, words = preset_of(rules, GameKind.SOLITAIRE), shorthand(rules, GameKind.SOLITAIRE)
    return next(saved, PRESET_NAMES[preset] if preset else words if len(words) <= _LONGEST_SHORTHAND else "Custom")
