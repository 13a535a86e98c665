"""A whole method as a file, which the game exports and the commands take."""

import json
from contextlib import suppress

from burncard.counting.indices import IndexSheet, OwnRow
from burncard.counting.method import Method
from burncard.counting.play_files import read_chart, read_indices
from burncard.counting.systems import CountingSystem
from burncard.engine.errors import BadInputError
from burncard.locale import _
from burncard.notation.files import MAX_FILE_BYTES, METHOD_KEY, FileKind, parse_json, refuse_other_files, text_of
from burncard.notation.spreadsheets import NoHeaderError
from burncard.notation.values import read_object
from burncard.profile.codec import decode, encode

_FORMAT = 1
MethodPart = Method | IndexSheet | tuple[OwnRow, ...]


def method_text(method: Method) -> str:
    return json.dumps({METHOD_KEY: _FORMAT} | encode(method), indent=1) + "\n"


def read_method(content: bytes | str) -> Method:
    data = parse_json(content)
    if refuse_other_files(data, FileKind.METHOD, FileKind.SAVE) is not FileKind.METHOD:
        raise BadInputError(_("this is not a method: the game exports one under Your method"))
    entries = read_object(data, _("the file"))
    if decode(int, entries.pop(METHOD_KEY), METHOD_KEY) > _FORMAT:
        raise BadInputError(_("it is from a newer release of Burn Card, so update the game to open it"))
    return decode(Method, entries)


def read_any_part(content: bytes, system: CountingSystem, decks: int) -> MethodPart:
    """A whole method, a list of indices for this system and shoe, or a chart: whichever the file is."""
    text = text_of(content, MAX_FILE_BYTES)
    if text.lstrip().startswith(("{", "[")) or METHOD_KEY in text:
        return read_method(content)
    with suppress(NoHeaderError):
        return read_chart(content)
    with suppress(NoHeaderError):
        return read_indices(content, system, decks)
    message = _("it has no header of a chart (hand, 2 to 10, A) or of indices (hand, up, index, move, otherwise)")
    raise BadInputError(message)
