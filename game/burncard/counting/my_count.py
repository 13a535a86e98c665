"""The indices that a player has taken on, their changes to them, and the judge that holds them to these."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from burncard.counting.indices import MOST_PLAYS, Call, Index, IndexSet
from burncard.counting.systems import SYSTEMS, CountingSystem
from burncard.engine.decision import Decision
from burncard.engine.legality import DOUBLE, SPLIT, STAND, SURRENDER
from burncard.engine.moves import Action
from burncard.engine.rules import Rules
from burncard.jobs import Job, cached_job, finish
from burncard.strategy.chart import chart_for
from burncard.strategy.judge import Judge, Standard

INDEX_RANGE = range(-99, 100)

_ILLUSTRIOUS = {
    ("hard", STAND): ((16, 10), (16, 9), (15, 10), (13, 2), (13, 3), (12, 2), (12, 3), (12, 4), (12, 5), (12, 6)),
    ("hard", DOUBLE): ((11, 1), (10, 10), (10, 1), (9, 2), (9, 7)),
    ("pair", SPLIT): ((10, 5), (10, 6)),
    ("hard", SURRENDER): ((14, 10), (15, 10), (15, 9), (15, 1)),
}
"""With insurance, the Illustrious 18 and Fab 4 of Don Schlesinger's Blackjack Attack: each a row and an up card."""


@dataclass(frozen=True, slots=True)
class IndexEdit:
    """A player's change to one index. As in a book, it holds for one system and one number of decks."""

    system: Annotated[str, tuple(SYSTEMS)]
    decks: int
    part: str
    row: int
    up: int
    question: Action
    index: Annotated[int, INDEX_RANGE] | None = None  # without one, as worked out
    used: bool | None = None  # without a choice, it is used if it is among the most valuable

    @staticmethod
    def of(index: Index, system: CountingSystem, decks: int) -> "IndexEdit":
        """An edit of this index that changes nothing."""
        return IndexEdit(system.key, decks, index.part, index.row, index.up, index.question)

    @property
    def blank(self) -> "IndexEdit":
        return replace(self, index=None, used=None)

    def applied_to(self, index: Index) -> Index:
        return index if self.index is None else index._replace(index=self.index)


@dataclass(frozen=True, slots=True)
class IndexChoices:
    number: Annotated[int, range(MOST_PLAYS + 1)] = 20  # of the most valuable plays; insurance comes as well
    edits: tuple[IndexEdit, ...] = ()
    illustrious: bool = False  # those plays, in place of the most valuable

    def usual(self, indices: IndexSet) -> tuple[Index, ...]:
        """The indices that are used unless an edit says otherwise."""
        if not self.illustrious:
            return indices.top(self.number).every
        listed = (
            each for each in indices.plays if (each.row, each.up) in _ILLUSTRIOUS.get((each.part, each.question), ())
        )
        return replace(indices, plays=tuple(listed)).every

    def edit_of(self, index: Index, system: CountingSystem, decks: int) -> IndexEdit:
        blank = IndexEdit.of(index, system, decks)
        return next((edit for edit in self.edits if edit.blank == blank), blank)

    def with_edit(self, edit: IndexEdit) -> "IndexChoices":
        """These choices with an edit in place of any other of its index. A blank edit undoes the change."""
        others = tuple(other for other in self.edits if other.blank != edit.blank)
        return replace(self, edits=others if edit == edit.blank else (*others, edit))

    def applied_to(self, indices: IndexSet, system: CountingSystem, decks: int) -> IndexSet:
        usual, edits, used = self.usual(indices), {edit.blank: edit for edit in self.edits}, []
        for index in indices.every:
            blank = IndexEdit.of(index, system, decks)
            edit = edits.get(blank, blank)
            if index in usual if edit.used is None else edit.used:
                used.append(edit.applied_to(index))
        insurance = next((index.index for index in used if index.question is Action.INSURE), None)
        return replace(indices, insurance=insurance, plays=tuple(used[insurance is not None :]))


@dataclass(frozen=True)
class MyCount(Judge):
    """Holds a player to the indices that they have taken on, and to the chart where they have none."""

    standard = Standard.COUNT
    system: CountingSystem = SYSTEMS["hi-lo"]
    choices: IndexChoices = field(default_factory=lambda: IndexChoices(MOST_PLAYS))

    def indices(self, rules: Rules) -> Job[IndexSet]:
        return _learnt_indices(rules, self.system, self.choices)

    def call(self, decision: Decision) -> Job[Call]:
        indices, chart = (yield from self.indices(decision.rules)), (yield from chart_for(decision.rules))
        count = self.system.count(decision.unseen, decision.rules.decks)
        true = self.system.true(decision.unseen, decision.rules.decks) or 0
        call = indices.call(chart, decision.cards, decision.up, decision.legal, count)
        return replace(call, rounded=count < true < 0)

    def by_rote(self, decision: Decision) -> Job[Action | None]:
        return (yield from self.call(decision)).move

    def insists(self, decision: Decision) -> bool:
        return finish(self.call(decision)).by is not None


@cached_job(limit=8)
def _learnt_indices(rules: Rules, system: CountingSystem, choices: IndexChoices) -> Job[IndexSet]:
    from burncard.counting.index_search import indices_for  # noqa: PLC0415 (only a counter waits for it to load)

    return choices.applied_to((yield from indices_for(rules, system)), system, rules.decks)
