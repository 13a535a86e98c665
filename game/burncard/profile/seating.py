"""Setting up one's own table: other players, a bankroll, and tables saved under a name."""

from collections.abc import Callable
from dataclasses import replace

from burncard.engine.cards import new_deal_number
from burncard.engine.errors import BadInputError
from burncard.engine.money import Chips, Tenths, to_tenths
from burncard.engine.moves import MAX_OTHERS
from burncard.engine.rules import GameKind
from burncard.notation.values import read_whole
from burncard.presentation import table_words
from burncard.profile import changes
from burncard.profile.player import Player
from burncard.profile.profile import Profile
from burncard.profile.table_setup import MOST_CHIPS, NamedTable

MOST_TABLES = 20
LONGEST_NAME = 24

CASINO = GameKind.CASINO


class Seating:
    """A choice that cannot be made raises BadInputError with a sentence for the player, and changes nothing."""

    def __init__(self, player: Player, new_deal: Callable[[], int] = new_deal_number) -> None:
        self._player = player
        self._new_deal = new_deal

    @property
    def others(self) -> int:
        """At the next shoe. Those at this one are in its record."""
        return self._player.saved.profile.table.others

    def set_others(self, others: int) -> None:
        number = read_whole(others, "others", 0, MAX_OTHERS)
        self._player.saved.update(lambda profile: changes.with_next_others(profile, number))

    @property
    def refill(self) -> Tenths:
        """What `Player.refill` would give."""
        return self._player.saved.profile.table.refill(self._player.next_rules(CASINO))

    def bankroll_refusal(self, chips: Chips | None = None) -> str:
        """Why this bankroll, or any, cannot be chosen now. Empty if it can."""
        least = self._player.next_rules(CASINO).min_bet
        if self._player.casino.round:
            return table_words.IN_A_ROUND
        if chips is not None and chips < least:
            return table_words.TOO_FEW_CHIPS.format(least)
        return table_words.TOO_MANY_CHIPS.format(MOST_CHIPS) if chips and chips > MOST_CHIPS else ""

    def choose_bankroll(self, chips: Chips) -> None:
        """It starts a new shoe, and a new line in the statistics."""

        def chosen(profile: Profile) -> Profile:
            if reason := self.bankroll_refusal(chips):
                raise BadInputError(reason)
            profile = replace(profile, table=replace(profile.table, chips=chips))
            profile = profile.with_statistics(CASINO, profile.casino_statistics.with_new_line())
            player = self._player
            return changes.with_new_shoe(profile, player.casino, self._new_deal(), to_tenths(chips), player.today())

        self._player.saved.update(chosen)

    @property
    def named(self) -> tuple[NamedTable, ...]:
        return self._player.saved.profile.table.named

    def called(self, name: str) -> NamedTable | None:
        return next((table for table in self.named if table.name.casefold() == name.casefold()), None)

    def save_as(self, name: str, kind: GameKind) -> None:
        """Keep that game's next table. It takes the place of one with the same name."""
        name = " ".join(name.split())

        def saved(profile: Profile) -> Profile:
            old = self.called(name)
            if not 0 < len(name) <= LONGEST_NAME:
                raise BadInputError(table_words.BAD_NAME.format(LONGEST_NAME))
            if not old and len(self.named) >= MOST_TABLES:
                raise BadInputError(table_words.TOO_MANY_TABLES.format(MOST_TABLES))
            new = NamedTable(name, profile.seat(kind).next_rules, self.others if kind is CASINO else 0)
            named = [new if table is old else table for table in self.named] if old else [*self.named, new]
            return _with_named(profile, named)

        self._player.saved.update(saved)

    def forget(self, table: NamedTable) -> None:
        self._player.saved.update(lambda old: _with_named(old, [each for each in self.named if each != table]))

    def sit_at(self, table: NamedTable, kind: GameKind) -> None:
        def seated(profile: Profile) -> Profile:
            profile = changes.with_next_rules(profile, kind, table.rules, self._player.today())
            return changes.with_next_others(profile, table.others) if kind is CASINO else profile

        self._player.saved.update(seated)


def _with_named(profile: Profile, named: list[NamedTable]) -> Profile:
    return replace(profile, table=replace(profile.table, named=tuple(named)))
