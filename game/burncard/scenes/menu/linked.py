"""Opening what a link names."""

from itertools import count

from burncard.counting.lab import read_hand_link
from burncard.engine.errors import BadInputError
from burncard.engine.rules import DEFAULT_PRESET, PRESETS, GameKind, Rules
from burncard.locale import _, pgettext
from burncard.notation.challenges import read_challenge
from burncard.notation.links import parameter, read_link, read_puzzle_link, read_table_link
from burncard.notation.tables import shorthand
from burncard.presentation.rule_words import PRESET_NAMES
from burncard.presentation.words import sentences
from burncard.profile.tables import LONGEST_NAME
from burncard.scenes.kit.base import Confirm, Notice, Shell
from burncard.scenes.routes import Route

_MENUS = {
    "today": Route.TODAY,
    "puzzles": Route.PUZZLES,
    "tour": Route.TOUR,
    "practice": Route.PRACTICE,
    "counting": Route.COUNTING,
}
_DRILL_MENUS = {"flash-cards": "practice", "countdown": "counting", "true-count": "counting", "indices": "counting"}
SCREENS = ("casino", "solitaire", "chart", "daily-puzzle", *_MENUS, *_DRILL_MENUS)


def follow_link(shell: Shell, link: str) -> bool:
    """False if it is not one of the game's links."""
    try:
        if challenge := read_challenge(link):
            shell.open(Route.CHALLENGE, challenge)
        elif shared := read_link(link):
            shell.open(Route.SHARED_DEAL, shared.deal, shared.rules)
        elif (number := read_puzzle_link(link)) is not None:
            shell.open(Route.LADDER)
            shell.open(Route.LADDER_PUZZLE, number)
        elif asked := read_hand_link(link):
            shell.open(Route.LAB_HAND, asked)
        elif (screen := parameter(link, "open")) is not None:
            _open_screen(shell, screen, read_table_link(link))
        else:
            return False
    except BadInputError as problem:
        shell.push(Notice(shell, _("That link doesn’t work"), str(problem)))
    return True


def _open_screen(shell: Shell, name: str, rules: Rules | None) -> None:
    if name not in SCREENS:
        raise BadInputError(_("That link is broken: it can open only {names}.").format(names=", ".join(SCREENS)))
    if name == "casino":
        _open_casino(shell, rules or shell.player.casino.next_rules)
    elif name == "chart":
        shell.open(Route.CHART, rules or shell.player.casino.next_rules)
    elif rules:
        raise BadInputError(_("That link is broken: it can give rules only to the casino or the chart."))
    elif name == "solitaire":
        shell.open_table(GameKind.SOLITAIRE)
    elif name == "daily-puzzle":
        shell.open(Route.TODAY)
        shell.open(Route.DAILY_PUZZLE, shell.player.today())
    elif name in _MENUS:
        shell.open(_MENUS[name])
    else:
        menu = _MENUS[_DRILL_MENUS[name]](shell)
        shell.push(menu)
        shell.push(next(tile for tile in menu.tiles if tile.name == name).scene(shell))


def _open_casino(shell: Shell, rules: Rules) -> None:
    """Only a visitor who has neither chosen rules nor begun a shoe is seated without a question."""
    seat = shell.player.casino
    if seat.next_rules == PRESETS[DEFAULT_PRESET[GameKind.CASINO]] and not seat.has_played:
        seat.set_rules(rules)
    shell.open_table(GameKind.CASINO)
    if rules != seat.next_rules:
        _offer_table(shell, rules)


def _name_of_own_table(shell: Shell) -> str:
    """Shorthand is the last resort, since a visitor may never have met it."""
    rules = shell.player.casino.next_rules
    presets = (_(PRESET_NAMES[key]) for key, each in PRESETS.items() if each == rules)
    return shell.player.tables.name_of(rules, GameKind.CASINO) or next(presets, shorthand(rules))


def _offer_table(shell: Shell, rules: Rules) -> None:
    """Rules that could not be picked again from the list of tables are first saved there."""
    seat, tables = shell.player.casino, shell.player.tables
    is_listed = seat.next_rules in (*PRESETS.values(), *(table.rules for table in tables.named))
    names = (_("My table {n}").format(n=number)[-LONGEST_NAME:] for number in count(1))
    name = next(each for each in names if not tables.called(each))

    def change() -> None:
        try:
            if not is_listed:
                tables.save_as(name, GameKind.CASINO)
        except BadInputError as problem:
            shell.push(Notice(shell, _("Your rules have not changed"), str(problem)))
        else:
            seat.set_rules(rules)
            shell.open_table(GameKind.CASINO)

    both = _("The link’s table is {linked}. Yours is {own}.")
    text = sentences(
        both.format(linked=shorthand(rules), own=_name_of_own_table(shell)),
        "" if is_listed else _("Yours will be saved as “{name}”.").format(name=name),
        _("A change starts a new shoe after this round. You keep your chips.")
        if seat.game.round
        else _("A change starts a new shoe. You keep your chips."),
    )
    shell.push(Confirm(shell, _("Change tables?"), text, pgettext("verb", "Change"), change))
