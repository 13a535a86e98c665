"""The evidence of every rehearsal. It is a list that only grows, so it is kept in pages."""

from dataclasses import replace

from burncard.jobs import Job
from burncard.profile.keeper import Keeper
from burncard.profile.pages import PagedItems
from burncard.training.evidence import Evidence


class KeptEvidence:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._filed = keeper, PagedItems(keeper.evidence_pages, Evidence)

    def rehearsals(self) -> Job[tuple[Evidence, ...]]:
        """Oldest first. It may raise StorageError."""
        shelf, latest = self._keeper.shelf, self._keeper.profile.evidence
        return (*(yield from self._filed.first(shelf.series, shelf.evidence)), *latest)

    def add(self, new: Evidence) -> None:
        self._keeper.update(lambda old: replace(old, evidence=(*old.evidence, new)))
