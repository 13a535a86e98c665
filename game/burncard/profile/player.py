"""The player, as one object for each thing that is kept for them."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from burncard.counting.method import Method
from burncard.engine.cards import new_deal_number
from burncard.engine.rules import GameKind
from burncard.profile.archive import Archive
from burncard.profile.friends import Friends
from burncard.profile.keeper import Keeper, Kept, KeptJournal, KeptList
from burncard.profile.kept_work import KeptTotals
from burncard.profile.profile import Profile
from burncard.profile.puzzle_seat import Puzzles
from burncard.profile.scorekeeping import Dailies, Scorekeeper
from burncard.profile.seats import CasinoSeat, SolitaireSeat
from burncard.profile.settings import PlanChoices, Settings
from burncard.profile.storage import Storage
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
