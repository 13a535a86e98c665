"""The player, as one object for each thing that is kept for them."""

import contextlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from burncard.counting.method import Method
from burncard.engine.cards import new_deal_number
from burncard.engine.rules import GameKind
from burncard.jobs import Job
from burncard.planning.journal import Entry, current
from burncard.profile.archive import Archive
from burncard.profile.friends import Friends
from burncard.profile.keeper import Keeper, Kept, KeptList
from burncard.profile.kept_work import KeptTotals
from burncard.profile.pages import patiently
from burncard.profile.profile import Profile
from burncard.profile.puzzle_seat import Puzzles
from burncard.profile.savefile import line_of
from burncard.profile.scorekeeping import Dailies, Scorekeeper
from burncard.profile.seats import CasinoSeat, SolitaireSeat
from burncard.profile.settings import PlanChoices, Settings
from burncard.profile.storage import Storage, StorageError
from burncard.profile.tables import Tables
from burncard.profile.training import Drills, Tour
from burncard.training.progress import RehearsalChoices


class Player:
    """Every change is made on top of whatever another window has saved, and is saved at once.

    Trouble with storage never raises: it becomes a notice, and play goes on.
    """

    def __init__(
        self, storage: Storage, today: Callable[[], date] = date.today, new_deal: Callable[[], int] = new_deal_number
    ) -> None:
        self._keeper = keeper = Keeper(storage, Profile.fresh(new_deal(), new_deal()))
        self.today = today
        today = lambda: self.today()  # noqa: E731 (so that setting `today` sets the date for every part)
        self.archive = Archive(keeper, today)
        self.casino = CasinoSeat(keeper, today, new_deal)
        self.solitaire = SolitaireSeat(keeper, today, new_deal)
        self.tables = Tables(keeper, self.casino, self.solitaire)
        self.statistics = Scorekeeper(keeper, self.archive)
        self.daily = Dailies(keeper, today)
        self.puzzles = Puzzles(keeper, today)
        self.tour = Tour(keeper, "tour")
        self.drills = Drills(keeper, "drills")
        self.plan = Kept[PlanChoices](keeper, "plan")
        self.kept_totals = KeptTotals(storage)
        self.rehearsal = Kept[RehearsalChoices](keeper, "rehearsal")
        self.evidence = KeptList(keeper, keeper.evidence)
        self.friends = Kept[Friends](keeper, "friends")
        self.journal = KeptJournal(keeper, keeper.journal)
        self._settings = Kept[Settings](keeper, "settings")

    def seat(self, kind: GameKind) -> CasinoSeat | SolitaireSeat:
        return self.casino if kind is GameKind.CASINO else self.solitaire

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def method(self) -> Method:
        return self.settings.method

    def method_for(self, kind: GameKind) -> Method:
        """A chart of one's own is for casinos: the solitaire is played by its own rules' chart."""
        return self.method if kind is GameKind.CASINO else replace(self.method, cells=())

    def change_method(self, **parts: Any) -> None:
        self._settings.update(lambda settings: replace(settings, method=replace(settings.method, **parts)))

    def change(self, **settings: object) -> None:
        self._settings.change(**settings)


class KeptJournal(KeptList[Entry]):
    """The journal only grows too: a change or a deletion is a later version of an entry."""

    @property
    def version(self) -> object:
        """It differs whenever the entries do."""
        return self._keeper.profile.shelf, self._keeper.profile.journal

    def entries(self) -> Job[list[Entry]]:
        """Oldest first. It may raise StorageError."""
        return current((yield from self.items()))

    def put(self, entries: Iterable[Entry]) -> None:
        """One that came from the journal takes its own place there, and any other is added."""
        self.add(*map(Entry.keyed, entries))

    def delete(self, entry: Entry) -> None:
        self.put([Entry(entry.day, key=entry.key, deleted=True)])

    def file_away(self) -> Job[None]:
        """Move a large import out of the profile, which a browser's saves would do only a page at a time."""
        keeper, size, shelf = self._keeper, self._pages.size, None
        with contextlib.suppress(StorageError):
            while len(keeper.profile.journal) > size and keeper.profile.shelf != shelf and not keeper.problem:
                waiting, shelf = keeper.profile.journal, keeper.profile.shelf
                for number, end in enumerate(range(size, len(waiting), size), shelf.journal):
                    lines = list(map(line_of, waiting[end - size : end]))
                    yield from patiently(self._pages.add, shelf.series, number, lines)
                    yield end / len(waiting)
                keeper.save_again()
