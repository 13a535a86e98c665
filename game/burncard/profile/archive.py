"""The save as a whole: whether it is being written, the history of games, export and import, and replaced progress."""

import contextlib
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from burncard.engine.errors import BadInputError
from burncard.engine.game import Record, replay
from burncard.engine.rules import GameKind, Rules
from burncard.jobs import Job, finish
from burncard.locale import _
from burncard.notation.files import FileKind, refuse_other_files
from burncard.notation.records import read_record
from burncard.planning.journal import Entry, current
from burncard.profile.codec import decode, read_list, refuse_slips
from burncard.profile.keeper import Keeper, SaveNotice
from burncard.profile.migrations import migrated
from burncard.profile.pages import GAMES_A_PAGE, patiently
from burncard.profile.profile import IMPORTED, PastGame, Profile, Shelf
from burncard.profile.savefile import ProfileWriter, export_text, line_of, parse_imported, read_profile, verified
from burncard.profile.statistics import EVERY_OLD_GAME
from burncard.profile.storage import StorageError


@dataclass(frozen=True, slots=True)
class WholeSave:
    """A save that has been read and checked, and could take the place of the player's."""

    profile: Profile
    history: list[str] | None = None  # a line for each game, oldest first; None in a file that holds only the profile
    names_pages: bool = False  # such a file has a shelf, whose pages are not in it
    altered: bool = False  # its checksum fails
    key: str = ""  # where it is stored, if it is progress that was kept aside


