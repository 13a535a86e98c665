"""The commands that open the window."""

# ruff: noqa: PLC0415 (only a command that opens a window may wait for pygame)
import argparse
import os
import sys
from functools import partial

from burncard.cli.common import FAILED, Commands, add_command, add_rule_options, chosen_rules
from burncard.engine.rules import GameKind, Rules
from burncard.notation.records import read_deal


def register(commands: Commands) -> None:
    add = partial(add_command, commands, with_json=False)
    add("play", "Open the game where you left it", "burncard", lambda args: _open())
    casino = add("casino", "Open the casino table", "burncard casino --rule decks=6", _casino)
    add_rule_options(casino)
    solitaire = add("solitaire", "Open Blackjack Solitaire", "burncard solitaire --deal 2", _solitaire)
    solitaire.add_argument("--deal", metavar="N", help="the number of the deal to play")
    add_rule_options(solitaire)


def _casino(args: argparse.Namespace) -> int:
    return _open(GameKind.CASINO, None, chosen_rules(args, GameKind.CASINO))


def _solitaire(args: argparse.Namespace) -> int:
    deal = None if args.deal is None else read_deal(args.deal)
    return _open(GameKind.SOLITAIRE, deal, chosen_rules(args, GameKind.SOLITAIRE))


def _open(table: GameKind | None = None, deal: int | None = None, rules: Rules | None = None) -> int:
    """Open the window. Without `rules`, the player's own stay in force."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import asyncio

    import pygame

    from burncard.app import run
    from burncard.host.desktop import DesktopHost
    from burncard.ui.assets import ASSETS

    try:
        host = DesktopHost(ASSETS / "icon.svg")
    except pygame.error as error:
        print(f"burncard: cannot open a window: {error}", file=sys.stderr)
        return FAILED
    try:
        asyncio.run(run(host, table, deal, rules))
    finally:
        host.close()
    return FAILED if host.failed else 0
