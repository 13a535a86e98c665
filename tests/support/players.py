"""What tests do to a player that no screen may."""

from dataclasses import replace

from burncard.engine.cards import daily_deal
from burncard.jobs import finish
from burncard.profile.daily import DAILY_RULES


def start_daily(player):
    player.solitaire.start(daily_deal(player.today()), DAILY_RULES)


def profile_of(player):
    """Everything that is saved with each move."""
    return player._keeper.profile


def rewrite(player, **fields):
    """Save these fields of the profile, as if play had led to them."""
    player._keeper.update(lambda old: replace(old, **fields))


def history_of(player):
    """Every game, newest first."""
    return finish(player.archive.games())[::-1]


def export_of(player):
    return finish(player.archive.exporting())


def import_into(player, content):
    finish(player.archive.importing(finish(player.archive.reading(content))))
