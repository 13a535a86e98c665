"""The challenges that the player has sent and received, and the tally against each nickname."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from burncard.engine.game import Record
from burncard.engine.money import NOTHING
from burncard.notation.challenges import Challenge, Nickname, SignedGame, Subject


@dataclass(frozen=True, slots=True)
class Match:
    """A challenge as this player takes part in it."""

    challenge: Challenge
    sent: bool = False  # the player made the challenge, and the friend answered
    unseen: bool = False  # it has news that the player has not yet closed: its arrival, or its outcome

    @property
    def theirs(self) -> SignedGame:
        return self.challenge.answer if self.sent and self.challenge.answer else self.challenge.first

    @property
    def mine(self) -> SignedGame | None:
        """None until the player has finished."""
        return self.challenge.first if self.sent else self.challenge.answer

    @property
    def key(self) -> tuple[str, Subject]:
        """A friend and a deal or puzzle count once, whoever challenged whom and however often."""
        return self.theirs.name.casefold(), self.challenge.subject

    def answered(self, entry: SignedGame) -> "Match":
        return Match(replace(self.challenge, answer=entry), unseen=True)


class HeadToHead(NamedTuple):
    won: int
    lost: int
    drawn: int


@dataclass(frozen=True, slots=True)
class Friends:
    nickname: Nickname = ""
    sent: frozenset[str] = frozenset()  # the fingerprints of the player's own challenges
    matches: tuple[Match, ...] = ()  # oldest first

    @property
    def waiting(self) -> list[Match]:
        """The challenges that the player has yet to finish."""
        return [match for match in self.matches if match.mine is None]

    def waiting_for(self, record: Record, rounds: int = 0) -> list[Match]:
        waiting = [] if record.cards else self.waiting
        return [each for each in waiting if each.challenge.subject == Subject.of(record, rounds)]

    @property
    def news(self) -> list[Match]:
        return [match for match in self.matches if match.unseen]

    def find(self, match: Match) -> Match | None:
        """The match that counts for this friend and these cards."""
        key = match.key
        return next((kept for kept in self.matches if kept.key == key), None)

    def against(self, name: str) -> list[Match]:
        return [match for match in self.matches if match.key[0] == name.casefold()]

    def tally(self, name: str) -> HeadToHead:
        leads = [match.mine.score - match.theirs.score for match in self.against(name) if match.mine]
        return HeadToHead(sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads), leads.count(NOTHING))

    def with_match(self, match: Match) -> "Friends":
        """The first result stands, and so does the first challenge while it waits."""
        kept = self.find(match)
        if kept and (kept.mine or not match.mine):
            return self
        return replace(self, matches=(*(other for other in self.matches if other is not kept), match))

    def with_finished(self, record: Record, rounds: int = 0, helped: bool = False) -> "Friends":
        """A finished game answers every challenge that was waiting for it."""
        friends = self
        for match in self.waiting_for(record, rounds):
            friends = friends.with_match(match.answered(SignedGame.of(self.nickname, record, helped)))
        return friends

    def with_seen(self, match: Match) -> "Friends":
        matches = (replace(kept, unseen=False) if kept == match else kept for kept in self.matches)
        return replace(self, matches=tuple(matches))

    def without(self, matches: list[Match]) -> "Friends":
        return replace(self, matches=tuple(kept for kept in self.matches if kept not in matches))
