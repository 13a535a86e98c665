"""The commands and their options. An option that is given goes to the API's function as the keyword of its name."""

# ruff: noqa: PLC0415 (only a command that opens a window may wait for pygame)
import argparse
import os
import sys
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

from burncard import api
from burncard.api.betting import PLANNED_SPREAD, SIMULATED_SPREAD, SIMULATED_UNIT
from burncard.cli import reports
from burncard.cli.files import content_of, export_file, import_file
from burncard.cli.reports import AnswerT, show
from burncard.counting.bets import HOURS, ROUNDS_AN_HOUR, TARGET_RISK_PERCENT, TRIP_HOURS, WALK
from burncard.counting.systems import SYSTEMS
from burncard.engine.errors import BadInputError
from burncard.engine.rules import DEFAULT_PRESET, PRESETS, RULES, GameKind, Rules
from burncard.notation.records import read_deal
from burncard.notation.tables import read_rule_settings
from burncard.simulation.simulator import cores

FAILED = 1
INTERRUPTED = 130

_METHOD_FLAGS = {
    "method": ("FILE", "a whole method, as the game exports it; other flags change parts of it"),
    "system": ("NAME", f"the count: {', '.join(SYSTEMS)} (default: hi-lo)"),
    "tags": ("TAGS", 'your own system, as in "2-6:1 T:-1 A:-1", or as ten tags from the ace to the ten'),
    "start": ("N", "the running count of a fresh shoe (default: the system's own)"),
    "rounding": ("HOW", "of the true count: floor, truncate or round (default: floor)"),
    "resolution": ("STEP", "how finely the decks left are judged: exact, quarter, half or whole (default: exact)"),
    "top": ("N", "know only the N most valuable indices, and insurance (default: all)"),
    "illustrious": (None, "know only the Illustrious 18 and the Fab 4"),
    "indices": ("FILE", "know the indices in this CSV file"),
    "chart": ("FILE", "play the cells of this CSV chart in place of the table's own"),
    "play": ("HOW", "chart, or indices, which include insurance (default: {play})"),
    "ace-side-count": (None, "adjust the count for bets by the aces, with a system whose ace is 0"),
    "ramp": ("STEPS", "the bet from each count up, and one unit below the first: 1:2,2:2x4 ends on two boxes of 4"),
    "sit-out-below": ("COUNT", "bet nothing at lower counts"),
    "leave-below": ("COUNT", "leave for a fresh shoe at lower counts (default: never)"),
    "walk": ("ROUNDS", f"the rounds that it takes to reach a fresh shoe (default: {WALK})"),
}
_INDEX_FLAGS = "method", "system", "tags", "start", "rounding", "resolution", "top", "illustrious", "indices"
_FILES = "record", "file", "method", "indices", "chart"
_NOT_KEYWORDS = "run", "json", "csv", "rule", "preset"


