"""Charts and advice beside the last release, in CPU time from empty caches."""

from tools.benchmarks.release import RELEASE_NAME, against_release


def times():
    from dataclasses import replace
    from statistics import median
    from time import process_time

    from burncard.engine.game import Record, start
    from burncard.engine.rules import PRESETS, GameKind
    from burncard.jobs import finish
    from burncard.strategy.advice import advise
    from burncard.strategy.chart import work_out_chart
    from tests.support.decisions import decision_of, play_out

    def timed(job):
        began = process_time()
        finish(job)
        return 1000 * (process_time() - began)

    eight = replace(PRESETS["strip"], decks=8)
    found = {
        "chart, one deck": timed(work_out_chart(PRESETS["classic"])),
        "chart, eight decks": timed(work_out_chart(eight)),
        "advice, first under custom rules": timed(advise(decision_of((10, 6), 1, replace(eight, decks=7)))),
    }
    for preset, shoes in (("classic", 30), ("strip", 3)):
        games = [start(Record(GameKind.CASINO, PRESETS[preset], deal)) for deal in range(shoes)]
        each = [timed(advise(decision)) for game in games for decision in play_out(game)]
        found |= {f"advice, {preset}, median": median(each), f"advice, {preset}, mean": sum(each) / len(each)}
    return found


def main() -> None:
    for name, (old, new) in against_release(times, runs=2).items():
        print(f"{name}: {new:,.1f} ms, and {old:,.1f} in {RELEASE_NAME}: {new / old:.2f} times as long (target: 1)")
