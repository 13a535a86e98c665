"""The burncard command: reading its words, and how each kind of failure ends."""

import codecs
import contextlib
import errno
import io
import os
import re
import sys
import warnings
from typing import TextIO

from burncard import __version__
from burncard.cli.commands import FAILED, INTERRUPTED, Command, add_commands
from burncard.engine.errors import BadInputError
from burncard.host.folder import FolderStorage, data_folder
from burncard.notation.tables import PassedOverWarning
from burncard.notation.values import nearest, one_line, shown
from burncard.profile.kept_work import KeptCharts
from burncard.strategy.chart import keep_columns_in

BAD_INPUT = 2
PIPE_CLOSED = 141

_LONGEST_MESSAGE = 300
_PLAIN_SIGNS = {"−": "-", "–": "-", "’": "'", "×": "x", "±": "+/-", "…": "...", "·": "-"}


def main(argv: list[str] | None = None) -> int:
    _prepare_streams()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        print(end="", flush=True)  # so that a failure to write is met here
    except BadInputError as error:
        return _report(str(error), BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _drop(sys.stdout)
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return PIPE_CLOSED  # Windows calls a write to a closed pipe an invalid argument
        return _report(f"cannot give the answer: {error.strerror}" if error.strerror else str(error), FAILED)
    return status


def _run(words: list[str]) -> int:
    parser = Command(
        prog="burncard",
        description="Casino blackjack and Blackjack Solitaire. With no command, opens the game where you left it.",
        epilog="example:\n  burncard odds T 6 --up T",
    )
    parser.add_argument("--version", action="version", version=f"burncard {__version__}")
    commands = add_commands(parser)
    words = words or ["play"]
    if not words[0].startswith("-") and words[0] not in commands:
        raise _unknown("command", words[0], parser, list(commands))
    try:
        args, extra = parser.parse_known_args(_with_negatives_joined(words))
    except SystemExit:  # --help or --version has been printed
        return 0
    if extra and "--rules" in words and not extra[0].startswith("-"):
        raise BadInputError(f'unknown argument {shown(extra[0])}: a table goes in quotes, as in --rules "6D H17 DAS"')
    if extra:
        command = commands.get(words[0], parser)
        raise _unknown("argument", extra[0], command, re.findall(r"--[\w-]+", command.format_help()))
    keep_columns_in(KeptCharts(FolderStorage(data_folder())))
    with warnings.catch_warnings(action="default", category=PassedOverWarning):
        warnings.showwarning = _show_warning
        return args.run(args) or 0


def _with_negatives_joined(words: list[str]) -> list[str]:
    """Join `--ramp -4:2` or `--tags -1,1,…` into one word, or argparse would take the value for an option."""
    joined = words[:1]
    for word in words[1:]:
        if re.match(r"-[\d.]+ ?[:,;]", word) and re.fullmatch(r"--[\w-]+", joined[-1]):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _unknown(what: str, word: str, parser: Command, valid: list[str]) -> BadInputError:
    close = nearest(word.partition("=")[0], valid)
    hint = f'did you mean "{close}"?' if close else f"see {parser.prog} --help"
    return BadInputError(f"unknown {what} {shown(word)}: {hint}")


def _report(message: str, status: int) -> int:
    try:
        print(f"burncard: {one_line(message, _LONGEST_MESSAGE)}", file=sys.stderr, flush=True)
    except OSError:  # the status must still tell
        _drop(sys.stderr)
    return status


def _show_warning(message: Warning | str, *where: object, **more: object) -> None:
    _report(str(message), 0)


def _prepare_streams() -> None:
    # Messages to a closed standard error are dropped. An answer to a closed standard output fails to be written.
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    codecs.register_error("plain_signs", _plain_signs)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain_signs")


def _plain_signs(error: UnicodeError) -> tuple[str, int]:
    """A terminal that lacks a sign gets its plain form: a loss must not lose its minus."""
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    return "".join(_PLAIN_SIGNS.get(sign, ascii(sign)[1:-1]) for sign in signs), error.end


def _drop(stream: TextIO) -> None:
    """Close a stream that cannot be written, or Python would fail to flush it again as it exits."""
    try:
        stream.flush()
    except OSError:
        with contextlib.suppress(OSError):
            stream.close()
