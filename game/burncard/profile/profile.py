"""Everything that is saved with each move, as one frozen value. A field's name is its key in the save."""

import re
import secrets
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated

from burncard.engine.game import Game, Record
from burncard.engine.money import Tenths
from burncard.engine.moves import Bet
from burncard.engine.rules import DEFAULT_PRESET, PRESETS, GameKind, Rules
from burncard.planning.journal import Entry
from burncard.profile.daily import Attendance, Calendar, in_time
from burncard.profile.friends import Friends
from burncard.profile.puzzles import PuzzleProgress
from burncard.profile.settings import PlanChoices, Settings, TableSetup
from burncard.profile.statistics import Skill, Statistics, Ungraded, Verdicts
from burncard.training.evidence import Evidence
from burncard.training.progress import Count, DrillProgress, RehearsalChoices, TourProgress

MARKS = UNDO, COACH, REPLAYED, LATE, IMPORTED = "undo", "coach", "replayed", "late", "imported"
Marks = frozenset[Annotated[str, MARKS]]
PageCount = Annotated[int, range(1_000_000)]


def is_first_try(marks: Marks) -> bool:
    """Only the first try at a deal counts for best scores. Taking a move back begins a second."""
    return not marks & {UNDO, REPLAYED}


@dataclass(frozen=True, slots=True)
class PastGame:
    record: Record
    day: date
    net: Tenths
    rounds: Count  # as in the statistics, a round that was sat out is not one
    marks: Marks = frozenset()
    abandoned: bool = False
    daily: date | None = None
    old: bool = False  # played before decisions were graded

    @property
    def helped(self) -> bool:
        return bool(self.marks - {LATE})

    @property
    def is_finished_solitaire(self) -> bool:
        return self.record.game is GameKind.SOLITAIRE and not self.abandoned

    @property
    def is_own_finish(self) -> bool:
        """A solitaire that the player took to its end. An imported record may be anyone's."""
        return self.is_finished_solitaire and IMPORTED not in self.marks

    @property
    def is_numbered_deal(self) -> bool:
        """A solitaire whose cards all follow from its deal number."""
        return self.record.game is GameKind.SOLITAIRE and not self.record.cards

    @staticmethod
    def of(game: Game, day: date, marks: Marks = frozenset(), daily: date | None = None) -> "PastGame":
        abandoned = game.setup.game is GameKind.SOLITAIRE and not game.finished
        played = [result for result in game.results if result.hands]
        return PastGame(game.record, day, game.net, len(played), marks, abandoned, daily)


@dataclass(frozen=True, slots=True)
class Seat:
    """The live game at one table, as it is saved."""

    record: Record
    next_rules: Rules
    marks: Marks = frozenset()
    daily: date | None = None
    arranged: Bet | None = None  # chips put on the boxes since the last deal; a new shoe keeps them
    quizzed: Count = 0  # the round after which the count was last asked for
    verdicts: Verdicts = ""  # RIGHT, WRONG or NO_DECISION for each move graded so far
    counted: Count = 0  # earlier moves never count in the skill figures again, whatever is undone or restarted
    tallied: bool = False  # the finished solitaire's last round has been moved into the piles
    quiz_open: bool = False  # a count quiz has been opened, and neither answered nor skipped

    @property
    def is_touched(self) -> bool:
        """Whether cards have been dealt, even if every move has since been undone."""
        return bool(self.record.moves) or UNDO in self.marks


@dataclass(frozen=True, slots=True)
class Shelf:
    """Which pages belong to a save. An import begins a new series, and leaves the old one to the save it replaces."""

    series: Annotated[str, re.compile("[0-9a-f]{1,8}")] = field(default_factory=lambda: secrets.token_hex(4))
    history: PageCount = 0
    played: PageCount = 0
    journal: PageCount = 0
    evidence: PageCount = 0


