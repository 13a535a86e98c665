"""How the player has set up the casino table, and the tables that they have saved under a name."""

from dataclasses import replace

from burncard.engine.errors import BadInputError
from burncard.engine.money import Chips, to_tenths
from burncard.engine.moves import MAX_OTHERS
from burncard.engine.rules import GameKind, Rules
from burncard.locale import _
from burncard.notation.values import one_line, read_whole
from burncard.profile.keeper import Keeper
from burncard.profile.profile import Profile
from burncard.profile.seats import CasinoSeat, SolitaireSeat
from burncard.profile.settings import MOST_CHIPS, NamedTable

MOST_TABLES = 100
LONGEST_NAME = 24


class Tables:
    """A choice that cannot be made raises BadInputError with a sentence for the player, and changes nothing."""

    def __init__(self, keeper: Keeper, casino: CasinoSeat, solitaire: SolitaireSeat) -> None:
        self._keeper, self._casino, self._solitaire = keeper, casino, solitaire

    @property
    def others(self) -> int:
        """How many other players sit at the next shoe. Those at this one are in its record."""
        return self._keeper.profile.table.others

    def set_others(self, others: int) -> None:
        number = read_whole(others, "others", 0, MAX_OTHERS)
        self._keeper.update(lambda profile: _with_others(profile, number))

    @property
    def chips(self) -> Chips:
        """The bankroll last chosen."""
        return self._keeper.profile.table.chips

    def bankroll_refusal(self, chips: Chips | None = None) -> str:
        """Why this bankroll, or any, cannot be chosen now, if so."""
        least = self._casino.next_rules.min_bet
        if self._casino.game.round:
            return _("Finish the round in play first.")
        if chips is not None and chips < least:
            return _("You need at least the minimum bet of {chips:,}.").format(chips=least)
        if chips is not None and chips > MOST_CHIPS:
            return _("The most is {chips:,}.").format(chips=MOST_CHIPS)
        return ""

    def choose_bankroll(self, chips: Chips) -> None:
        """It starts a new shoe, and a new line in the statistics."""
        profile = self._keeper.latest()
        if refusal := self.bankroll_refusal(chips):
            raise BadInputError(refusal)
        table, statistics = replace(profile.table, chips=chips), profile.casino_statistics.with_new_line()
        profile = replace(profile, table=table, casino_statistics=statistics)
        self._keeper.save(self._casino.shuffled(profile, to_tenths(chips)))

    @property
    def named(self) -> tuple[NamedTable, ...]:
        return self._keeper.profile.table.named

    def called(self, name: str) -> NamedTable | None:
        return next((table for table in self.named if table.name.casefold() == name.casefold()), None)

    def name_of(self, rules: Rules, kind: GameKind, others: int | None = None) -> str:
        """The name under which the player saved this very table, or "" if there is none.

        A casino table is its rules, penetration, limits and other players, who are by default those of the next shoe.
        The solitaire has only rules of play, so it takes no name that could be either of two different tables.
        """
        found = [table for table in self.named if table.rules == rules]
        if kind is GameKind.CASINO:
            found = [table for table in found if table.others == (self.others if others is None else others)]
        else:
            found = found or [table for table in self.named if table.rules.plays_like(rules)]
        is_one_table = len({(table.rules, table.others) for table in found}) == 1
        return one_line(found[-1].name, LONGEST_NAME) if is_one_table else ""

    def save_as(self, name: str, kind: GameKind, given: tuple[Rules, int] | None = None) -> None:
        """Keep the table given, or else that game's next. It takes the place of one with the same name."""
        profile = self._keeper.latest()
        name = " ".join(name.split())
        old = self.called(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise BadInputError(_("A name has 1 to {most} letters.").format(most=LONGEST_NAME))
        if not old and len(self.named) >= MOST_TABLES:
            raise BadInputError(_("You can keep {most} tables. Delete one first.").format(most=MOST_TABLES))
        rules, others = given or (profile.seat(kind).next_rules, self.others if kind is GameKind.CASINO else 0)
        new = NamedTable(name, rules, others)
        named = [new if table is old else table for table in self.named] if old else [*self.named, new]
        self._keeper.save(_with_named(profile, named))

    def forget(self, table: NamedTable) -> None:
        self._keeper.update(lambda old: _with_named(old, [each for each in self.named if each != table]))

    def sit_at(self, rules: Rules, others: int, kind: GameKind) -> None:
        if kind is GameKind.CASINO:
            self._keeper.update(lambda old: _with_others(self._casino.with_rules(old, rules), others))
        else:
            self._solitaire.set_rules(rules)


def _with_others(profile: Profile, others: int) -> Profile:
    profile = replace(profile, table=replace(profile.table, others=others))
    return profile if profile.casino.is_touched else profile.with_record(replace(profile.casino.record, others=others))


def _with_named(profile: Profile, named: list[NamedTable]) -> Profile:
    return replace(profile, table=replace(profile.table, named=tuple(named)))
