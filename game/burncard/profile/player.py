"""The player, as one object for each thing that is kept for them."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Generic, TypeVar

from burncard.engine.cards import new_deal_number
from burncard.engine.rules import GameKind
from burncard.profile.archive import Archive
from burncard.profile.codec import decode, encode
from burncard.profile.keeper import Keeper
from burncard.profile.profile import Profile
from burncard.profile.scorekeeping import Dailies, Scorekeeper
from burncard.profile.seats import CasinoSeat, SolitaireSeat
from burncard.profile.settings import PlanChoices, Settings
from burncard.profile.storage import Storage
from burncard.profile.tables import Tables
from burncard.profile.training import Tour
from burncard.training.progress import DrillProgress, RehearsalChoices

T = TypeVar("T")


class Kept(Generic[T]):
    """One field of the profile, for a feature that needs no more than to read it and change it."""

    def __init__(self, keeper: Keeper, field: str) -> None:
        self._keeper, self._field = keeper, field

    @property
    def value(self) -> T:
        value: T = getattr(self._keeper.profile, self._field)
        return value

    def update(self, change: Callable[[T], T]) -> None:
        """`change` is given the latest value, which another window may just have saved."""
        self._keeper.update(lambda old: replace(old, **{self._field: change(getattr(old, self._field))}))  # type: ignore[arg-type]

    def change(self, **fields: object) -> None:
        """Set some of the value's fields. They are read back first, so that nothing unreadable is ever saved."""
        self.update(lambda old: decode(type(old), encode(replace(old, **fields))))  # type: ignore[type-var]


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
        self.tables = Tables(keeper, today, self.casino)
        self.statistics = Scorekeeper(keeper, self.archive)
        self.daily = Dailies(keeper, today, self.archive)
        self.tour = Tour(keeper)
        self.drills = Kept[DrillProgress](keeper, "drills")
        self.plan = Kept[PlanChoices](keeper, "plan")
        self.rehearsal = Kept[RehearsalChoices](keeper, "rehearsal")
        self._settings = Kept[Settings](keeper, "settings")

    def seat(self, kind: GameKind) -> CasinoSeat | SolitaireSeat:
        return self.casino if kind is GameKind.CASINO else self.solitaire

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change(self, **settings: object) -> None:
        self._settings.change(**settings)
