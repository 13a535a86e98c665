"""What to call a table that is being studied."""

from burncard.engine.rules import GameKind, Rules
from burncard.notation.values import one_line
from burncard.presentation.rule_words import short_rules_name
from burncard.profile.player import Player
from burncard.profile.seats import LONGEST_NAME


def own_name(player: Player, rules: Rules, kind: GameKind, others: int | None = None) -> str:
    """The name under which the player saved this very table, or "" if there is none.

    A casino table is its rules, penetration, limits and other players, who are by default those of the next shoe.
    The solitaire has only rules of play, so it takes no name that could be either of two different tables.
    """
    found = [table for table in player.tables.named if table.rules == rules]
    if kind is GameKind.CASINO:
        found = [table for table in found if table.others == (player.tables.others if others is None else others)]
    else:
        found = found or [table for table in player.tables.named if table.rules.plays_like(rules)]
    return one_line(found[-1].name, LONGEST_NAME) if len({(each.rules, each.others) for each in found}) == 1 else ""


def table_name(player: Player, rules: Rules, others: int | None = None) -> str:
    """The player's name for this very table, or else a short name for its rules of play."""
    return own_name(player, rules, GameKind.CASINO, others) or short_rules_name(rules, GameKind.SOLITAIRE)
