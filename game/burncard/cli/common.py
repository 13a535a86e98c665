"""What the commands share: options, reading a file, and printing."""

import argparse
import errno
import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

from burncard.api.common import Answer
from burncard.engine.errors import BadInputError
from burncard.engine.rules import DEFAULT_PRESET, PRESETS, GameKind, Rules, preset_name
from burncard.notation.files import MAX_FILE_BYTES
from burncard.notation.records import read_rule_settings
from burncard.notation.tables import shorthand
from burncard.notation.values import one_line
from burncard.presentation.rule_words import surrender_name

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141

Run = Callable[[argparse.Namespace], int | None]
"""Does a command, and may return an exit status."""

AnswerT = TypeVar("AnswerT", bound=Answer)

_BAD_NAME = {errno.ENOENT, errno.EISDIR, errno.ENOTDIR, errno.EACCES, errno.ENAMETOOLONG, errno.ELOOP, errno.EINVAL}
_FIGURE = re.compile(r"[-+−]?\d[\d,.]*%?")


class Commands(Protocol):
    def add_parser(self, name: str, **options: Any) -> argparse.ArgumentParser: ...


def add_command(
    commands: Commands, name: str, summary: str, example: str, run: Run, with_json: bool = True
) -> argparse.ArgumentParser:
    """Add a command, whose `example` is a whole command line, starting with burncard."""
    parser = commands.add_parser(name, help=summary, description=summary, epilog=f"example:\n  {example}")
    if with_json:
        parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)
    return parser


def answering(ask: Callable[[argparse.Namespace], AnswerT], report: Callable[[AnswerT], None]) -> Run:
    """The command that asks the API one question and shows its answer."""
    return lambda args: show(args, ask(args), report)


def add_csv_option(parser: argparse.ArgumentParser, reader: str) -> None:
    """For a command whose answer has `to_csv`."""
    parser.add_argument("--csv", action="store_true", help=f"print CSV, for a spreadsheet or for {reader}")


def add_rule_options(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(PRESETS)
    parser.add_argument("--rules", metavar="TABLE", help=f'the table, as in "6D H17 DAS LS", or one of: {names}')
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=f"change one rule; may be repeated. Keys: {', '.join(Rules().to_json())}",
    )


def rules_from(args: argparse.Namespace, default_preset: str = DEFAULT_PRESET[GameKind.CASINO]) -> Rules:
    return read_rule_settings(default_preset if args.rules is None else args.rules, args.rule)


def chosen_rules(args: argparse.Namespace, game: GameKind) -> Rules | None:
    """The table that --rules and --rule give, or None if neither was given."""
    return rules_from(args, DEFAULT_PRESET[game]) if args.rules is not None or args.rule else None


def rules_text(rules: Rules) -> str:
    return f"{_table_name(rules)}, {surrender_name(rules)}" if rules.early_surrender else _table_name(rules)


def _table_name(rules: Rules) -> str:
    """A preset's name, with the one setting that may differ from it, or else the shorthand."""
    if name := preset_name(rules):
        return name
    changes = {
        name: [f"{key}={str(value).lower()}" for key, value in rules.to_json().items() if value != getattr(preset, key)]
        for name, preset in PRESETS.items()
    }
    name = min(changes, key=lambda name: len(changes[name]))
    return f"{name} with {changes[name][0]}" if len(changes[name]) == 1 else shorthand(rules)


def content_of(path: str, limit: int = MAX_FILE_BYTES) -> bytes:
    """A file, or standard input for "-". Reading stops just past the limit, which parse_json then reports."""
    try:
        if path != "-":
            with Path(path).open("rb") as file:
                return file.read(limit + 1)
        return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    except (OSError, ValueError) as error:
        raise file_failure("read", path, error) from None


def file_failure(verb: str, path: str, error: OSError | ValueError) -> Exception:
    """A name that leads to no usable file is bad input. Anything else, such as a full disk, is the system's failure."""
    message = f'cannot {verb} "{one_line(path, 200)}": {error.strerror if isinstance(error, OSError) else error}'
    return OSError(message) if isinstance(error, OSError) and error.errno not in _BAD_NAME else BadInputError(message)


def print_json(data: object) -> None:
    print(json.dumps(data, allow_nan=False))


def show(args: argparse.Namespace, answer: AnswerT, report: Callable[[AnswerT], None]) -> None:
    """Print an answer as JSON, as CSV, or as its report."""
    if getattr(args, "csv", False):
        if args.json:
            raise BadInputError("give --json or --csv, not both")
        if isinstance(sys.stdout, io.TextIOWrapper):  # a file for the game to read, whatever the terminal speaks
            sys.stdout.reconfigure(encoding="utf-8")
        print(cast(Any, answer).to_csv(), end="")
    elif args.json:
        print_json(answer.to_json())
    else:
        report(answer)


def print_table(rows: Iterable[Sequence[object]]) -> None:
    """Print rows in columns. A column of figures is aligned to the right."""
    table = [[str(cell) for cell in row] for row in rows]
    for column in range(max(map(len, table), default=0)):
        filled = [row for row in table if column < len(row)]
        width = max(len(row[column]) for row in filled)
        body = [row[column] for row in filled[1:] if row[column]]
        align = str.rjust if body and all(map(_FIGURE.fullmatch, body)) else str.ljust
        for row in filled:
            row[column] = align(row[column], width)
    for row in table:
        print("  ".join(row).rstrip())
