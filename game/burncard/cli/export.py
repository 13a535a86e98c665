"""burncard export: everything that is saved, or one game, as a file."""

import argparse
import os
import sys
from pathlib import Path

from burncard.cli.common import Commands, add_command, file_failure, print_json, print_table
from burncard.engine.errors import BadInputError
from burncard.engine.money import signed_text, to_chips
from burncard.engine.record import Record
from burncard.engine.rules import GameKind
from burncard.host.folder import FolderStorage, data_folder, write_whole
from burncard.notation.values import one_line, read_whole, tidy
from burncard.profile.player import Player
from burncard.profile.profile import PastGame
from burncard.profile.transfer import record_text


def register(commands: Commands) -> None:
    parser = add_command(commands, "export", "Write your progress, or one game, to a file", "burncard export", run)
    parser.add_argument("file", metavar="FILE", nargs="?", default="-", help="where to write (default: print it)")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    only = parser.add_mutually_exclusive_group()
    only.add_argument(
        "--game", help="only this game, as a record: its number in --list, or casino or solitaire for the live one"
    )
    only.add_argument("--list", action="store_true", help="list the games in the history, newest first")


def run(args: argparse.Namespace) -> None:
    player = saved_player()
    live = args.game is not None and tidy(args.game) in tuple(GameKind)
    history = [] if live else player.saved.vault.whole_history(player.saved.profile)[::-1]
    report_notices(player)
    if args.list:
        _print_history(history, args.json)
        return
    if player.archive.is_new:
        raise BadInputError(f"nothing is saved in {data_folder()}")
    text = player.archive.export_text() if args.game is None else record_text(_chosen_game(player, history, args.game))
    if args.file == "-":
        print(text, end="")
        return
    _write(args.file, text, args.force)
    if args.json:
        print_json({"file": args.file})
    else:
        print(f"Exported to {one_line(args.file, 200)}")


def saved_player() -> Player:
    """Unlike the game, a command stops if it cannot use the save."""
    player = Player(FolderStorage(data_folder()))
    if player.archive.not_saving:
        raise OSError(f"cannot open the save: {player.archive.not_saving}")
    return player


def report_notices(player: Player) -> None:
    for notice in player.archive.take_notices():
        print(f"burncard: {notice}", file=sys.stderr)


def _chosen_game(player: Player, history: list[PastGame], choice: str) -> Record:
    if tidy(choice) in tuple(GameKind):
        return player.seat(GameKind(tidy(choice))).game.record
    if not history:
        raise BadInputError("the history is empty; --game casino or --game solitaire exports a live game")
    return history[read_whole(choice, "--game, unless it is casino or solitaire,", 1, len(history)) - 1].record


def _write(name: str, text: str, force: bool) -> None:
    path = Path(name)
    try:
        if path.is_file() and not force:
            raise BadInputError("it exists already; --force replaces it")
        if path.exists() and not path.is_file():  # a pipe or a device is written to, never replaced
            path.write_text(text, "ascii")
        else:
            write_whole(Path(os.path.realpath(path)), text.encode("ascii"))
    except (OSError, ValueError) as error:
        raise file_failure("write", name, error) from None


def _print_history(history: list[PastGame], as_json: bool) -> None:
    numbered = list(enumerate(history, 1))
    if as_json:
        print_json({"games": [_game_json(number, game) for number, game in numbered]})
    elif not history:
        print("The history is empty.")
    else:
        rows = [
            (number, game.day, game.record.game, game.rounds, signed_text(game.net), ", ".join(_notes(game)))
            for number, game in numbered
        ]
        print_table([("Number", "Day", "Game", "Rounds", "Net", "Notes"), *rows])


def _game_json(number: int, game: PastGame) -> dict[str, object]:
    return {
        "number": number,
        "day": game.day.isoformat(),
        "game": game.record.game,
        "rounds": game.rounds,
        "net": to_chips(game.net),
        "notes": _notes(game),
    }


def _notes(game: PastGame) -> list[str]:
    return [*(["daily"] if game.daily else []), *sorted(game.marks), *(["abandoned"] if game.abandoned else [])]
