"""A whole method as a file, which the game exports and the commands take."""

import json

from burncard.counting.method import Method
from burncard.engine.errors import BadInputError
from burncard.locale import _
from burncard.notation.files import METHOD_KEY, FileKind, parse_json, refuse_other_files
from burncard.notation.values import read_object
from burncard.profile.codec import decode, encode

_FORMAT = 1


def method_text(method: Method) -> str:
    return json.dumps({METHOD_KEY: _FORMAT} | encode(method), indent=1) + "\n"


def read_method(content: bytes | str) -> Method:
    data = parse_json(content)
    if refuse_other_files(data, FileKind.METHOD, FileKind.SAVE) is not FileKind.METHOD:
        raise BadInputError(_("this is not a method: export one from the game’s Method screen"))
    entries = read_object(data, _("the file"))
    if decode(int, entries.pop(METHOD_KEY), METHOD_KEY) > _FORMAT:
        raise BadInputError(_("it is from a newer release of Burn Card, so update the game to open it"))
    return decode(Method, entries)
