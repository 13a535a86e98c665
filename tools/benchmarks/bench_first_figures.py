"""How soon the bet plan has its first figures in Chromium, beside how long the site takes to start."""

import statistics
import tempfile
from pathlib import Path

from burncard.api.common import rules_of
from tests.browser.driver import chromium, chromium_path
from tests.browser.saves import save
from tests.browser.server import Server
from tests.browser.sites import build_offline, real_files
from tools.benchmarks.bench_browser import longest, opened, report, traced
from web.builder import runtime

TABLES = {"strip": 1, "8D H17 DAS LS RSA": 4}  # and each one's target, in starts of the site

# It ends when the bets are on the screen, which they are as soon as there are figures.
_OPEN_THE_PLAN = """async () => {
  const began = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", { key: "b" }));
  while (!document.querySelector('[data-control="suit"]')) {
    if (performance.now() > began + 60000) throw new Error("the plan has no figures");
    await new Promise((resume) => setTimeout(resume, 10));
  }
  return performance.now() - began;
}"""


def visit(browser, url, table, tracing=False):
    """The start and the wait for figures, in seconds, and the frames from opening the plan to some seconds after."""
    with opened(browser, url, save(rules=rules_of(table))) as tab:
        start = tab.page.evaluate("meter.firstFrame")
        tab.wait_for_game()
        tab.press("counting")
        tab.look()
        if tracing:
            return traced(browser, tab, lambda: (tab.page.evaluate(_OPEN_THE_PLAN), tab.page.wait_for_timeout(4000)))
        return start / 1000, tab.page.evaluate(_OPEN_THE_PLAN) / 1000


def main(visits=3) -> None:
    if not (chromium_path() and runtime.cached()):
        print("This needs Chromium and the runtime: install the one, and run python dev.py web --offline")
        return
    with tempfile.TemporaryDirectory() as scratch:
        build_offline(Path(scratch) / "game", real_files())
        with chromium() as browser, Server(Path(scratch)) as server:
            for table, target in TABLES.items():
                url = f"{server.url}game/"
                start, wait = map(
                    statistics.median, zip(*(visit(browser, url, table) for _ in range(visits)), strict=True)
                )
                report(
                    f"First figures at {table}",
                    f"{wait / start:.2f} × the start ({wait:.1f} s, {start:.1f} s)",
                    f"{target} ×",
                )
                frames = visit(browser, url, table, tracing=True)
                slow = [round(frame["cpu"]) for frame in frames if frame["cpu"] > 50]
                report("  longest frame", f"{longest(frames)}; over 50 ms: {slow}", "50 ms")