@dataclass(frozen=True, slots=True)
class Profile:
    casino: Seat
    solitaire: Seat
    settings: Settings = field(default_factory=Settings)
    casino_statistics: Statistics = field(default_factory=Statistics)
    solitaire_statistics: Statistics = field(default_factory=Statistics)
    attendance: Attendance = field(default_factory=Attendance)
    drills: DrillProgress = field(default_factory=DrillProgress)
    played: tuple[int, ...] = ()  # the latest solitaire shuffles, oldest first, until a page holds them; see shuffle_of
    unfiled: tuple[PastGame, ...] = ()  # the latest games, oldest first, until a page of the history holds them
    table: TableSetup = field(default_factory=TableSetup)
    casino_skill: Skill = field(default_factory=Skill)
    solitaire_skill: Skill = field(default_factory=Skill)
    ungraded: tuple[Ungraded, ...] = ()  # oldest first
    calendar: Calendar = field(default_factory=Calendar)
    unstarred: tuple[PastGame, ...] = ()  # daily deals whose stars are yet to be worked out for the calendar
    tour: TourProgress = field(default_factory=TourProgress)
    puzzles: PuzzleProgress = field(default_factory=PuzzleProgress)
    plan: PlanChoices = field(default_factory=PlanChoices)
    rehearsal: RehearsalChoices = field(default_factory=RehearsalChoices)
    evidence: tuple[Evidence, ...] = ()  # from the latest rehearsals, oldest first, until a page holds them
    friends: Friends = field(default_factory=Friends)
    journal: tuple[Entry, ...] = ()  # the latest versions of entries, oldest first, until a page holds them
    shelf: Shelf = field(default_factory=Shelf)  # an export holds what is in the pages instead

    @staticmethod
    def fresh(casino_deal: int, solitaire_deal: int) -> "Profile":
        def seat(kind: GameKind, deal: int) -> Seat:
            rules = PRESETS[DEFAULT_PRESET[kind]]
            return Seat(Record(kind, rules, deal), rules)

        return Profile(seat(GameKind.CASINO, casino_deal), seat(GameKind.SOLITAIRE, solitaire_deal))

    def seat(self, kind: GameKind) -> Seat:
        return self.casino if kind is GameKind.CASINO else self.solitaire

    def with_seat(self, seat: Seat) -> "Profile":
        return replace(self, casino=seat) if seat.record.game is GameKind.CASINO else replace(self, solitaire=seat)

    def with_record(self, record: Record) -> "Profile":
        seat = self.seat(record.game)
        return self.with_seat(replace(seat, record=record, verdicts=seat.verdicts[: len(record.moves)]))

    def with_mark(self, kind: GameKind, mark: str) -> "Profile":
        seat = self.seat(kind)
        return self.with_seat(replace(seat, marks=seat.marks | {mark}))

    def statistics(self, kind: GameKind) -> Statistics:
        return self.casino_statistics if kind is GameKind.CASINO else self.solitaire_statistics

    def with_statistics(self, kind: GameKind, statistics: Statistics) -> "Profile":
        if kind is GameKind.CASINO:
            return replace(self, casino_statistics=statistics)
        return replace(self, solitaire_statistics=statistics)

    def skill(self, kind: GameKind) -> Skill:
        return self.casino_skill if kind is GameKind.CASINO else self.solitaire_skill

    def with_skill(self, kind: GameKind, skill: Skill) -> "Profile":
        return replace(self, casino_skill=skill) if kind is GameKind.CASINO else replace(self, solitaire_skill=skill)

    def with_grading_put_off(self, kind: GameKind) -> "Profile":
        """The live game's moves are about to go, so any that have not been graded wait in a list of their own."""
        seat = self.seat(kind)
        graded, made = len(seat.verdicts), len(seat.record.moves)
        if graded >= made:
            return self
        waiting = (*self.ungraded, Ungraded(seat.record, graded, seat.counted))
        return replace(self.with_seat(replace(seat, counted=max(seat.counted, made))), ungraded=waiting)

    def with_past_game(self, game: PastGame) -> "Profile":
        return replace(self, unfiled=(*self.unfiled, game))

    def with_daily_finished(self, day: date, begun: date, today: date) -> "Profile":
        """That day's deal or puzzle has just been finished. The day counts for the streak if this is in time."""
        return replace(self, attendance=self.attendance.with_days(day, day)) if in_time(day, begun, today) else self

    def has_finished(self, day: date) -> bool:
        """Whether that day's deal has been played to its end."""
        return self.calendar.stars_on(day) is not None or any(game.daily == day for game in self.unstarred)


def shuffle_of(record: Record) -> int:
    """The deal number with the decks as a last digit: together they fix the order of the cards."""
    return record.deal * 10 + record.rules.decks
