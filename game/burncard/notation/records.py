"""Reading records and their moves. Each reader gives a value or raises BadInputError with a one-line reason."""

from burncard.engine.cards import MAX_DEAL
from burncard.engine.errors import BadInputError
from burncard.engine.game import FORMAT, STARTING_BANKROLL, Record
from burncard.engine.money import TENTHS, Chips, Tenths
from burncard.engine.moves import BOXES, MAX_OTHERS, Action, Bet, Move
from burncard.engine.rules import DEFAULT_PRESET, TOP_LIMIT, GameKind
from burncard.locale import _
from burncard.notation.cards import check_copies, read_cards
from burncard.notation.tables import RULE_KEYS, read_rules
from burncard.notation.values import nearest, read_choice, read_number, read_object, read_whole, shown, tidy

MAX_MOVES = 5_000
MAX_BANKROLL = Chips(1_000_000_000_000)

_RECORD_KEYS = ("format", "game", "rules", "bankroll", "deal", "cards", "others", "moves")
_ACTIONS = {action.value: action for action in Action}


def read_record(data: object) -> Record:
    entries = read_object(data, _("a record"))
    version = read_whole(entries.get("format", FORMAT), "format", 1, MAX_DEAL)
    if version > FORMAT:
        message = _("the record has format {version}, and needs a newer release of Burn Card")
        raise BadInputError(message.format(version=version))
    _check_extra_keys(entries)
    if "game" not in entries:
        raise BadInputError(_('a record needs the key "game": casino or solitaire'))
    game = read_choice(entries["game"], GameKind, "game")
    rules = read_rules(entries.get("rules", {}), DEFAULT_PRESET[game])
    cards = read_cards(entries.get("cards", ""))
    check_copies(cards, rules.decks)
    bankroll = read_bankroll(entries["bankroll"]) if "bankroll" in entries else STARTING_BANKROLL
    others = read_whole(entries.get("others", 0), "others", 0, MAX_OTHERS)
    if others and game is not GameKind.CASINO:
        raise BadInputError(_("others must be 0 in the solitaire: other players sit only at the casino table"))
    return Record(game, rules, read_deal(entries.get("deal", 0)), bankroll, cards, _read_moves(entries), others)


def _check_extra_keys(entries: dict[str, object]) -> None:
    """Other keys are allowed, but one that was plainly meant to set something must not be ignored."""
    absent = [key for key in _RECORD_KEYS if key not in entries]
    for key in entries:
        if key in RULE_KEYS and "rules" in absent:
            raise BadInputError(_('the key {key} belongs inside "rules"').format(key=shown(key)))
        alike = [name for name in absent if abs(len(name) - len(key)) <= 1]
        if key not in _RECORD_KEYS and alike and (meant := nearest(key, alike, cutoff=0.75)):
            raise BadInputError(_('unknown key {key}: did you mean "{meant}"?').format(key=shown(key), meant=meant))


def read_deal(value: object) -> int:
    return read_whole(value, "deal", 0, MAX_DEAL)


def read_bankroll(value: object) -> Tenths:
    chips = read_number(value, "bankroll", 0, MAX_BANKROLL)
    tenths = round(chips * TENTHS)
    if tenths / TENTHS != chips:
        raise BadInputError(_("bankroll must be in whole tenths of a chip, not {value}").format(value=shown(value)))
    return Tenths(tenths)


def read_move(text: object) -> Move:
    if not isinstance(text, str):
        raise BadInputError(_('a move is text such as "hit", not {text}').format(text=shown(text)))
    if text in _ACTIONS and text != Action.BET:  # most of every saved game
        return _ACTIONS[text]
    name, _space, rest = tidy(text).partition(" ")
    action = read_choice(name, Action, "move")
    if action is not Action.BET:
        if rest:
            raise BadInputError(_("nothing may follow {action} in {text}").format(action=action, text=shown(text)))
        return action
    chips = rest.split(maxsplit=len(BOXES))
    if len(chips) != len(BOXES):
        raise BadInputError(_('a bet names all three boxes, as in "bet 10 0 0", not {text}').format(text=shown(text)))
    return Bet(*(Chips(read_whole(amount, _("the bet on a box"), 0, TOP_LIMIT)) for amount in chips))


def _read_moves(entries: dict[str, object]) -> tuple[Move, ...]:
    texts = entries.get("moves", ())
    if not isinstance(texts, list | tuple):
        raise BadInputError(_('moves must be a list such as ["hit", "stand"], not {value}').format(value=shown(texts)))
    if len(texts) > MAX_MOVES:
        raise BadInputError(_("the record has more than the limit of {limit:,} moves").format(limit=MAX_MOVES))
    moves = []
    for number, text in enumerate(texts, 1):
        try:
            moves.append(read_move(text))
        except BadInputError as error:
            raise BadInputError(_("move {number}: {error}").format(number=number, error=error)) from None
    return tuple(moves)