class Archive:
    """Whatever reads pages is a Job, because a browser answers in a later frame. It may raise StorageError."""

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
        return self._keeper.profile.shelf.history * GAMES_A_PAGE + len(self.latest_games)

    @property
    def latest_games(self) -> tuple[PastGame, ...]:
        """Those that are not in a page yet, oldest first."""
        return self._keeper.profile.unfiled

    def games(self, start: int = 0, stop: int | None = None, holding: str = "") -> Job[list[PastGame]]:
        """A slice of the history, oldest first. A game in a page is skipped unless its JSON has the text `holding`."""
        shelf, latest, wanted = self._keeper.profile.shelf, self.latest_games, range(self.game_count)[start:stop]
        numbers = range(shelf.history)[wanted.start // GAMES_A_PAGE : -(-wanted.stop // GAMES_A_PAGE)]
        pages, games = self._keeper.history, []
        for done, number in enumerate(numbers):
            places = enumerate((yield from patiently(pages.read, shelf.series, number)), number * GAMES_A_PAGE)
            games += [pages.item_in(line) for place, line in places if place in wanted and holding in line]
            yield done / len(numbers)
        return games + [game for place, game in enumerate(latest, shelf.history * GAMES_A_PAGE) if place in wanted]

    def first_finish(self, deal: int, rules: Rules, daily: date | None = None) -> Job[PastGame | None]:
        """That solitaire deal as first finished under rules that play alike, and as that day's deal if one is given.

        Only games that can be read just now are found.
        """
        games, profile = list(self.latest_games), self._keeper.profile
        if self._keeper.played.has_played(profile, Record(GameKind.SOLITAIRE, rules, deal)):
            with contextlib.suppress(StorageError):
                games = yield from self.games(holding=f'"deal":{deal},')
        finishes = (past for past in games if past.is_numbered_deal and past.record.deal == deal and past.is_own_finish)
        alike = (past for past in finishes if past.record.rules.plays_like(rules))
        return next((past for past in alike if daily in (None, past.daily)), None)

    def old_games(self) -> Job[list[PastGame]]:
        """The games from before decisions were graded, newest first; none if they cannot be read just now."""
        with contextlib.suppress(StorageError):
            games = yield from self.games(0, 2 * EVERY_OLD_GAME, holding='"old":true')
            return [game for game in reversed(games) if game.old]
        return []

    def exporting(self) -> Job[str]:
        """Everything in one file. It raises rather than leave out games that cannot be read just now."""
        keeper, profile = self._keeper, self._keeper.latest()
        journal = tuple(current((yield from keeper.journal.items(profile))))
        evidence = yield from keeper.evidence.items(profile)
        history = yield from keeper.history.lines(profile)
        played = tuple(dict.fromkeys(map(int, (yield from keeper.played.lines(profile)))))
        return export_text(replace(profile, journal=journal, evidence=evidence, played=played, unfiled=()), history)

    def profile_text(self) -> str:
        """An export without the pages, for when they cannot be read."""
        return ProfileWriter().text(self._keeper.profile)

    def reading(self, content: bytes) -> Job[WholeSave | PastGame]:
        """What a file holds. It changes nothing, and raises BadInputError if the file is refused."""
        data, lines, intact = parse_imported(content)
        kind = refuse_other_files(data, FileKind.SAVE)
        if kind is None:
            raise BadInputError(_("it is neither a Burn Card save nor the record of a game"))
        if kind is not FileKind.SAVE:
            return PastGame.of(replay(read_record(data)), self._today())
        save = migrated(data)
        whole = WholeSave(read_profile(save, trusted=bool(intact)), altered=intact is False)
        if "history" in save:
            lines = lines or (yield from _replayed_lines(read_list(save["history"], "history")))
            return replace(whole, history=lines)
        refuse_slips(save, ["history"])
        return replace(whole, names_pages="shelf" in save)

    def has_games_of(self, save: WholeSave) -> bool:
        """Whether the save holds its whole history, or names pages that are stored here."""
        if not save.names_pages:
            return save.history is not None
        wanted = save.profile.shelf
        if save.key or wanted == Shelf(wanted.series):  # it was kept aside with its pages, or it has none
            return True
        return any(
            shelf.history >= wanted.history and shelf.journal >= wanted.journal and shelf.evidence >= wanted.evidence
            for shelf in (self._keeper.profile.shelf, *(copy.profile.shelf for copy in self.kept_aside()))
            if shelf.series == wanted.series
        )

    def importing(self, offered: WholeSave | PastGame) -> Job[None]:
        """A game joins the history. A save has its pages stored first, and then takes this one's place in one write."""
        keeper = self._keeper
        if isinstance(offered, PastGame):
            keeper.update(lambda old: self._with_imported_game(old, offered))
            return
        profile = offered.profile
        if offered.history is not None:
            profile = replace(profile, journal=tuple(map(Entry.keyed, profile.journal)), shelf=Shelf())
            try:
                for pages in keeper.lists:
                    earlier = offered.history if pages is keeper.history else []
                    profile = yield from pages.imported(profile, earlier, may_write=not keeper.locked)
            except GeneratorExit:  # the import was cancelled
                self._remove_pages(profile.shelf)
                raise
        elif not self.has_games_of(offered):
            profile = _with_lists_of(keeper.latest(), profile)
        keeper.replace_all(profile)

    def _with_imported_game(self, profile: Profile, game: PastGame) -> Profile:
        """Its review shows its cards, so its deal counts as played."""
        marked = replace(game, marks=frozenset({IMPORTED}))
        if game in profile.unfiled or marked in profile.unfiled:
            return profile
        profile, record = profile.with_past_game(marked), game.record
        return self._keeper.played.with_shown(profile, record) if game.is_numbered_deal and record.moves else profile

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
                save = finish(self.reading((text or "").encode("utf-8", "surrogateescape")))
                copies += [replace(save, key=key)] if isinstance(save, WholeSave) else []
        return copies

    def delete_copy(self, copy: WholeSave) -> None:
        """Delete progress that was kept aside, and its pages unless another save may name them. Raises StorageError."""
        keeper, shelf = self._keeper, copy.profile.shelf
        keeper.latest()
        keeper.copy_document(copy.key).remove()
        others = self.kept_aside()
        in_use = {keeper.profile.shelf.series, *(other.profile.shelf.series for other in others)}
        all_known = not keeper.problem and len(others) == len(keeper.copy_keys())
        if all_known and shelf.series not in in_use:
            self._remove_pages(shelf)

    def _remove_pages(self, shelf: Shelf) -> None:
        for pages in self._keeper.lists:
            pages.remove(shelf.series, range(pages.count(shelf)))


def record_text(record: Record) -> str:
    """One game as a file that `burncard replay`, `review` and `import` read."""
    return json.dumps(record.to_json(), indent=2) + "\n"


def _with_lists_of(mine: Profile, theirs: Profile) -> Profile:
    """Their profile came without its pages, so my history, journal and rehearsals stay."""
    unfiled = (*mine.unfiled, *(game for game in theirs.unfiled if game not in mine.unfiled))
    evidence = (*mine.evidence, *(each for each in theirs.evidence if each not in mine.evidence))
    return replace(theirs, unfiled=unfiled, journal=theirs.journal + mine.journal, evidence=evidence, shelf=mine.shelf)


def _replayed_lines(games: list[object]) -> Job[list[str]]:
    lines = []
    for place, game in enumerate(games):
        lines.append(line_of(verified(decode(PastGame, game, f"history[{place}]"), f"history[{place}]")))
        yield place / len(games)
    return lines
