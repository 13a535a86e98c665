"""The save as a whole: whether it is being written, the history of games, export and import, and replaced progress."""

import contextlib
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import TypeVar

from burncard.engine.errors import BadInputError
from burncard.engine.game import Record, replay
from burncard.engine.rules import RULES, GameKind, Rules
from burncard.jobs import Job
from burncard.locale import _
from burncard.notation.files import MAX_FILE_BYTES, MAX_SAVE_BYTES, FileKind, parse_json, refuse_other_files
from burncard.notation.records import read_record
from burncard.notation.values import nearest, shown
from burncard.profile.codec import decode
from burncard.profile.evidence import KeptEvidence
from burncard.profile.journal import KeptJournal
from burncard.profile.keeper import Keeper, SaveNotice
from burncard.profile.pages import DEALS_A_PAGE, ENTRIES_A_PAGE, GAMES_A_PAGE, REHEARSALS_A_PAGE, Shelf
from burncard.profile.profile import REPLAYED, PastGame, Profile, shuffle_of
from burncard.profile.savefile import (
    FORMAT_KEY,
    ProfileWriter,
    game_in,
    line_of,
    migrated,
    page_text,
    read_profile,
    split_page,
    text_of,
    verified,
)
from burncard.profile.statistics import EVERY_OLD_GAME
from burncard.profile.storage import Cause, StorageError, checksum_holds

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class WholeSave:
    """A save that has been read and checked, and could take the place of the player's."""

    profile: Profile
    history: list[str] | None = None  # a line for each game, oldest first; None in a file that holds only the profile
    shelf: Shelf | None = None  # the pages that such a file names, which are not in it
    altered: bool = False  # its checksum fails
    key: str = ""  # where it is stored, if it is progress that was kept aside