class Command(argparse.ArgumentParser):
    """A parser with the options that commands share. It reports a mistake in one line, as for any other bad input."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **settings)

    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see {self.prog} --help)")

    def runs(self, run: Callable[[argparse.Namespace], int | None], with_json: bool = True) -> None:
        """`run` does the command, and may return an exit status."""
        self.set_defaults(run=run)
        if with_json:
            self.switch("--json", "print one JSON object")

    def answers(self, ask: Callable[..., AnswerT], report: Callable[[AnswerT], None], **more: object) -> None:
        """The command asks the API one question, with its options and `more` as keywords, and shows the answer."""
        self.runs(lambda args: show(args, ask(**_keywords(args), **more), report))

    def option(self, name: str, value: str, meaning: str, **settings: Any) -> None:
        self.add_argument(name, metavar=value, help=meaning, **settings)

    def switch(self, name: str, meaning: str) -> None:
        self.add_argument(name, action="store_true", help=meaning)

    def table_options(self, game: GameKind = GameKind.CASINO) -> None:
        presets, keys = ", ".join(PRESETS), ", ".join(RULES)
        self.option("--rules", "TABLE", f'the table, as in "6D H17 DAS LS", or one of: {presets}')
        self.option("--rule", "KEY=VALUE", f"change one rule; may be repeated. Keys: {keys}", action="append")
        self.set_defaults(preset=DEFAULT_PRESET[game], rule=[])

    def method_options(self, names: Iterable[str] = _METHOD_FLAGS, play: str = "indices") -> None:
        """`play` is only named in the help: the function that is called has the default."""
        group = self.add_argument_group("the counter's method")
        for name in names:
            value, meaning = _METHOD_FLAGS[name]
            if value:
                group.add_argument(f"--{name}", metavar=value, help=meaning.format(play=play))
            else:
                group.add_argument(f"--{name}", action="store_true", default=None, help=meaning)

    def betting_options(self, spread: str, unit: str, play: str) -> None:
        self.option("--spread", "N", f"without --ramp, bet the best ramp up to N units (default: {spread})")
        self.option("--unit", "CHIPS", f"one unit (default: {unit})")
        self.option("--boxes", "N", "boxes played at every count, each with the same bet (default: 1)")
        self.option("--others", "N", "other players at the table (default: 0)")
        self.option("--bankroll", "CHIPS", "for the risk of ruin (default: 1,000)")
        self.option("--jobs", "J", "the most cores to use (default: all)", default=cores())
        self.method_options(play=play)
        self.table_options()

    def plan_options(self) -> None:
        self.option("--target-risk", "PERCENT", f"the risk of ruin to keep within (default: {TARGET_RISK_PERCENT})")
        self.option("--rounds-per-hour", "N", f"dealt (default: {ROUNDS_AN_HOUR})")
        self.option("--hours", "N", f"how far ahead to look (default: {HOURS})")
        self.option("--trip-money", "CHIPS", "taken on one trip (default: a quarter of the bankroll)")
        self.option("--trip-hours", "N", f"played on one trip (default: {TRIP_HOURS})")
        self.option("--rounds", "N", "how many to simulate (default: enough to know the win to 2%%)")
        self.option("--seed", "S", "one seed always gives one plan (default: 0)")
        self.betting_options(str(PLANNED_SPREAD), "the largest that keeps to the target risk", "indices")


def add_commands(parser: Command) -> dict[str, Command]:
    """Give the parser every command, in the order of the help."""
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(name: str, summary: str, example: str) -> Command:
        return commands.add_parser(name, help=summary, description=summary, epilog=f"example:\n  {example}")

    command = add("play", "Open the game where you left it", "burncard")
    command.runs(lambda args: _open(), with_json=False)

    command = add("casino", "Open the casino table", "burncard casino --rule decks=6")
    command.runs(lambda args: _open(GameKind.CASINO, None, _table(args)), with_json=False)
    command.table_options()

    command = add("solitaire", "Open Blackjack Solitaire", "burncard solitaire --deal 2")
    command.runs(_solitaire, with_json=False)
    command.option("--deal", "N", "the number of the deal to play")
    command.table_options(GameKind.SOLITAIRE)

    command = add("odds", "Value one decision", 'burncard odds A7 v 9 --seen "5 4 3"')
    command.answers(api.odds, reports.odds)
    command.option("hand", "CARD", "the hand, such as A7, T 6 or soft 18, or a question such as 16 vs 10", nargs="+")
    command.option("--up", "CARD", "the dealer's up card, unless the question has it")
    command.option("--seen", '"CARD ..."', "other cards that are out of the shoe", action="append")
    meaning = "instead, ten counts of the cards not seen, aces to tens, with the hand and the up card already out"
    command.option("--unseen", "A,2,...,T", meaning)
    command.table_options()

    example = "burncard chart --rules strip --rule hit_soft_17=true"
    command = add("chart", "Show the strategy chart and the house edge", example)
    command.answers(api.chart, reports.chart, progress=True)
    command.switch("--csv", "print CSV, for a spreadsheet or for --chart")
    command.table_options()

    command = add("compare", "Compare two tables' edges, rules and charts", 'burncard compare strip "6D H17 DAS 6:5"')
    command.answers(lambda tables: api.compare(*tables, progress=True), reports.compare)
    command.option("tables", "TABLE", 'a preset, or rules in quotes, as in "6D H17 DAS LS"', nargs=2)

    command = add("systems", "List the counting systems, and rate your own", 'burncard systems --tags "3-6:1 T:-1"')
    command.answers(api.systems, reports.systems, progress=True)
    command.table_options()
    command.method_options(("tags", "start"))

    example = 'burncard indices --rules "6D H17 DAS LS" --system hi-lo --top 18'
    command = add("indices", "List the counts at which to leave the chart", example)
    command.answers(api.indices, reports.indices, progress=True)
    command.switch("--csv", "print CSV, for a spreadsheet or for --indices")
    command.table_options()
    command.method_options(_INDEX_FLAGS)

    command = add("replay", "Play a record through the engine", "burncard replay game.json")
    command.answers(api.replay, reports.replay)
    command.option("record", "FILE", "a record; - is standard input")

    command = add("review", "Grade a record", "burncard review game.json --standard chart")
    command.answers(api.review, reports.review, progress=True)
    command.option("record", "FILE", "a record; - is standard input")
    meaning = "what to judge by; count is the chart with its indices (default: exact)"
    command.option("--standard", "exact|chart|count", meaning)
    command.method_options((*_INDEX_FLAGS, "chart"))

    command = add("solve", "Find the par and best score of a solitaire deal", "burncard solve --deal 20261225")
    command.answers(api.solve, reports.solve, progress=True)
    command.option("record", "FILE", "a record, whose moves are ignored; - is standard input", nargs="?")
    command.option("--deal", "N", "instead of a record, the deal's number (default: a new one)")
    command.option("--positions", "N", "how many positions the search may look at")
    command.table_options(GameKind.SOLITAIRE)

    command = add("puzzle", "Show a puzzle and its answer", "burncard puzzle 21")
    command.answers(api.puzzle, reports.puzzle)
    command.option("number", "N", "a puzzle of the ladder", nargs="?")
    command.option("--date", "YYYY-MM-DD", "that day's puzzle instead (default: today's)")

    example = "burncard simulate --rounds 20000 --seed 1 --system hi-lo --ramp 1:2,2:4,3:8"
    command = add("simulate", "Play many rounds, flat or counting", example)
    command.runs(_simulate)
    command.option("--rounds", "N", "how many to deal (default: 1,000,000)")
    command.option("--seed", "S", "one seed always gives one result (default: a new one)")
    command.switch("--insure", "with the chart, insure from the system's index for it")
    spread = f"{SIMULATED_SPREAD} with --system or --tags, else 1"
    command.betting_options(spread, f"{SIMULATED_UNIT}, or the table's least", "chart")

    example = "burncard plan --rules strip --spread 1-12 --bankroll 10000"
    command = add("plan", "Find the best bet ramp, and what it wins and risks", example)
    command.answers(api.plan, reports.plan, progress=True)
    command.plan_options()

    example = "burncard journal sessions.csv --spread 1-12 --unit 10"
    command = add("journal", "Set a log of real play against the plan", example)
    command.runs(_journal)
    command.option("file", "FILE", "CSV with date, result, and hours or rounds; - is standard input")
    command.option("--dates", "ORDER", "dmy, mdy or ymd, where the file does not settle it")
    command.switch("--csv", "print CSV, for a spreadsheet or for the game")
    command.plan_options()

    command = add("export", "Write your progress, or one game, to a file", "burncard export")
    command.runs(export_file)
    command.option("file", "FILE", "where to write (default: print it)", nargs="?", default="-")
    command.switch("--force", "replace FILE if it exists")
    either = command.add_mutually_exclusive_group()
    meaning = "only this game, as a record: its number in --list, or casino or solitaire for the live one"
    either.add_argument("--game", help=meaning)
    either.add_argument("--list", action="store_true", help="list the games in the history, newest first")

    summary = "Replace your progress with an export, or add a record to your history"
    command = add("import", summary, "burncard import game.json")
    command.runs(import_file)
    command.option("file", "FILE", "an export or a record; - is standard input")
    command.switch("--dry-run", "say what the file holds, and change nothing")
    return commands.choices


def _table(args: argparse.Namespace) -> Rules | None:
    """The table that --rules and --rule give, or None if neither was given."""
    if args.rules is None and not args.rule:
        return None
    return read_rule_settings(args.preset if args.rules is None else args.rules, args.rule)


def _keywords(args: argparse.Namespace) -> dict[str, Any]:
    """The options that were given, with the table and any files read."""
    given = {name: value for name, value in vars(args).items() if value is not None and name not in _NOT_KEYWORDS}
    if "rules" in args:
        given["rules"] = _table(args)
    return given | {name: content_of(given[name]) for name in _FILES if name in given}


def _simulate(args: argparse.Namespace) -> int:
    result = api.simulate(**_keywords(args), progress=True, stoppable=True)
    show(args, result, reports.simulate)
    return INTERRUPTED if result.interrupted else 0


def _journal(args: argparse.Namespace) -> None:
    """Without --rules, --rule changes the table that each row names."""
    journal = api.journal(**_keywords(args) | {"rules": args.rules}, rule=args.rule, progress=True)
    show(args, journal, reports.journal)
    if journal.within_luck is None and args.csv:
        print("burncard: no expectation was added: give the --unit that you played", file=sys.stderr)


def _solitaire(args: argparse.Namespace) -> int:
    return _open(GameKind.SOLITAIRE, None if args.deal is None else read_deal(args.deal), _table(args))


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
        raise OSError(f"cannot open a window: {error}") from None
    try:
        asyncio.run(run(host, table, deal, rules))
    finally:
        host.close()
    return FAILED if host.failed else 0
