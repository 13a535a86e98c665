"""Generates the stored figures of the presets: `python -m tools.figures`."""

import hashlib
import json
from dataclasses import replace
from itertools import product

from burncard.engine.cards import full_shoe
from burncard.engine.legality import can_split, hand_limit, moves_but_split
from burncard.engine.rules import PRESETS, Rules
from burncard.jobs import finish
from burncard.strategy.chart import FILE, StrategyChart, column_of, playing_rules, work_out_chart
from burncard.strategy.odds.deep_shoe import deep_shoe
from burncard.strategy.odds.first_round import round_return
from burncard.strategy.odds.hands import TEN, VALUES, without
from burncard.strategy.odds.play import ChartPlay

_DIGITS = 12  # the last few of a float differ between Python versions
_ARITHMETIC = ("odds/*.py", "chart.py")


def figures_of(rules: Rules) -> dict[str, object]:
    rules = playing_rules(rules)
    chart = finish(work_out_chart(rules))
    return {
        "best_return": round(-chart.house_edge_percent / 100, _DIGITS),
        "chart_return": round(-chart.chart_house_edge_percent / 100, _DIGITS),
        "removal_effects": [round(effect, _DIGITS) for effect in _removal_effects(rules, chart)],
        "chart": chart.cells_to_json(),
    }


def _removal_effects(rules: Rules, chart: StrategyChart) -> list[float]:
    """For play by the chart. Resplits are left out: they are most of the work, and barely move these."""
    rules = replace(rules, max_split_hands=min(rules.max_split_hands, 2))
    full = full_shoe(rules.decks)
    effects = [0.0] * 9
    for up in VALUES:
        column = column_of(chart, up)
        shoe = finish(deep_shoe(without(full, up), up, rules.hit_soft_17))
        play = ChartPlay(shoe, rules, column.totals)
        before = full[up - 1] / sum(full) * finish(round_return(play, column.pairs))
        for removed in range(1, TEN):
            shoe.draw(removed)
            up_chance = without(full, removed)[up - 1] / (sum(full) - 1)
            effects[removed - 1] += up_chance * finish(round_return(play, column.pairs)) - before
            shoe.put_back()
    # Removing a card at random changes nothing for a fixed strategy, so the four ten-values cancel the rest.
    return [*effects, -sum(effects) / 4]


def seal_of(rules: Rules, figures: object) -> str:
    """A digest of the figures and all that they come from. While it holds, making them again would change nothing."""
    rules = playing_rules(rules)
    sources = [path.read_text("utf-8") for files in _ARITHMETIC for path in sorted(FILE.parent.glob(files))]
    moves = [
        (moves_but_split(rules, (low, high), up, split), can_split(rules, (low, high)), hand_limit(rules, low))
        for low, high, up, split in product(VALUES, VALUES, VALUES, (False, True))
    ]
    return hashlib.sha256(json.dumps([figures, rules.to_json(), sources, moves]).encode()).hexdigest()[:16]


def main() -> None:
    stored, figures = json.loads(FILE.read_text(encoding="utf-8")), {}
    for name, rules in PRESETS.items():
        made = stored.get(name, {})
        if made.pop("seal", None) != seal_of(rules, made):
            print(f"Working out {name}", flush=True)
            made = figures_of(rules)
        figures[name] = {"seal": seal_of(rules, made), **made}
    FILE.write_text(json.dumps(figures, indent=1) + "\n", encoding="utf-8")
    print(f"Wrote {FILE}")


if __name__ == "__main__":
    main()