class Archive:
    """Whatever reads pages is a Job, because a browser answers in a later frame. It may raise StorageError.

    The command line and scripts use the plain methods beside them, which do the whole job at once.
    """

    def __init__(self, keeper: Keeper, today: Callable[[], date]) -> None:
        self._keeper, self._today = keeper, today

    def take_notices(self) -> list[SaveNotice]:
        """Things to tell the player, each once."""
        notices, self._keeper.notices = self._keeper.notices, []
        return notices

    @property
    def not_saving(self) -> StorageError | None:
        """Why progress is not being saved, or None while it is."""
        return self._keeper.problem

    @property
    def is_new(self) -> bool:
        """There was no save, and nothing has been changed yet."""
        return self._keeper.is_new

    def refresh(self) -> bool:
        """True if another window's save has been loaded since the last call."""
        return self._keeper.refresh()

    @property
    def game_count(self) -> int:
        return self._keeper.shelf.history * GAMES_A_PAGE + len(self._keeper.profile.unfiled)

    @property
    def latest_games(self) -> tuple[PastGame, ...]:
        """Those that are not in a page yet, oldest first."""
        return self._keeper.profile.unfiled

    def games(self, start: int = 0, stop: int | None = None, holding: str = "") -> Job[list[PastGame]]:
        """A slice of the history, oldest first. A game in a page is skipped unless its JSON has the text `holding`."""
        shelf, latest, wanted = self._keeper.shelf, self.latest_games, range(self.game_count)[start:stop]
        numbers = range(shelf.history)[wanted.start // GAMES_A_PAGE : -(-wanted.stop // GAMES_A_PAGE)]
        pages = yield from self._keeper.history_pages.read_all(shelf.series, numbers)
        games = []
        for number, lines in zip(numbers, pages, strict=True):
            places = enumerate(lines, number * GAMES_A_PAGE)
            games += [game_in(line) for place, line in places if place in wanted and holding in line]
            yield 1
        return games + [game for place, game in enumerate(latest, shelf.history * GAMES_A_PAGE) if place in wanted]

    def history(self) -> list[PastGame]:
        """Every game, newest first."""
        return _at_once(self.games())[::-1]

    def solitaires_of(self, deal: int) -> Job[list[PastGame]]:
        """The solitaire games with this deal number that can be read just now, oldest first."""
        games, profile = list(self.latest_games), self._keeper.profile
        setups = (replace(profile.solitaire.next_rules, decks=decks) for decks in RULES["decks"].values)
        if any(profile.has_played(Record(GameKind.SOLITAIRE, rules, deal)) for rules in setups):
            with contextlib.suppress(StorageError):
                games = yield from self.games(holding=f'"deal":{deal},')
        return [game for game in games if game.record.game is GameKind.SOLITAIRE and game.record.deal == deal]

    def first_finish(self, deal: int, rules: Rules) -> Job[PastGame | None]:
        """That deal as it was first played to its end under rules that play alike, if the history holds it."""
        games = yield from self.solitaires_of(deal)
        same = (past for past in games if past.record.rules.plays_like(rules) and not past.record.cards)
        return next((past for past in same if not past.abandoned), None)

    def old_games(self) -> Job[list[PastGame]]:
        """The games from before decisions were graded, newest first; none if they cannot be read just now."""
        with contextlib.suppress(StorageError):
            games = yield from self.games(0, 2 * EVERY_OLD_GAME, holding='"old":true')
            return [game for game in reversed(games) if game.old]
        return []

    def exporting(self) -> Job[str]:
        """Everything in one file. It raises rather than leave out games that cannot be read just now."""
        profile, shelf = self._keeper.latest(), self._keeper.shelf
        profile = replace(profile, journal=tuple((yield from KeptJournal(self._keeper).entries())))
        profile = replace(profile, evidence=(yield from KeptEvidence(self._keeper).rehearsals()))
        games = yield from self._keeper.history_pages.read_all(shelf.series, range(shelf.history))
        deals = yield from self._keeper.played_pages.read_all(shelf.series, range(shelf.played))
        played = tuple(dict.fromkeys([*(int(line) for page in deals for line in page), *profile.played]))
        lines = [*(line for page in games for line in page), *map(line_of, profile.unfiled)]
        return page_text("history", lines, ProfileWriter().opening(replace(profile, played=played, unfiled=())))

    def export_text(self) -> str:
        return _at_once(self.exporting())

    def profile_text(self) -> str:
        """An export without the pages, for when they cannot be read."""
        return ProfileWriter().text(self._keeper.profile, shelf=self._keeper.shelf)

    def reading(self, content: bytes) -> Job[WholeSave | PastGame]:
        """What a file holds. It changes nothing, and raises BadInputError if the file is refused."""
        text = text_of(content)
        limit = MAX_SAVE_BYTES if FORMAT_KEY in text[:1000].lower() else MAX_FILE_BYTES
        parts = split_page(text)
        intact = bool(parts) or checksum_holds(text)
        data = parse_json(parts[0] if parts else content, limit)
        kind = refuse_other_files(data, FileKind.SAVE)
        if kind is None:
            raise BadInputError(_("it is neither a Burn Card save nor the record of a game"))
        if kind is not FileKind.SAVE:
            return PastGame.of(replay(read_record(data)), self._today())
        save = migrated(data)
        whole = WholeSave(read_profile(save, trusted=bool(intact)), altered=intact is False)
        if "history" in save:
            return replace(whole, history=parts[1] if parts else (yield from _replayed_lines(save["history"])))
        if slip := nearest("history", list(save), cutoff=0.75):
            raise BadInputError(
                _('unknown key {key}: did you mean "{meant}"?').format(key=shown(slip), meant="history")
            )
        return replace(whole, shelf=decode(Shelf, save["shelf"], "shelf") if "shelf" in save else None)

    def preview_import(self, content: bytes) -> WholeSave | PastGame:
        return _at_once(self.reading(content))

    def has_games_of(self, save: WholeSave) -> bool:
        """Whether the save holds its whole history, or names pages that are stored here."""
        wanted = save.shelf
        if wanted is None:
            return save.history is not None
        if save.key or not (wanted.history or wanted.played or wanted.journal or wanted.evidence):
            return True
        shelves = [self._keeper.shelf, *(copy.shelf for copy in self.kept_aside() if copy.shelf)]
        alike = (shelf for shelf in shelves if shelf.series == wanted.series)
        return any(
            shelf.history >= wanted.history and shelf.journal >= wanted.journal and shelf.evidence >= wanted.evidence
            for shelf in alike
        )

    def importing(self, offered: WholeSave | PastGame) -> Job[None]:
        """A game joins the history. A save has its pages stored first, and then takes this one's place in one write."""
        if isinstance(offered, PastGame):
            self._keeper.update(lambda old: old if offered in old.unfiled else _with_imported_game(old, offered))
        elif offered.history is not None:
            self._keeper.replace_all(*(yield from self._paged(offered.profile, offered.history)))
        elif offered.shelf and self.has_games_of(offered):
            self._keeper.replace_all(offered.profile, offered.shelf)
        else:  # the history, the journal and the rehearsals here stay
            mine, theirs = self._keeper.latest().unfiled, offered.profile
            unfiled = (*mine, *(game for game in theirs.unfiled if game not in mine))
            journal = (*theirs.journal, *self._keeper.profile.journal)
            rehearsed = self._keeper.profile.evidence
            evidence = (*rehearsed, *(each for each in theirs.evidence if each not in rehearsed))
            merged = replace(theirs, unfiled=unfiled, journal=journal, evidence=evidence)
            self._keeper.replace_all(merged, self._keeper.shelf)

    def apply_import(self, offered: WholeSave | PastGame) -> None:
        _at_once(self.importing(offered))

    def kept_aside(self) -> list[WholeSave]:
        """Progress that an import or another window replaced, newest first. Importing one brings it back."""
        texts: list[tuple[str, str | None]] = [("", text) for text in self._keeper.unsaved_copies[::-1]]
        with contextlib.suppress(StorageError):
            for key in self._keeper.copy_keys():
                with contextlib.suppress(StorageError):
                    (copy := self._keeper.copy_document(key)).load()
                    texts.append((key, copy.good))
        copies = []
        for key, text in texts:
            with contextlib.suppress(BadInputError):
                save = self.preview_import((text or "").encode("utf-8", "surrogateescape"))
                copies += [replace(save, key=key)] if isinstance(save, WholeSave) else []
        return copies

    def delete_copy(self, copy: WholeSave) -> None:
        """Delete progress that was kept aside, and its pages unless another save may name them. Raises StorageError."""
        keeper, shelf = self._keeper, copy.shelf
        keeper.latest()
        keeper.copy_document(copy.key).remove()
        others = self.kept_aside()
        in_use = {keeper.shelf.series, *(other.shelf.series for other in others if other.shelf)}
        all_known = not keeper.problem and len(others) == len(keeper.copy_keys())
        if shelf and all_known and shelf.series not in in_use:
            keeper.history_pages.remove(shelf.series, range(shelf.history))
            keeper.played_pages.remove(shelf.series, range(shelf.played))
            keeper.journal_pages.remove(shelf.series, range(shelf.journal))
            keeper.evidence_pages.remove(shelf.series, range(shelf.evidence))

    def _paged(self, profile: Profile, history: list[str]) -> Job[tuple[Profile, Shelf]]:
        """Store a new series of pages. Whatever finds no room there stays in the profile."""
        lines, series = [*history, *map(line_of, profile.unfiled)], Shelf().series
        history_pages = played_pages = journal_pages = evidence_pages = 0
        journal = tuple(entry.keyed() for entry in profile.journal)
        if not self._keeper.locked:
            history_pages = yield from self._keeper.history_pages.fill(series, lines)
            played_pages = yield from self._keeper.played_pages.fill(series, list(map(str, profile.played)))
            journal_pages = yield from self._keeper.journal_pages.fill(series, list(map(line_of, journal)))
            rehearsals = []
            for each in profile.evidence:
                rehearsals.append(line_of(each))
                yield 1
            evidence_pages = yield from self._keeper.evidence_pages.fill(series, rehearsals)
        unfiled = []
        for line in lines[history_pages * GAMES_A_PAGE :]:
            unfiled.append(game_in(line))
            yield 1
        profile = replace(profile, unfiled=tuple(unfiled), played=profile.played[played_pages * DEALS_A_PAGE :])
        profile = replace(profile, journal=journal[journal_pages * ENTRIES_A_PAGE :])
        profile = replace(profile, evidence=profile.evidence[evidence_pages * REHEARSALS_A_PAGE :])
        return profile, Shelf(series, history_pages, played_pages, journal_pages, evidence_pages)


def record_text(record: Record) -> str:
    """One game as a file that `burncard replay`, `review` and `import` read."""
    return json.dumps(record.to_json(), indent=2) + "\n"


def _with_imported_game(profile: Profile, game: PastGame) -> Profile:
    """Its review shows its cards, so its deal counts as played."""
    profile = profile.with_past_game(game)
    if game.record.game is GameKind.CASINO or not game.record.moves or game.record.cards:
        return profile
    live = profile.solitaire.record
    if shuffle_of(live) == shuffle_of(game.record) and not replay(live).finished:
        profile = profile.with_mark(GameKind.SOLITAIRE, REPLAYED)
    return profile.with_played(game.record)


def _replayed_lines(games: object) -> Job[list[str]]:
    if not isinstance(games, list):
        raise BadInputError(_("{where} must be a list").format(where="history"))
    lines = []
    for place, game in enumerate(games):
        lines.append(line_of(verified(decode(PastGame, game, f"history[{place}]"), f"history[{place}]")))
        yield place / len(games)
    return lines


def _at_once(job: Job[T]) -> T:
    """Unlike `finish`, this raises where storage is busy: a browser cannot answer until Python lets it run."""
    try:
        while next(job) is not None:
            pass
    except StopIteration as end:
        result: T = end.value
        return result
    raise StorageError(Cause.BUSY)
