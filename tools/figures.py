"""Generates the stored figures of the presets: `python -m tools.figures`."""

import hashlib
import json
from itertools import product

from burncard.counting.correlations import effects_by_chart
from burncard.engine.cards import VALUES
from burncard.engine.moves import hand_limit, moves_but_split
from burncard.engine.rules import PRESETS, Rules
from burncard.jobs import finish
from burncard.strategy.chart import FILE, playing_rules, work_out_chart

_DIGITS = 12  # the last few of a float differ between Python versions
_ARITHMETIC = ("odds/*.py", "chart.py")


def figures_of(rules: Rules) -> dict[str, object]:
    rules = playing_rules(rules)
    chart = finish(work_out_chart(rules))
    return {
        "best_return": round(-chart.house_edge_percent / 100, _DIGITS),
        "chart_return": round(-chart.chart_house_edge_percent / 100, _DIGITS),
        "removal_effects": [round(effect, _DIGITS) for effect in finish(effects_by_chart(rules, chart))],
        "chart": chart.cells_to_json(),
    }


def seal_of(rules: Rules, figures: object) -> str:
    """A digest of the figures and all that they come from. While it holds, making them again would change nothing."""
    rules = playing_rules(rules)
    sources = [path.read_text("utf-8") for files in _ARITHMETIC for path in sorted(FILE.parent.glob(files))]
    moves = [
        (moves_but_split(rules, (low, high), up, split), hand_limit(rules, low))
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
