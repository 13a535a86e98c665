"""A challenge between friends, and the code that carries it in a link. docs/friends.md gives the format."""

import base64
import contextlib
import hashlib
import random
import re
from dataclasses import dataclass, replace
from typing import Annotated
from urllib.parse import unquote

from burncard.engine.errors import BadInputError
from burncard.engine.game import Game, Record, replay
from burncard.engine.money import Tenths
from burncard.engine.moves import Action
from burncard.engine.rules import GameKind
from burncard.locale import _
from burncard.notation.links import link_to, rules_code, rules_from_code
from burncard.notation.records import read_deal
from burncard.notation.values import plain_line

LONGEST_NICKNAME = 20
Nickname = Annotated[str, re.compile(rf"[^\x00-\x1f\ud800-\udfff]{{0,{LONGEST_NICKNAME}}}")]

_VERSION = "1"
_MOVES = tuple(map(Action, ("deal", "hit", "stand", "double", "split", "surrender", "insure", "decline")))
_ENTRY = r"\n([^\n]*)\n([01])([0-7]+)"
_CONTENT = re.compile(rf"{_VERSION} ([0-2]) ([0-9]{{1,9}}) (\S+){_ENTRY}(?:{_ENTRY})? *")
_IN_LINK = re.compile(r"[?&#;]challenge\b=?([a-z0-9]*)", re.IGNORECASE | re.ASCII)
_LONGEST_CODE = 2000
_CHECK_BYTES = 5
_BLOCK_BYTES = 10  # whole blocks need no "=" in base 32, and blur how many moves there are
_PUZZLE_RULES = "european"


@dataclass(frozen=True, slots=True)
class SignedGame:
    """One player's game, under their nickname."""

    name: Nickname
    moves: Annotated[str, re.compile("[0-7]+")]  # each digit is a place in _MOVES
    score: Tenths  # found by replaying the moves; a link does not hold it
    helped: bool = False  # by undo, the coach or an earlier try

    @staticmethod
    def of(name: str, record: Record, helped: bool = False) -> "SignedGame":
        return SignedGame(name, "".join(str(_MOVES.index(move)) for move in record.moves), replay(record).net, helped)


@dataclass(frozen=True, slots=True)
class Subject:
    """What is played: a whole solitaire deal or, given some rounds, the puzzle that it begins with."""

    deal: int
    rules: str  # as rules_code writes them
    rounds: Annotated[int, range(3)] = 0

    @staticmethod
    def of(record: Record, rounds: int = 0) -> "Subject":
        return Subject(record.deal, rules_code(record.rules), rounds)

    def record(self, moves: str = "") -> Record:
        played = tuple(_MOVES[int(digit)] for digit in moves)
        return Record(GameKind.SOLITAIRE, rules_from_code(self.rules), read_deal(self.deal), moves=played)

    def played(self, moves: str) -> Game:
        """Raises BadInputError unless the moves are legal and stop exactly at the end."""
        with contextlib.suppress(BadInputError):
            game = replay(self.record(moves))
            as_puzzle = len(game.results) == self.rounds and not game.round and self.rules == _PUZZLE_RULES
            if as_puzzle if self.rounds else game.finished:
                return game
        raise BadInputError(_("That challenge has been altered: its moves are not a whole game on its cards."))


@dataclass(frozen=True, slots=True)
class Challenge:
    subject: Subject
    first: SignedGame
    answer: SignedGame | None = None

    @property
    def fingerprint(self) -> str:
        """The same for a challenge and for every answer to it."""
        return replace(self, answer=None).code[:8]

    @property
    def code(self) -> str:
        lines = [f"{_VERSION} {self.subject.rounds} {self.subject.deal} {self.subject.rules}"]
        lines += [f"{entry.name}\n{entry.helped:d}{entry.moves}" for entry in (self.first, self.answer) if entry]
        content = "\n".join(lines).encode()
        return seal(content + b" " * (-len(content) % _BLOCK_BYTES))

    def link(self, base_url: str) -> str:
        return link_to(base_url, {"challenge": self.code})


def read_challenge(text: str) -> Challenge | None:
    """The challenge in a link, or in a message that holds one, if any. No message repeats the link's text."""
    found = _IN_LINK.search(plain_line(unquote(unquote(text))))  # a redirector encodes the whole link once more
    if found is None:
        return None
    parts = _CONTENT.fullmatch(_unseal(found[1]).decode(errors="replace"))
    if parts is None:
        raise BadInputError(_("This version of Burn Card cannot read that challenge. It may come from a newer one."))
    rounds, deal, rules, *players = parts.groups()
    subject = Subject(int(deal), rules_code(rules_from_code(rules)), int(rounds))
    first, *answer = (
        SignedGame(plain_line(plain_line(name)[:LONGEST_NICKNAME]), moves, subject.played(moves).net, helped == "1")
        for name, helped, moves in (players[:3], players[3:])
        if moves
    )
    return Challenge(subject, first, *answer)


def seal(content: bytes) -> str:
    """Letters and digits that show nothing of the content, and that cannot be changed unnoticed by accident."""
    check = _check_of(content)
    return base64.b32encode(check + _scrambled(content, check)).decode().lower().rstrip("=")


def _unseal(code: str) -> bytes:
    with contextlib.suppress(ValueError):
        sealed = base64.b32decode(code[:_LONGEST_CODE], casefold=True)
        check = sealed[:_CHECK_BYTES]
        if _check_of(content := _scrambled(sealed[_CHECK_BYTES:], check)) == check:
            return content
    raise BadInputError(_("That challenge has been cut short or changed on its way. Ask for the whole link again."))


def _check_of(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()[:_CHECK_BYTES]


def _scrambled(content: bytes, check: bytes) -> bytes:
    """Scrambling twice gives the content back."""
    noise = random.Random(int.from_bytes(check, "big"))
    return bytes(byte ^ int(256 * noise.random()) for byte in content)
