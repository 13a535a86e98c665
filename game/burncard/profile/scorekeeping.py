"""The statistics, the skill figures and the daily deals' results, and the grading that keeps them up to date.

Grading can be slow, so a move is saved before it is graded, and the profile lists what is still to be done. Whichever
screen or window comes next carries on from there. So no grade, mistake or star is lost, and none counts twice.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from burncard.engine.game import Record
from burncard.engine.moves import Decision
from burncard.engine.rules import GameKind
from burncard.jobs import Job
from burncard.profile.archive import Archive
from burncard.profile.daily import Attendance
from burncard.profile.keeper import Keeper
from burncard.profile.profile import REPLAYED, Profile
from burncard.profile.statistics import (
    EVERY_MOVE,
    EVERY_OLD_GAME,
    NO_DECISION,
    Skill,
    Statistics,
    tally_of,
    verdicts_of,
)
from burncard.strategy.advice import BY_CHART
from burncard.strategy.grading import MoveGrade, grade_moves
from burncard.training.progress import Tally

Grades = list[MoveGrade | None]


def decisions_by_chart(record: Record) -> Job[Tally]:
    """What a game's stars come from, whatever the player's standard, so that friends' stars compare."""
    return tally_of(verdicts_of((yield from grade_moves(record, BY_CHART))))


def stars_for_deal(decisions: Tally) -> int:
    """Three for no mistake, two for one and one for two. A deal has too few decisions to go by percentages."""
    return max(0, 3 - (decisions.asked - decisions.right))


class Scorekeeper:
    """Each table's statistics and skill figures."""

    def __init__(self, keeper: Keeper, archive: Archive) -> None:
        self._keeper, self._archive = keeper, archive

    def of(self, kind: GameKind) -> Statistics:
        return self._keeper.profile.statistics(kind)

    def live(self, kind: GameKind) -> Tally:
        """The decisions of the shoe or game at that table."""
        return tally_of(self._keeper.profile.seat(kind).verdicts)

    def all_time(self, kind: GameKind) -> Skill:
        return self._keeper.profile.skill(kind)

    def reset(self, kind: GameKind) -> None:
        """No earlier move counts again. The bankroll, history, flash cards and daily deals' results stay."""
        profile = self._keeper.latest().with_grading_put_off(kind)
        seat = profile.seat(kind)
        profile = profile.with_seat(replace(seat, verdicts=NO_DECISION * len(seat.record.moves)))
        profile = profile.with_statistics(kind, Statistics()).with_skill(kind, Skill(old_games=EVERY_OLD_GAME))
        # Moves not yet graded are kept out of the figures, but still reach the flash cards.
        left = (replace(each, counted=EVERY_MOVE) if each.record.game is kind else each for each in profile.ungraded)
        self._keeper.save(replace(profile, ungraded=tuple(left)))

    def catch_up(self) -> Job[None]:
        """Give finished daily deals their stars, and grade every move not yet graded, in the order of play."""
        yield from self.award_stars()
        while True:
            profile = self._keeper.profile
            seats = (profile.casino, profile.solitaire)
            behind = [seat.record.game for seat in seats if len(seat.verdicts) < len(seat.record.moves)]
            if profile.ungraded:
                yield from self._grade_left_game()
            elif behind:
                yield from self._grade_live_game(behind[0])
            else:
                return

    def award_stars(self) -> Job[None]:
        """Work out the stars of each daily deal that has been finished and has none yet."""
        while waiting := self._keeper.profile.unstarred[:1]:
            day, tally = waiting[0].daily, (yield from decisions_by_chart(waiting[0].record))
            profile = self._keeper.profile
            if profile.unstarred[:1] == waiting:  # an import or another window may have come meanwhile
                calendar = profile.calendar.with_stars(day, stars_for_deal(tally)) if day else profile.calendar
                self._keeper.amend(replace(profile, calendar=calendar, unstarred=profile.unstarred[1:]))

    def count_old_games(self, kind: GameKind) -> Job[None]:
        """Add to the skill figures the games that were played before decisions were graded."""
        while True:
            before, games = self.all_time(kind), (yield from self._archive.old_games())
            left = [game for game in games if game.record.game is kind and REPLAYED not in game.marks]
            for game in left[before.old_games :]:
                grades = yield from grade_moves(game.record, BY_CHART)
                if self.all_time(kind) != before:  # an import or another window has come meanwhile
                    break
                before = replace(Skill.of(grades), old_games=1).then(before)
                self._keeper.amend(self._keeper.profile.with_skill(kind, before))
            else:
                return

    def _grade_left_game(self) -> Job[None]:
        left = self._keeper.profile.ungraded[0]
        grades, mistakes = yield from self._grade(left.record, left.start)
        profile = self._keeper.profile
        if profile.ungraded[:1] == (left,):
            counting = grades[max(0, left.counted - left.start) :]
            self._count(replace(profile, ungraded=profile.ungraded[1:]), left.record.game, counting, mistakes)

    def _grade_live_game(self, kind: GameKind) -> Job[None]:
        before = self._keeper.profile.seat(kind)
        start, end = len(before.verdicts), len(before.record.moves)
        grades, mistakes = yield from self._grade(before.record, start)
        profile = self._keeper.profile
        seat = profile.seat(kind)
        if seat.verdicts == before.verdicts and replace(seat.record, moves=seat.record.moves[:end]) == before.record:
            graded = replace(seat, verdicts=seat.verdicts + verdicts_of(grades), counted=max(seat.counted, end))
            self._count(profile.with_seat(graded), kind, grades[max(0, seat.counted - start) :], mistakes)

    def _grade(self, record: Record, start: int) -> Job[tuple[Grades, list[Decision]]]:
        """The grades from `start` on, and the mistakes that the chart, which the flash cards teach, calls wrong too."""
        judge, mistakes = self._keeper.profile.settings.judge, []
        grades = yield from grade_moves(record, judge, start)
        for place, grade in enumerate(grades, start):
            if grade and grade.mistake and judge is not BY_CHART:
                (grade,) = yield from grade_moves(replace(record, moves=record.moves[: place + 1]), BY_CHART, place)
            if grade and grade.mistake:
                mistakes.append(grade.decision)
        return grades, mistakes

    def _count(self, profile: Profile, kind: GameKind, grades: Grades, mistakes: list[Decision]) -> None:
        for decision in mistakes:
            profile = replace(profile, drills=profile.drills.with_real_mistake(decision))
        self._keeper.amend(profile.with_skill(kind, profile.skill(kind).then(Skill.of(grades))))


class Dailies:
    """The streak, and the results of the daily deals."""

    def __init__(self, keeper: Keeper, today: Callable[[], date]) -> None:
        self._keeper, self._today = keeper, today

    @property
    def attendance(self) -> Attendance:
        return self._keeper.profile.attendance

    @property
    def streak(self) -> int:
        return self.attendance.streak_on(self._today())

    def has_finished(self, day: date) -> bool:
        return self._keeper.profile.has_finished(day)

    def has_played_before(self, month: date) -> bool:
        starred = (each.first for each in self._keeper.profile.calendar.months)
        return any(first < month for first in (*starred, *(span.first for span in self.attendance.spans)))

    def stars_on(self, day: date) -> int | None:
        """None until that day's deal has been finished and `Scorekeeper.award_stars` has graded it."""
        return self._keeper.profile.calendar.stars_on(day)
