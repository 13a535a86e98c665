"""The player: the two live games and their settings. Other features are small objects over `Player.saved`."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from burncard.engine.cards import new_deal_number
from burncard.engine.casino import Casino
from burncard.engine.decision import Decision
from burncard.engine.errors import BadInputError, IllegalMoveError
from burncard.engine.events import Event
from burncard.engine.game import Game
from burncard.engine.money import Tenths, to_tenths
from burncard.engine.moves import Move
from burncard.engine.record import Record
from burncard.engine.replay import replay
from burncard.engine.rules import GameKind, Rules
from burncard.engine.solitaire import Solitaire
from burncard.notation.records import read_deal
from burncard.presentation.saves import MOVED_ON
from burncard.profile import changes
from burncard.profile.codec import decode, encode
from burncard.profile.daily import DAILY_RULES, daily_deal
from burncard.profile.keeper import Keeper
from burncard.profile.profile import COACH, PastGame, Profile
from burncard.profile.settings import Settings
from burncard.profile.statistics import Statistics
from burncard.profile.storage import Storage
from burncard.profile.transfer import Import, export_text, read_import
from burncard.training.drills.progress import DrillProgress

CASINO, SOLITAIRE = GameKind.CASINO, GameKind.SOLITAIRE


class Player:
    """Every change is made on top of whatever another window has saved, and is saved at once.

    Trouble with storage never raises: it becomes a notice, and play goes on.
    """

    def __init__(
        self, storage: Storage, today: Callable[[], date] = date.today, new_deal: Callable[[], int] = new_deal_number
    ) -> None:
        self.saved = Keeper(storage, Profile.fresh(new_deal(), new_deal()))
        self.today = today
        self._new_deal = new_deal
        self._games: dict[GameKind, tuple[Record, Game]] = {}  # each with the saved record that it last matched

    def take_notices(self) -> list[str]:
        """Things to tell the player, each once."""
        notices, self.saved.vault.notices = self.saved.vault.notices, []
        return notices

    @property
    def not_saving(self) -> str | None:
        """Why progress is not being saved, or None while it is."""
        return self.saved.vault.problem

    @property
    def is_new(self) -> bool:
        """There was no save, and nothing has been changed yet."""
        return self.saved.vault.is_blank(self.saved.profile)

    def refresh(self) -> bool:
        """True if another window's save has been loaded since the last call."""
        return self.saved.refresh()

    @property
    def settings(self) -> Settings:
        return self.saved.profile.settings

    def change(self, **settings_changes: object) -> None:
        changed = {name: encode(value) for name, value in settings_changes.items()}
        if unknown := changed.keys() - Settings.__dataclass_fields__.keys():
            raise TypeError(f"no such setting: {unknown.pop()}")
        # Read back, so that nothing unreadable is ever saved.
        self.saved.update(lambda old: replace(old, settings=decode(Settings, encode(old.settings) | changed)))

    def game(self, kind: GameKind) -> Game:
        """The live game: a new object after a new game, an undo, an import or another window's move in it."""
        record, known = self.saved.profile.seat(kind).record, self._games.get(kind)
        if known is None or known[0] is not record:
            known = self._games[kind] = record, known[1] if known and known[1].record == record else replay(record)
        return known[1]

    @property
    def casino(self) -> Casino:
        game = self.game(CASINO)
        assert isinstance(game, Casino)
        return game

    @property
    def solitaire(self) -> Solitaire:
        game = self.game(SOLITAIRE)
        assert isinstance(game, Solitaire)
        return game

    def play(self, kind: GameKind, move: Move) -> list[Event]:
        """Raises IllegalMoveError if the rules refuse the move, or if another window has just played on."""
        game, events = self.game(kind), list[Event]()

        def played(profile: Profile) -> Profile:
            if game is not self.game(kind):
                raise IllegalMoveError(MOVED_ON)
            events.extend(game.apply(move))
            return changes.after_move(profile, game, self.today())

        self.saved.update(played)
        return events

    def next_rules(self, kind: GameKind) -> Rules:
        return self.saved.profile.seat(kind).next_rules

    def set_rules(self, kind: GameKind, rules: Rules) -> None:
        """They apply from the next shoe or game, or at once to an untouched one that is not a daily deal."""
        self.saved.update(lambda profile: changes.with_next_rules(profile, kind, rules, self.today()))

    @property
    def shoe_due(self) -> bool:
        casino, others = self.casino, self.saved.profile.table.others
        changed = casino.rules != self.next_rules(CASINO) or casino.setup.others != others
        return not casino.round and (casino.finished or changed)

    def next_shoe(self) -> None:
        """Does nothing in mid-round."""
        self.saved.update(lambda old: old if self.casino.round else self._shuffled(old, self.casino.bankroll))

    @property
    def broke(self) -> bool:
        return not self.casino.round and self.casino.bankroll < to_tenths(self.next_rules(CASINO).min_bet)

    def refill(self) -> None:
        """Starts a new shoe. Does nothing unless the player is broke."""

        def refilled(profile: Profile) -> Profile:
            if not self.broke:
                return profile
            counted = replace(profile.casino_statistics, refills=profile.casino_statistics.refills + 1)
            bankroll = profile.table.refill(profile.casino.next_rules)
            return self._shuffled(profile.with_statistics(CASINO, counted), bankroll)

        self.saved.update(refilled)

    def new_solitaire(self, deal: int | None = None, rules: Rules | None = None) -> None:
        """A game in progress counts as abandoned, unless it is the very one asked for: then it goes on."""
        number = self._new_deal() if deal is None else read_deal(deal)

        def started(profile: Profile) -> Profile:
            live, wanted = self.solitaire.setup, rules or self.next_rules(SOLITAIRE)
            same_game = number == live.deal and live.rules.plays_like(wanted)
            if same_game and self.solitaire_in_progress:
                return profile
            profile = changes.after_leaving_solitaire(profile, self.solitaire, self.today(), restarting=False)
            return changes.with_new_solitaire(profile, number, wanted, self.today())

        self.saved.update(started)

    def start_daily(self) -> None:
        """If today's is the live game already, finished or not, it stays as it is."""
        if self.saved.latest().solitaire.daily != self.today():
            self.new_solitaire(daily_deal(self.today()), DAILY_RULES)

    @property
    def solitaire_in_progress(self) -> bool:
        return changes.is_touched(self.saved.profile.solitaire) and not self.solitaire.finished

    @property
    def can_undo(self) -> bool:
        return bool(self.solitaire.moves) and not self.solitaire.finished

    def undo(self) -> None:
        """Take back the solitaire's last move. Does nothing unless `can_undo`."""
        self.saved.update(lambda profile: changes.after_undo(profile) if self.can_undo else profile)

    def restart(self) -> None:
        """Begin the same deal again, under the same rules. A game in progress counts as abandoned."""
        self.saved.update(lambda profile: changes.after_restart(profile, self.solitaire, self.today()))

    def note_coach_used(self, kind: GameKind) -> None:
        """Marks the live game, unless it is over."""
        self.saved.update(lambda profile: profile if self.game(kind).finished else profile.with_mark(kind, COACH))

    @property
    def solitaire_marks(self) -> frozenset[str]:
        return self.saved.profile.solitaire.marks

    @property
    def solitaire_daily(self) -> date | None:
        return self.saved.profile.solitaire.daily

    @property
    def streak_at_stake(self) -> bool:
        """The live game is an unfinished daily deal that still counts."""
        return bool(self.solitaire_daily) and not self.solitaire_marks and not self.solitaire.finished

    @property
    def daily_streak(self) -> int:
        return self.saved.profile.daily.streak_on(self.today())

    @property
    def best_daily_streak(self) -> int:
        return self.saved.profile.daily.best_streak

    @property
    def daily_score(self) -> Tenths | None:
        """Today's first finish, in tenths."""
        return self.saved.profile.daily.score if self.saved.profile.daily.finished == self.today() else None

    def statistics(self, kind: GameKind) -> Statistics:
        return self.saved.profile.statistics(kind)

    def reset_statistics(self, kind: GameKind) -> None:
        """The bankroll, the history and the daily streak stay."""
        self.saved.update(lambda profile: changes.with_statistics_reset(profile, kind))

    def history(self) -> list[PastGame]:
        """Newest first."""
        return self.saved.history()[::-1]

    @property
    def drills(self) -> DrillProgress:
        return self.saved.profile.drills

    def save_drills(self, progress: DrillProgress) -> None:
        self.saved.update(lambda profile: replace(profile, drills=progress))

    def note_mistake(self, decision: Decision) -> None:
        """The flash cards will bring this hand back."""
        self.saved.update(lambda profile: replace(profile, drills=profile.drills.with_real_mistake(decision)))

    def export_text(self) -> str:
        """Raises BackupError if it would not be whole."""
        profile = self.saved.latest()
        return export_text(profile, self.saved.vault.whole_history(profile))

    def preview_import(self, content: bytes) -> Import:
        """Changes nothing. Raises BadInputError if the file is refused."""
        return read_import(content, self.today())

    def apply_import(self, offered: Import) -> None:
        """Raises BackupError, and changes nothing, if what it would replace cannot be kept aside whole."""

        def imported(profile: Profile) -> Profile:
            if isinstance(offered.content, PastGame):
                return changes.with_imported_game(profile, offered.content)
            if self.saved.vault.replacing(profile, offered.content).kept:
                self.saved.vault.keep_aside(profile)
            return offered.content

        self.saved.update(imported)

    def kept_aside(self) -> list[Import]:
        """Progress that an import or another window replaced, newest first; `apply_import` brings one back.

        Every game in it is replayed, so do not call this for each frame.
        """
        copies = []
        for text in self.saved.vault.kept_aside():
            with contextlib.suppress(BadInputError):
                copies.append(read_import(text, self.today()))
        return copies

    def _shuffled(self, profile: Profile, bankroll: Tenths) -> Profile:
        return changes.with_new_shoe(profile, self.casino, self._new_deal(), bankroll, self.today())
