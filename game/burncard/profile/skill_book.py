"""The skill figures, and the grading that keeps them up to date.

A move is saved before it is graded, and each game remembers how far it has been counted. Grades are amendments: they
are saved with the next change, and worked out again if that never comes. So none is lost, and none counts twice.
"""

from dataclasses import replace
from datetime import date

from burncard.engine.record import Record
from burncard.engine.rules import GameKind
from burncard.jobs import Job
from burncard.profile.keeper import Keeper
from burncard.profile.profile import REPLAYED, PastGame
from burncard.profile.skill import Skill, tally_of, verdicts_of
from burncard.strategy.grading import grade_moves
from burncard.strategy.judge import BY_CHART
from burncard.training.drills.progress import Tally
from burncard.training.stars import stars_for


def decisions_by_chart(record: Record) -> Job[Tally]:
    """What a game's stars come from, whatever the player's standard, so that friends' stars compare."""
    return tally_of(verdicts_of((yield from grade_moves(record, BY_CHART))))


class SkillBook:
    def __init__(self, saved: Keeper) -> None:
        self._saved = saved

    def live(self, kind: GameKind) -> Tally:
        """The decisions of the shoe or game at that table."""
        return tally_of(self._saved.profile.seat(kind).verdicts)

    def all_time(self, kind: GameKind) -> Skill:
        return self._saved.profile.skill(kind)

    def first_finishes(self) -> dict[date, PastGame]:
        """Each day's deal as it was first played to its end, for as long as the history holds it."""
        return {game.daily: game for game in reversed(self._saved.history()) if game.daily and not game.abandoned}

    def catch_up(self) -> Job[None]:
        """Grade every move not yet graded, in the order of play."""
        while True:
            profile = self._saved.profile
            behind = [
                kind for kind in GameKind if len(profile.seat(kind).verdicts) < len(profile.seat(kind).record.moves)
            ]
            if profile.ungraded:
                yield from self._grade_left_game()
            elif behind:
                yield from self._grade_live_game(behind[0])
            else:
                return

    def count_old_games(self, kind: GameKind) -> Job[None]:
        """Those played before decisions were graded."""
        while True:
            done = self.all_time(kind).old_games
            old = self._old_games(kind)[done : done + 1]
            if not old:
                return
            grades = yield from grade_moves(old[0].record, BY_CHART)
            skill = self.all_time(kind)
            if skill.old_games == done and self._old_games(kind)[done : done + 1] == old:
                earlier = replace(Skill.of(grades), old_games=1)
                self._saved.amend(self._saved.profile.with_skill(kind, earlier.then(skill)))

    def fill_calendar(self) -> Job[None]:
        """Give its stars to each finished day that has none yet."""
        for day, game in self.first_finishes().items():
            if self._saved.profile.calendar.stars_on(day) is None:
                tally = yield from decisions_by_chart(game.record)
                if self.first_finishes().get(day) == game:  # an import may have come meanwhile
                    calendar = self._saved.profile.calendar.with_stars(day, stars_for(tally.right, tally.asked))
                    self._saved.amend(replace(self._saved.profile, calendar=calendar))

    def _old_games(self, kind: GameKind) -> list[PastGame]:
        games = reversed(self._saved.history())
        return [game for game in games if game.old and game.record.game is kind and REPLAYED not in game.marks]

    def _grade_left_game(self) -> Job[None]:
        left = self._saved.profile.ungraded[0]
        grades = yield from grade_moves(left.record, self._saved.profile.settings.judge, left.start)
        profile, kind = self._saved.profile, left.record.game
        if profile.ungraded[:1] == (left,):
            profile = profile.with_skill(kind, profile.skill(kind).then(Skill.of(grades)))
            self._saved.amend(replace(profile, ungraded=profile.ungraded[1:]))

    def _grade_live_game(self, kind: GameKind) -> Job[None]:
        before = self._saved.profile.seat(kind)
        start, end = len(before.verdicts), len(before.record.moves)
        grades = yield from grade_moves(before.record, self._saved.profile.settings.judge, start)
        profile = self._saved.profile
        seat = profile.seat(kind)
        if seat.verdicts == before.verdicts and replace(seat.record, moves=seat.record.moves[:end]) == before.record:
            new = Skill.of(grades[max(0, seat.counted - start) :])
            seat = replace(seat, verdicts=seat.verdicts + verdicts_of(grades), counted=max(seat.counted, end))
            self._saved.amend(profile.with_seat(seat).with_skill(kind, profile.skill(kind).then(new)))
