"""The bet plan."""

from dataclasses import dataclass, field, replace

from burncard.api import bets
from burncard.api.answer import Answer
from burncard.api.bets import Number, RampSource
from burncard.api.inputs import Table, rules_of
from burncard.api.waiting import finish_with_bar
from burncard.counting.bets import HOURS, LUCK, ROUNDS_AN_HOUR, TRIP_HOURS
from burncard.counting.fitted import figures_for, with_rare_counts
from burncard.counting.plan import TRIP_SHARE, BetPlan, best_ramp, spread_within, suited_unit
from burncard.engine.money import TENTHS, to_chips
from burncard.jobs import finish
from burncard.notation.records import read_bankroll
from burncard.notation.values import read_number
from burncard.presentation.plan_words import verdict

DEFAULT_SPREAD = 8
MOST_HOURS = 100_000
MOST_ROUNDS_AN_HOUR = 1000


@dataclass(frozen=True)
class RampStep(Answer):
    count: int
    units: int  # from that count up


@dataclass(frozen=True)
class PlannedCount(Answer):
    count: int  # the first stands for all lower ones too, and the last for all higher
    share: float
    player_edge_percent: float
    bet: int  # chips; 0 sits out


@dataclass(frozen=True)
class Plan(Answer):
    ramp: list[RampStep]  # one unit below the first
    unit: int
    spread: int  # as asked, or as the table's limit allows
    sit_out_below: int | None
    system: str
    play: str
    wins: bool
    verdict: str
    estimated: bool  # from the figures of another table
    average_bet: float
    win_per_100: float
    deviation_per_100: float
    win_per_hour: float
    deviation_per_hour: float
    score: float
    n0: float | None  # None where there is no win
    bankroll: float
    risk_of_ruin_percent: float
    trip_money: float
    trip_hours: float
    trip_risk_percent: float
    hours: float
    bankroll_after: list[int]  # those hours, for the unlucky, typical and lucky: 5%, 50% and 95% do worse
    by_count: list[PlannedCount]
    rounds_per_hour: float
    asked_spread: int = field(repr=False)


def plan(
    spread: Number = DEFAULT_SPREAD,
    bankroll: Number = 1000,
    rules: Table = None,
    *,
    system: str | None = None,
    ramp: RampSource | None = None,
    unit: Number | None = None,
    play: str = "indices",
    others: Number = 0,
    sit_out_below: Number | None = None,
    rounds_per_hour: Number = ROUNDS_AN_HOUR,
    hours: Number = HOURS,
    trip_money: Number | None = None,
    trip_hours: Number = TRIP_HOURS,
    progress: bool = False,
) -> Plan:
    """The best ramp within the spread, or the one given, and what it wins and risks on one box.

    >>> strip = plan(spread="1-12", bankroll=10_000, rules="strip")
    >>> strip.wins, strip.ramp[0].count, strip.ramp[-1].units
    (True, 1, 12)
    >>> plan(spread=4, rules="6D H17 6:5").wins
    False
    """
    table, counting, by_indices = rules_of(rules), bets.system_of(system), bets.plays_indices(play)
    tenths, sits_out, seated = read_bankroll(bankroll), bets.sit_out_of(sit_out_below), bets.others_of(others)
    chips = tenths / TENTHS
    pace = read_number(rounds_per_hour, "--rounds-per-hour", 1, MOST_ROUNDS_AN_HOUR)
    ahead, trip = read_number(hours, "--hours", 0, MOST_HOURS), read_number(trip_hours, "--trip-hours", 0, MOST_HOURS)
    taken = chips / TRIP_SHARE if trip_money is None else read_number(trip_money, "--trip-money", 0, 10**12)
    given = None if ramp is None else bets.ramp_of(ramp)
    asked = given.top if given else bets.spread_of(spread)
    least = bets.unit_of(table.min_bet if unit is None else unit, given.top if given else 1, table)
    top = spread_within(table, asked, least)

    figures = finish_with_bar(figures_for(table, counting, by_indices, seated), "Pricing the table", progress)
    turns = [step.start for step in given.steps] if given else []
    if any(turn is not None and not figures.rows[0].at < turn <= figures.rows[-1].at for turn in [*turns, sits_out]):
        figures = finish(with_rare_counts(figures, table, counting, seated))
    in_units = BetPlan(figures, given or best_ramp(figures, top, sits_out), 1, sits_out)
    made = replace(in_units, unit=suited_unit(table, in_units, chips) if unit is None else least)
    outlook = made.outlook
    return Plan(
        ramp=[RampStep(*step) for step in made.ramp.steps],
        unit=made.unit,
        spread=top,
        sit_out_below=sits_out,
        system=counting.key,
        play="indices" if by_indices else "chart",
        wins=outlook.mean > 0,
        verdict=verdict(made, top, chips),
        estimated=figures.estimated,
        average_bet=made.average_bet,
        win_per_100=outlook.after(100).mean,
        deviation_per_100=outlook.after(100).deviation,
        win_per_hour=outlook.after(pace).mean,
        deviation_per_hour=outlook.after(pace).deviation,
        score=outlook.score,
        n0=outlook.n0,
        bankroll=to_chips(tenths),
        risk_of_ruin_percent=100 * made.risk_of_ruin(chips),
        trip_money=taken,
        trip_hours=trip,
        trip_risk_percent=100 * outlook.risk_within(taken, trip * pace),
        hours=ahead,
        bankroll_after=[outlook.bankroll_after(chips, ahead * pace, share) for share in LUCK],
        by_count=[PlannedCount(row.at, row.share, 100 * row.edge, made.chips(row.at)) for row in figures.rows],
        rounds_per_hour=pace,
        asked_spread=asked,
    )
