"""Turning a rehearsal into evidence: each bet and play is set against the flawless one, and priced at its average."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby

from burncard.counting.bets import MAX_COUNT
from burncard.engine.cards import DECK
from burncard.engine.money import TENTHS
from burncard.jobs import Job
from burncard.strategy.odds.prices import price
from burncard.training.evidence import PARTS, SKILLS, Evidence, PlaySums, RehearsedShoe, RoundsAtCount
from burncard.training.rehearsal import BETTING, Conditions, CountingSkill, ShoePosition
from burncard.training.report import RehearsalMark, RehearsalReport

MOST_LATE = 0.1  # of the answers. With more, the player has not kept the clock's pace
_NEARBY = (-0.4, -0.2, 0, 0.2, 0.4)  # points of the true count


@dataclass
class _Sums:
    """RoundsAtCount while it is being added up, in units."""

    rounds: int = 0
    planned: float = 0
    made: float = 0
    extra: float = 0
    lost: dict[str, float] = field(default_factory=lambda: dict.fromkeys(SKILLS, 0.0))

    def saved(self, count: int) -> RoundsAtCount:
        planned, made, extra, *lost = map(_in_parts, (self.planned, self.made, self.extra, *self.lost.values()))
        while lost and not lost[-1]:
            lost.pop()
        return RoundsAtCount(count, self.rounds, planned, made, extra, tuple(lost))


@dataclass
class _PlayTally:
    """PlaySums while it is being added up, in units."""

    met: float = 0
    lost: float = 0

    def saved(self) -> PlaySums:
        return PlaySums(_in_parts(self.met), _in_parts(self.lost))


def _in_parts(units: float) -> int:
    return round(PARTS * units)


def evidence_of(report: RehearsalReport, own_table: bool, seconds: int, speed: str, day: date) -> Job[Evidence]:
    conditions, shoes = report.conditions, []
    for _, marks in groupby(report.marks, lambda mark: mark.answer.at.shoe):
        shoes.append((yield from _shoe(conditions, list(marks), day)))
    kept_pace = sum(mark.answer.late for mark in report.marks) / len(report.marks) <= MOST_LATE
    method = replace(conditions.method, bets=conditions.plan.bets) if own_table else None
    played = tuple(shoe for shoe in shoes if shoe.rounds)
    return Evidence(conditions.rules, conditions.others, method, seconds if kept_pace else 0, speed, played)


def _shoe(conditions: Conditions, marks: Sequence[RehearsalMark], day: date) -> Job[RehearsedShoe]:
    by_count, chart, indices = defaultdict[int, _Sums](_Sums), _PlayTally(), _PlayTally()
    sums = _Sums()  # of the count at which the round in play began
    for (at, betting), together in groupby(marks, lambda mark: (mark.answer.at, mark.answer.skill in BETTING)):
        if betting:
            sums = by_count[conditions.count(at, betting=True)]
            sums.rounds += 1
            chart.met += _add_bet(conditions, at, list(together), sums)
        else:
            for mark in together:
                yield from _add_play(conditions, mark, sums, chart, indices)
    counts = tuple(each.saved(count) for count, each in sorted(by_count.items()))
    return RehearsedShoe(day, counts, chart.saved(), indices.saved())


def _add_bet(conditions: Conditions, at: ShoePosition, marks: Sequence[RehearsalMark], sums: _Sums) -> float:
    """Add what was done before one round, and return the boxes played. The nearest unit counts as exact."""
    plan, count = conditions.plan, conditions.count(at, betting=True)
    done = {mark.answer.skill: mark.answer.number for mark in marks}
    boxes = done.get(CountingSkill.BOXES, 1) if CountingSkill.BET in done else 0
    made, planned = boxes * done.get(CountingSkill.BET, 0) / plan.unit, plan.stake(count) / plan.unit
    if abs(made - planned) <= boxes / 2:
        made = planned
    edge, usual_win = _edge(conditions, at), plan.outlook.mean / plan.unit
    if done.get(CountingSkill.LEAVE):  # a good shoe that is left costs a needless walk, as well as this round
        lost = 0 if plan.bets.leaves(count) else max(0, planned * edge) + plan.bets.walk * max(0, usual_win)
    elif CountingSkill.LEAVE in done and plan.bets.leaves(count):
        lost = usual_win - made * edge
    else:
        lost, variance = (planned - made) * edge, plan.row_at(count).variance
        sums.planned, sums.made = sums.planned + planned**2 * variance, sums.made + made**2 * variance
        sums.extra += made - planned
    sums.lost[_blamed(marks)] += lost
    return boxes


def _edge(conditions: Conditions, at: ShoePosition) -> float:
    """A small slip changes a bet only near the border of two counts, where the edge lies between theirs."""
    point = at.unseen / len(DECK) if conditions.system.by_true_count else 0
    edges = [conditions.plan.row_at(conditions.count(at, point * step, betting=True)).edge for step in _NEARBY]
    return sum(edges) / len(edges)


def _add_play(
    conditions: Conditions, mark: RehearsalMark, sums: _Sums, chart: _PlayTally, indices: _PlayTally
) -> Job[None]:
    if not mark.answer.play:
        return
    decision, move = mark.answer.play
    right = conditions.move(decision, conditions.count(mark.answer.at))
    stake = decision.bet / TENTHS / conditions.plan.unit
    by_chart = conditions.chart.action(decision.cards, decision.up, decision.legal)
    if right is not by_chart:
        # The shuffle is picked to have many of these, so those missed are priced as a share of what indices gain.
        indices.met += stake
        if move is by_chart and mark.wrong:
            gain = sum(index.gain_percent for index in conditions.indices.every) / 100
            indices.lost += stake * gain
            return
    if move is right:
        return
    values = (yield from price(decision)).values
    lost = values[right] - values[move]
    if any(move is conditions.move(decision, other) for other in range(-MAX_COUNT, MAX_COUNT + 1)):
        sums.lost[_blamed([mark])] += stake * lost
    else:  # no count calls for it
        chart.lost += lost


def _blamed(marks: Sequence[RehearsalMark]) -> str:
    """What a fair reading of the tray explains is no error, but it still has a cost."""
    skill = next((mark.blame for mark in marks if mark.blame), CountingSkill.TRUE_COUNT)
    return "BET" if skill in BETTING else skill.name
