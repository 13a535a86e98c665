"""The player's seats at the casino and the solitaire: each live game, and what play does to the profile."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any, ClassVar, Generic, TypeVar, cast

from burncard.engine.errors import IllegalMoveError
from burncard.engine.events import Event
from burncard.engine.game import Casino, Game, Record, Solitaire, replay
from burncard.engine.money import Tenths, to_tenths
from burncard.engine.moves import Bet, Move
from burncard.engine.rules import GameKind, Rules
from burncard.locale import _
from burncard.notation.records import MAX_BANKROLL, read_deal
from burncard.profile.daily import day_of, in_time
from burncard.profile.keeper import Keeper
from burncard.profile.profile import COACH, LATE, REPLAYED, UNDO, PastGame, Profile, Seat, is_first_try, shuffle_of
from burncard.profile.statistics import EVERY_MOVE

G = TypeVar("G", bound=Game)


class OvertakenError(IllegalMoveError):
    """Another window has played on in this game, so the move was not made."""


class LiveSeat(ABC, Generic[G]):
    """What the two seats have in common."""

    kind: ClassVar[GameKind]

    def __init__(self, keeper: Keeper, today: Callable[[], date], new_deal: Callable[[], int]) -> None:
        self._keeper, self._today, self._new_deal = keeper, today, new_deal
        self._known: tuple[Record, G] | None = None  # the game, with the saved record that it last matched

    @property
    def saved(self) -> Seat:
        return self._keeper.profile.seat(self.kind)

    @property
    def game(self) -> G:
        """The live game. It is a new object after a new game, an undo, an import or another window's move in it."""
        record, known = self.saved.record, self._known
        if known is None or known[0] is not record:
            game = known[1] if known and known[1].record == record else cast(G, replay(record))
            known = self._known = record, game
        return known[1]

    def play(self, move: Move) -> list[Event]:
        """Raises IllegalMoveError if the rules refuse the move, and OvertakenError if another window moved first."""
        game = self.game
        profile = self._keeper.latest()
        if game is not self.game:
            raise OvertakenError(_("This game has moved on in another window."))
        events = list(game.apply(move))
        profile = profile.with_record(game.record)
        if profile.settings.last_table is not self.kind:
            profile = replace(profile, settings=replace(profile.settings, last_table=self.kind))
        profile = self._counted(profile, game)
        self._keeper.save(self._filed(profile) if game.finished else profile)
        return events

    @abstractmethod
    def _counted(self, profile: Profile, game: G) -> Profile:
        """The profile with the game's latest move in its statistics."""

    def _filed(self, profile: Profile) -> Profile:
        """The profile with the live game in its history."""
        past = replace(self.as_past_game(), marks=profile.seat(self.kind).marks)
        if past.daily and self.game.finished and not profile.has_finished(past.daily):
            profile = replace(profile, unstarred=(*profile.unstarred, past))
        return profile.with_past_game(past)

    @property
    def next_rules(self) -> Rules:
        return self.saved.next_rules

    def set_rules(self, rules: Rules) -> None:
        """They apply from the next shoe or game, or at once to an untouched one that is not a daily deal."""
        self._keeper.update(lambda profile: self.with_rules(profile, rules))

    def with_rules(self, profile: Profile, rules: Rules) -> Profile:
        seat = profile.seat(self.kind)
        profile = profile.with_seat(replace(seat, next_rules=rules))
        return profile if seat.is_touched or seat.daily else self._dealt(profile, seat.record.deal, rules)

    @abstractmethod
    def _dealt(self, profile: Profile, deal: int, rules: Rules) -> Profile:
        """The profile with this deal waiting at the table."""

    def note_coach_used(self) -> None:
        """Note that the coach helped with the live game, unless it is over."""
        self._keeper.update(lambda profile: profile if self.game.finished else profile.with_mark(self.kind, COACH))

    def as_past_game(self) -> PastGame:
        """The live game as the history would list it."""
        return PastGame.of(self.game, self._today(), self.saved.marks, self.saved.daily)

    def note(self, **facts: Any) -> None:
        """Save facts about the live game, unless another window has just moved on from it."""
        game = self.game
        profile = self._keeper.latest()
        if game is self.game:
            self._keeper.save(profile.with_seat(replace(self.saved, **facts)))


