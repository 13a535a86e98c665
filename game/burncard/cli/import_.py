"""burncard import: take in an export, or add one record to the history."""

import argparse
from datetime import date

from burncard.cli.common import Commands, add_command, content_of, print_json
from burncard.cli.export import report_notices, saved_player
from burncard.host.folder import data_folder
from burncard.presentation import saves
from burncard.profile.profile import Profile
from burncard.profile.transfer import read_import


def register(commands: Commands) -> None:
    summary = "Replace your progress with an export, or add a record to your history"
    parser = add_command(commands, "import", summary, "burncard import game.json", run)
    parser.add_argument("file", metavar="FILE", help="an export or a record; - is standard input")
    parser.add_argument("--dry-run", action="store_true", help="say what the file holds, and change nothing")


def run(args: argparse.Namespace) -> None:
    offered = read_import(content_of(args.file), date.today())
    summary, kept = offered.summary, None
    if not args.dry_run:
        player = saved_player()
        if isinstance(offered.content, Profile):
            effect = player.saved.vault.replacing(player.saved.profile, offered.content)
            summary = f"{offered.holds} {saves.replacing(*effect)}"
            kept = str(data_folder() / "replaced-1.json") if effect.kept else None
        player.archive.apply_import(offered)
        if player.archive.not_saving:
            raise OSError(f"nothing was imported: {player.archive.not_saving}")
        report_notices(player)
    if args.json:
        kind = "save" if offered.replaces else "record"
        print_json({"kind": kind, "summary": summary, "imported": not args.dry_run, "kept_aside": kept})
        return
    print(summary)
    print("Nothing was changed." if args.dry_run else "Imported.")
    if kept:
        print(f"To go back, import {kept}")
