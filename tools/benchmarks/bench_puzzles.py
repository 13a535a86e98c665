"""Finding a year of daily puzzles, and endless ones, in Chromium, beside the time that the site takes to start.

Each search runs as a task of the game's own loop, so its time includes the waits between frames.
"""

import json
import statistics
import tempfile
from pathlib import Path

from tests.browser.driver import chromium, chromium_path
from tests.browser.server import Server
from tests.browser.sites import build_offline, real_files
from tools.benchmarks.bench_browser import longest, opened, report, traced
from web.builder import runtime

SEARCHES = {
    "A year of daily puzzles": "(daily_puzzle(date(2027, 1, 1) + timedelta(days)) for days in range(365))",
    **{
        f"100 endless puzzles, {level}": f"(endless_puzzle(Level('{level}'), date.today()) for _ in range(100))"
        for level in ("easy", "medium", "hard")
    },
}

IN_THE_PAGE = """
import gc, time
from datetime import date, timedelta
from burncard.app import App
from burncard.solver.finding import Level, daily_puzzle, endless_puzzle

gc.unfreeze()
app = next(each for each in gc.get_objects() if isinstance(each, App))
gc.freeze()

def find_each(jobs):
    if job := next(jobs, None):
        began = time.perf_counter()
        app.scene.tasks.start("puzzle", job, lambda _: (seconds.append(time.perf_counter() - began), find_each(jobs)))
"""


def start_seconds(browser, url):
    times = []
    for _ in range(3):
        with opened(browser, url) as tab:
            times.append(tab.page.evaluate("meter.firstFrame") / 1000)
    return statistics.median(times)


def measure(browser, url):
    start = start_seconds(browser, url)
    report("The site's start", f"{start:.2f} s")
    with opened(browser, url) as tab:

        def run(code):
            return tab.page.evaluate("code => meter.pyodide.runPython(code)", code)

        def search(jobs):
            run(f"seconds = []; find_each({jobs})")
            tab.page.wait_for_function(
                """!meter.pyodide.runPython("'puzzle' in app.scene.tasks")""", polling=500, timeout=300_000
            )

        tab.rest(frames=120)
        run(IN_THE_PAGE)
        for what, jobs in SEARCHES.items():
            frames = traced(browser, tab, lambda jobs=jobs: search(jobs))
            seconds = json.loads(run("str(seconds)"))
            worst, median = max(seconds), statistics.median(seconds)
            report(f"{what}, worst", f"{worst / start:.2f} × the start ({worst:.2f} s; median {median:.2f} s)", "1 ×")
            report("  longest frame", longest(frames), "50 ms")


def main() -> None:
    if not (chromium_path() and runtime.cached()):
        print("This needs Chromium and the runtime: install the one, and run python dev.py web --offline")
        return
    with tempfile.TemporaryDirectory() as scratch:
        build_offline(Path(scratch) / "game", real_files())
        with chromium() as browser, Server(Path(scratch)) as server:
            measure(browser, server.url + "game/")
