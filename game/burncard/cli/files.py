"""The files that commands read, and the two commands that move saves and games in and out as files."""

import argparse
import errno
import os
import sys
from pathlib import Path

from burncard.api.common import file_content
from burncard.cli.reports import print_json, print_table
from burncard.engine.errors import BadInputError
from burncard.engine.game import Record
from burncard.engine.money import signed_text, to_chips
from burncard.engine.rules import GameKind
from burncard.host.folder import FolderStorage, data_folder, write_whole
from burncard.jobs import finish
from burncard.notation.files import MAX_FILE_BYTES, MAX_SAVE_BYTES
from burncard.notation.values import one_line, read_whole, tidy
from burncard.presentation import saves
from burncard.profile.archive import WholeSave, record_text
from burncard.profile.player import Player
from burncard.profile.profile import PastGame
from burncard.profile.storage import StorageError

_BAD_NAME = {errno.ENOENT, errno.EISDIR, errno.ENOTDIR, errno.EACCES, errno.ENAMETOOLONG, errno.ELOOP, errno.EINVAL}


def content_of(path: str, limit: int = MAX_FILE_BYTES) -> bytes:
    """As `file_content`, but "-" is standard input."""
    try:
        if path != "-":
            return file_content(path, limit)
        return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    except (OSError, ValueError) as error:
        raise _file_failure("read", path, error) from None


def _file_failure(verb: str, path: str, error: OSError | ValueError) -> Exception:
    """A name that leads to no usable file is bad input. Anything else, such as a full disk, is the system's failure."""
    message = f'cannot {verb} "{one_line(path, 200)}": {error.strerror if isinstance(error, OSError) else error}'
    return OSError(message) if isinstance(error, OSError) and error.errno not in _BAD_NAME else BadInputError(message)


def export_file(args: argparse.Namespace) -> None:
    player = _saved_player()
    try:
        if args.list:
            _print_history(finish(player.archive.games())[::-1], args.json)
            return
        if player.archive.is_new:
            raise BadInputError(f"nothing is saved in {data_folder()}")
        text = finish(player.archive.exporting()) if args.game is None else record_text(_chosen_game(player, args.game))
    except StorageError as problem:
        raise OSError(saves.history_unreadable(problem)) from None
    finally:
        _report_notices(player)
    if args.file == "-":
        print(text, end="")
        return
    _write(args.file, text, args.force)
    if args.json:
        print_json({"file": args.file})
    else:
        print(f"Exported to {one_line(args.file, 200)}")


def import_file(args: argparse.Namespace) -> None:
    player = _saved_player()
    archive = player.archive
    offered, replaces, kept = finish(archive.reading(content_of(args.file, MAX_SAVE_BYTES))), False, None
    if isinstance(offered, WholeSave):
        replaces = not archive.is_new
        kind, summary = "save", saves.import_effect(offered, replaces, archive.has_games_of(offered))
    else:
        kind, summary = "record", saves.record_holds(offered)
    if not args.dry_run:
        finish(archive.importing(offered))
        if archive.not_saving:
            raise OSError(saves.with_cause("nothing was imported.", archive.not_saving))
        kept = str(data_folder() / f"{archive.kept_aside()[0].key}.json") if replaces else None
    _report_notices(player)
    if args.json:
        print_json({"kind": kind, "summary": summary, "imported": not args.dry_run, "kept_aside": kept})
        return
    print(summary)
    print("Nothing was changed." if args.dry_run else "Imported.")
    if kept:
        print(f"To go back, import {kept}")


def _saved_player() -> Player:
    """Unlike the game, a command stops if it cannot use the save."""
    player = Player(FolderStorage(data_folder()))
    if problem := player.archive.not_saving:
        raise OSError(saves.with_cause("cannot open the save.", problem))
    return player


def _report_notices(player: Player) -> None:
    for notice in player.archive.take_notices():
        print(f"burncard: {notice.value}", file=sys.stderr)


def _chosen_game(player: Player, choice: str) -> Record:
    if tidy(choice) in tuple(GameKind):
        return player.seat(GameKind(tidy(choice))).game.record
    if not (history := finish(player.archive.games())[::-1]):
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
        raise _file_failure("write", name, error) from None


def _print_history(history: list[PastGame], as_json: bool) -> None:
    games, rows = [], []
    for number, past in enumerate(history, 1):
        facts = {"number": number, "day": past.day.isoformat(), "game": past.record.game, "rounds": past.rounds}
        notes = [*(["daily"] if past.daily else []), *sorted(past.marks), *(["abandoned"] if past.abandoned else [])]
        games.append(facts | {"net": to_chips(past.net), "notes": notes})
        rows.append((*facts.values(), signed_text(past.net), ", ".join(notes)))
    if as_json:
        print_json({"games": games})
    elif rows:
        print_table([("Number", "Day", "Game", "Rounds", "Net", "Notes"), *rows])
    else:
        print("The history is empty.")
