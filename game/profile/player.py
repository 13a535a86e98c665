"""The player: the two live games and all that is saved. The screens change nothing saved except through this."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from game.coach.drills.progress import DrillProgress
from game.engine.cards import new_deal_number
from game.engine.casino import Casino
from game.engine.decision import Decision
from game.engine.errors import BadInputError, IllegalMoveError
from game.engine.events import Event
from game.engine.game import Game
from game.engine.money import TENTHS
from game.engine.moves import Move
from game.engine.reading import read_deal
from game.engine.record import STARTING_BANKROLL
from game.engine.replay import replay
from game.engine.rules import GameKind, Rules
from game.engine.solitaire import Solitaire
from game.profile import changes
from game.profile.codec import decode, encode
from game.profile.daily import DAILY_RULES, daily_deal
from game.profile.profile import COACH, UNDO, PastGame, Profile
from game.profile.settings import Settings
from game.profile.statistics import Statistics
from game.profile.storage import Storage
from game.profile.transfer import Import, export_text, read_import
from game.profile.vault import Vault

CASINO, SOLITAIRE = GameKind.CASINO, GameKind.SOLITAIRE


class Player:
    """Every change is made on top of whatever another window has saved, and is saved at once.

    Trouble with storage never raises: it becomes a notice, and play goes on.
    """

    def __init__(
        self, storage: Storage, today: Callable[[], date] = date.today, new_deal: Callable[[], int] = new_deal_number
    ) -> None:
        self._vault = Vault(storage)
        self.today = today
        self._new_deal = new_deal
        self._games: dict[GameKind, Game] = {}
        self._reloaded = False
        fresh = Profile.fresh(new_deal(), new_deal())
        self._use(self._vault.newer_than(fresh) or fresh)

    def take_notices(self) -> list[str]:
        """Things to tell the player, each once."""
        notices, self._vault.notices = self._vault.notices, []
        return notices

    @property
    def not_saving(self) -> str | None:
        """Why progress is not being saved, or None while it is."""
        return self._vault.problem

    @property
    def is_new(self) -> bool:
        """There was no save, and nothing has been changed yet."""
        return self._vault.is_blank(self._profile)

    def refresh(self) -> bool:
        """True if another window's save has been loaded since the last call, so the screen is out of date."""
        self._catch_up()
        reloaded, self._reloaded = self._reloaded, False
        return reloaded

    @property
    def settings(self) -> Settings:
        return self._profile.settings

    def change(self, **settings_changes: object) -> None:
        profile = self._catch_up()
        changed = encode(profile.settings) | {name: encode(value) for name, value in settings_changes.items()}
        if unknown := changed.keys() - Settings.__dataclass_fields__.keys():
            raise TypeError(f"no such setting: {unknown.pop()}")
        self._commit(replace(profile, settings=decode(Settings, changed)))  # so nothing unreadable is ever saved

    def game(self, kind: GameKind) -> Game:
        """The live game: a new object after a new game, an undo, an import or another window's move in it."""
        return self._games[kind]

    @property
    def casino(self) -> Casino:
        game = self._games[CASINO]
        assert isinstance(game, Casino)
        return game

    @property
    def solitaire(self) -> Solitaire:
        game = self._games[SOLITAIRE]
        assert isinstance(game, Solitaire)
        return game

    def play(self, kind: GameKind, move: Move) -> list[Event]:
        """Raises IllegalMoveError if the rules refuse the move, or if another window has just played on."""
        game = self._games[kind]
        profile = self._catch_up()
        if game is not self._games[kind]:
            raise IllegalMoveError("This game has moved on in another window.")
        events = game.apply(move)
        self._commit(changes.after_move(profile, game, self.today()))
        return events

    def next_rules(self, kind: GameKind) -> Rules:
        return self._profile.seat(kind).next_rules

    def set_rules(self, kind: GameKind, rules: Rules) -> None:
        """They apply from the next shoe or game, or at once to an untouched one that is not a daily deal."""
        profile = self._catch_up()
        seat = profile.seat(kind)
        profile = profile.with_seat(replace(seat, next_rules=rules))
        if not changes.is_touched(seat) and not seat.daily:
            if kind is CASINO:
                profile = profile.with_record(replace(seat.record, rules=rules, cards=()))
            else:
                profile = changes.with_new_solitaire(profile, seat.record.deal, rules, self.today())
        self._commit(profile)

    @property
    def shoe_due(self) -> bool:
        return not self.casino.round and (self.casino.finished or self.casino.rules != self.next_rules(CASINO))

    def next_shoe(self) -> None:
        """Does nothing in mid-round."""
        profile = self._catch_up()
        if not self.casino.round:
            self._shuffle(profile, self.casino.bankroll)

    @property
    def broke(self) -> bool:
        return not self.casino.round and self.casino.bankroll < TENTHS

    def refill(self) -> None:
        """Starts a new shoe. Does nothing unless the player is broke."""
        profile = self._catch_up()
        if self.broke:
            counted = replace(profile.casino_statistics, refills=profile.casino_statistics.refills + 1)
            self._shuffle(profile.with_statistics(CASINO, counted), STARTING_BANKROLL)

    def new_solitaire(self, deal: int | None = None, rules: Rules | None = None) -> None:
        """A game in progress counts as abandoned, unless it is the very one asked for: then it goes on."""
        profile = self._catch_up()
        deal, rules = self._new_deal() if deal is None else read_deal(deal), rules or self.next_rules(SOLITAIRE)
        live = self.solitaire.setup
        same_game = deal == live.deal and live.rules == replace(rules, penetration=live.rules.penetration)
        if same_game and self.solitaire_in_progress:
            return
        profile = changes.after_leaving_solitaire(profile, self.solitaire, self.today(), restarting=False)
        self._commit(changes.with_new_solitaire(profile, deal, rules, self.today()))

    def start_daily(self) -> None:
        """If today's is the live game already, finished or not, it stays as it is."""
        if self._catch_up().solitaire.daily != self.today():
            self.new_solitaire(daily_deal(self.today()), DAILY_RULES)

    @property
    def solitaire_in_progress(self) -> bool:
        return changes.is_touched(self._profile.solitaire) and not self.solitaire.finished

    @property
    def can_undo(self) -> bool:
        return bool(self.solitaire.moves) and not self.solitaire.finished

    def undo(self) -> None:
        """Take back the solitaire's last move. Does nothing unless `can_undo`."""
        profile = self._catch_up()
        if self.can_undo:
            record = profile.solitaire.record
            self._commit(profile.with_record(replace(record, moves=record.moves[:-1])).with_mark(SOLITAIRE, UNDO))

    def restart(self) -> None:
        """Begin the same deal again, under the same rules. A game in progress counts as abandoned."""
        profile = self._catch_up()
        seat = profile.solitaire
        profile = changes.after_leaving_solitaire(profile, self.solitaire, self.today(), restarting=True)
        profile = changes.with_new_solitaire(profile, seat.record.deal, seat.record.rules, self.today())
        self._commit(profile.with_seat(replace(profile.solitaire, daily=seat.daily)))

    def note_coach_used(self, kind: GameKind) -> None:
        """Marks the live game, unless it is over."""
        profile = self._catch_up()
        if not self._games[kind].finished:
            self._commit(profile.with_mark(kind, COACH))

    @property
    def solitaire_marks(self) -> frozenset[str]:
        return self._profile.solitaire.marks

    @property
    def solitaire_daily(self) -> date | None:
        return self._profile.solitaire.daily

    @property
    def streak_at_stake(self) -> bool:
        """The live game is an unfinished daily deal that still counts."""
        return bool(self.solitaire_daily) and not self.solitaire_marks and not self.solitaire.finished

    @property
    def daily_streak(self) -> int:
        return self._profile.daily.streak_on(self.today())

    @property
    def best_daily_streak(self) -> int:
        return self._profile.daily.best_streak

    @property
    def daily_score(self) -> int | None:
        """Today's first finish, in tenths."""
        return self._profile.daily.score if self._profile.daily.finished == self.today() else None

    def statistics(self, kind: GameKind) -> Statistics:
        return self._profile.statistics(kind)

    def reset_statistics(self, kind: GameKind) -> None:
        """The bankroll, the history and the daily streak stay."""
        self._commit(self._catch_up().with_statistics(kind, Statistics()))

    def history(self) -> list[PastGame]:
        """Newest first."""
        return self._vault.history(self._profile)[::-1]

    @property
    def drills(self) -> DrillProgress:
        return self._profile.drills

    def save_drills(self, progress: DrillProgress) -> None:
        self._commit(replace(self._catch_up(), drills=progress))

    def note_mistake(self, decision: Decision) -> None:
        """The flash cards will bring this hand back."""
        self.save_drills(self._catch_up().drills.with_real_mistake(decision))

    def export_text(self) -> str:
        profile = self._catch_up()
        return export_text(profile, self._vault.history(profile))

    def preview_import(self, content: bytes) -> Import:
        """Changes nothing. Raises BadInputError if the file is refused."""
        return read_import(content, self.today())

    def apply_import(self, offered: Import) -> None:
        profile = self._catch_up()
        if isinstance(offered.content, PastGame):
            self._commit(changes.with_imported_game(profile, offered.content))
        else:
            self._vault.keep_aside(profile)
            self._commit(offered.content)

    def kept_aside(self) -> list[Import]:
        """Progress that an import or another window replaced, newest first; `apply_import` brings one back.

        Every game in it is replayed, so do not call this for each frame.
        """
        copies = []
        for text in self._vault.kept_aside():
            with contextlib.suppress(BadInputError):
                copies.append(read_import(text, self.today()))
        return copies

    def _shuffle(self, profile: Profile, bankroll: int) -> None:
        self._commit(changes.with_new_shoe(profile, self.casino, self._new_deal(), bankroll, self.today()))

    def _catch_up(self) -> Profile:
        if theirs := self._vault.newer_than(self._profile):
            self._use(theirs)
            self._reloaded = True
        return self._profile

    def _commit(self, profile: Profile) -> None:
        if profile != self._profile:
            self._use(self._vault.save(profile))
            if self._vault.problem:
                self._catch_up()

    def _use(self, profile: Profile) -> None:
        self._profile = profile
        for kind in GameKind:
            record = profile.seat(kind).record
            if kind not in self._games or self._games[kind].record != record:
                self._games[kind] = replay(record)