class CasinoSeat(LiveSeat[Casino]):
    kind = GameKind.CASINO

    @property
    def has_played(self) -> bool:
        return self.saved.is_touched or bool(self._keeper.profile.casino_statistics.rounds)

    @property
    def shoe_due(self) -> bool:
        game, others = self.game, self._keeper.profile.table.others
        changed = game.rules != self.next_rules or game.setup.others != others
        return not game.round and (game.finished or changed)

    def next_shoe(self) -> None:
        """Start a new shoe. It does nothing in mid-round."""
        self._keeper.update(lambda old: old if self.game.round else self.shuffled(old, self.game.bankroll))

    @property
    def broke(self) -> bool:
        return not self.game.round and self.game.bankroll < to_tenths(self.next_rules.min_bet)

    @property
    def refill_amount(self) -> Tenths:
        return self._keeper.profile.table.refill(self.next_rules)

    def refill(self) -> None:
        """Start a new shoe with fresh chips. It does nothing unless the player is broke."""
        profile = self._keeper.latest()
        if self.broke:
            counted = replace(profile.casino_statistics, refills=profile.casino_statistics.refills + 1)
            self._keeper.save(self.shuffled(replace(profile, casino_statistics=counted), self.refill_amount))

    def shuffled(self, profile: Profile, bankroll: Tenths) -> Profile:
        """The profile with a new shoe in place of the live one."""
        profile, rules = profile.with_grading_put_off(self.kind), profile.casino.next_rules
        if self.game.moves and not self.game.finished:
            profile = self._filed(profile)
        bankroll = min(bankroll, to_tenths(MAX_BANKROLL))
        record = Record(self.kind, rules, self._new_deal(), bankroll, others=profile.table.others)
        return profile.with_seat(Seat(record, rules, arranged=profile.casino.arranged))

    def _dealt(self, profile: Profile, deal: int, rules: Rules) -> Profile:
        return profile.with_record(replace(profile.casino.record, deal=deal, rules=rules, cards=()))

    def _counted(self, profile: Profile, game: Casino) -> Profile:
        if isinstance(move := game.moves[-1], Bet) and any(move):
            profile = profile.with_seat(replace(profile.casino, arranged=None))
            if move != profile.settings.last_bet:
                profile = replace(profile, settings=replace(profile.settings, last_bet=move))
        if game.round or not game.results[-1].hands:  # a round sat out is not one played
            return profile
        counted = profile.casino_statistics.after_casino_round(game.results[-1], game.bankroll)
        return replace(profile, casino_statistics=counted)


class SolitaireSeat(LiveSeat[Solitaire]):
    kind = GameKind.SOLITAIRE

    @property
    def day(self) -> date | None:
        """The day whose daily deal this is, if it is one."""
        return self.saved.daily

    @property
    def in_progress(self) -> bool:
        return self.saved.is_touched and not self.game.finished

    def is_playing(self, deal: int, rules: Rules) -> bool:
        """Whether that very game is in progress."""
        return self.game.setup.deal == deal and self.game.rules.plays_like(rules) and self.in_progress

    def start(self, deal: int | None = None, rules: Rules | None = None) -> None:
        """A game in progress counts as abandoned, unless it is the very one asked for: then it goes on."""
        number = self._new_deal() if deal is None else read_deal(deal)
        profile = self._keeper.latest()
        wanted = rules or self.next_rules
        if not self.is_playing(number, wanted):
            self._keeper.save(self._dealt(self._left(profile), number, wanted))

    def restart(self) -> None:
        """Begin the same deal again, under the same rules. A game in progress counts as abandoned."""
        profile = self._keeper.latest()
        seat = self.saved
        profile = self._dealt(self._left(profile, restarting=True), seat.record.deal, seat.record.rules)
        self._keeper.save(profile.with_seat(replace(profile.solitaire, daily=seat.daily)))

    @property
    def can_undo(self) -> bool:
        return bool(self.game.moves) and not self.game.finished

    def undo(self) -> None:
        """Take back the last move. It does nothing unless `can_undo`."""
        profile = self._keeper.latest()
        if self.can_undo:
            record = replace(profile.solitaire.record, moves=profile.solitaire.record.moves[:-1])
            self._keeper.save(profile.with_grading_put_off(self.kind).with_record(record).with_mark(self.kind, UNDO))

    def _dealt(self, profile: Profile, deal: int, rules: Rules) -> Profile:
        profile, today = profile.with_grading_put_off(self.kind), self._today()
        record, before, daily = Record(self.kind, rules, deal), profile.solitaire, day_of(deal, rules, today)
        marks = frozenset([LATE] if daily and daily < today else [])
        if before.record.deal == deal and not before.is_touched:
            marks |= before.marks - {REPLAYED, LATE}  # help with this deal is not forgotten by opening it again
        counted = 0
        if self._keeper.played.has_played(profile, record):
            marks |= {REPLAYED}
            counted = before.counted if shuffle_of(before.record) == shuffle_of(record) else EVERY_MOVE
        return profile.with_seat(Seat(record, before.next_rules, marks, daily, counted=counted))

    def _left(self, profile: Profile, restarting: bool = False) -> Profile:
        """Count a game in progress as abandoned. A restart's rounds are left out, since they will be dealt again."""
        if not self.in_progress:
            return profile
        results = [] if restarting else self.game.results
        counted = profile.solitaire_statistics.after_abandoning(results, is_first_try(self.saved.marks))
        profile = replace(profile, solitaire_statistics=counted)
        return self._filed(profile) if self.game.moves else profile

    def _counted(self, profile: Profile, game: Solitaire) -> Profile:
        if len(game.moves) == 1:
            profile = self._keeper.played.with_played(profile, game.setup)
        if self.day and LATE not in self.saved.marks:
            today, first_move = self._today(), not self.saved.is_touched
            begun = today if first_move else self.day
            if not in_time(self.day, begun, today):
                profile = profile.with_mark(self.kind, LATE)
            elif game.finished:
                profile = profile.with_daily_finished(self.day, begun, today)
        if not game.finished:
            return profile
        counted = profile.solitaire_statistics.after_solitaire(game.results, is_first_try(self.saved.marks))
        friends = profile.friends.with_finished(game.record, helped=self.as_past_game().helped)
        return replace(profile, solitaire_statistics=counted, friends=friends)
