"""The game in Chromium at 1280×720: size, start, frames and memory. Also the desktop game at rest.

Frames are timed by the page's own CPU time, so that other programs do not count; the clock's figure is given beside it.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from burncard.engine.game import Record, replay
from burncard.engine.moves import Action, Bet
from burncard.engine.rules import PRESETS, GameKind
from burncard.profile.settings import CoachMode, CountDisplay, Speed
from tests.browser.driver import Visitor, chromium, chromium_path, new_context
from tests.browser.saves import save
from tests.browser.server import Server
from tests.browser.sites import build_offline, real_files
from tests.browser.weight import MOST_FIRST_VISIT, first_visit
from tests.profile.heavy import long_export
from tools.benchmarks.release import RELEASE_NAME, release_checkout, run_python
from web.builder import runtime
from web.builder.archive import pack
from web.builder.files import ROOT, read_folder, under, write_folder, zipped

HERE = Path(__file__).parent
THREE_BOXES = Bet(10, 10, 10)
AT_THE_TABLE = {"last_table": GameKind.CASINO, "last_bet": THREE_BOXES}
MEMORY_FIGURES = (
    ("MB in use", "used", 1e6),
    ("MB reserved, which never shrinks", "heap", 1e6),
    ("thousands of Python objects", "objects", 1e3),
    ("page elements", "nodes", 1),
)

_WHEELING = """async () => {
  for (let frame = 0; frame < 240; frame++) {
    stage.dispatchEvent(new WheelEvent("wheel", { deltaY: 20, cancelable: true }));
    await new Promise(requestAnimationFrame);
  }
}"""

DESKTOP_AT_REST = """
import threading, time, pygame
from burncard.cli.main import main

def measure():
    time.sleep(10)
    cpu, clock = time.process_time(), time.perf_counter()
    time.sleep(10)
    print(f"{100 * (time.process_time() - cpu) / (time.perf_counter() - clock):.1f}% ({pygame.display.get_driver()})")
    pygame.event.post(pygame.Event(pygame.QUIT))

threading.Thread(target=measure, daemon=True).start()
main(["casino"])
"""


def report(what, figure, target=""):
    print(f"{what:<52}{figure:<48}{target and 'target: ' + target}", flush=True)


@contextmanager
def opened(browser, url, saves=None):
    with new_context(browser, saves=saves) as context:
        context.add_init_script(path=HERE / "browser_meter.js")
        tab = Visitor(context)
        tab.page.goto(url)
        tab.page.wait_for_function("meter.firstFrame")
        yield tab


def build_probe(folder):
    """The least that pygame can do in a browser, on the runtime just as it comes."""
    files = read_folder(runtime.cached())
    wheel = next(name for name in files if name.endswith(".whl"))
    page = (HERE / "probe" / "pyodide.html").read_text().replace("WHEEL", wheel)
    archive = zipped({"assets/main.py": (HERE / "probe" / "main.py").read_bytes()})
    write_folder(folder, under("runtime", files) | {"index.html": page.encode(), "app.apk": archive})


def build_release(folder):
    with release_checkout() as old:
        (old / "build" / "runtime").symlink_to(runtime.CACHE.resolve())
        run_python(old, "-m", "web.builder", "--offline", "--out", str(folder))


def weight(browser, site):
    report("The game's archive, as source", f"{len(pack(real_files()).content) / 1000:.0f} KB", "900 KB")
    sizes = first_visit(browser, site)
    report("A first visit, compressed", f"{sizes.total() / 1e6:.2f} MB", f"{MOST_FIRST_VISIT / 1e6:.1f} MB")
    for name, size in sizes.most_common(7):
        report(f"  {Path(name).name[:48]}", f"{size / 1000:.0f} KB")


def start_up(browser, url):
    """For a newcomer, and for someone who comes back to a table with a save of 1.0's."""
    returning = {"profile": (ROOT / "tests" / "profile" / "fixtures" / "format-1" / "profile.json").read_text()}
    visits = [("probe", None), ("game", None), ("release/web", None), ("game", returning), ("release/web", returning)]
    times = [[] for _ in visits]
    for _ in range(21):  # one start varies by 5%, which is more than the releases differ
        for (name, saves), found in zip(visits, times, strict=True):
            with opened(browser, f"{url}{name}/", saves) as tab:
                found.append(tab.page.evaluate("meter.firstFrame") / 1000)
    probe, game, release, back, back_then = map(statistics.median, times)
    report("First frame", f"{game / release:.2f} × {RELEASE_NAME}'s ({game:.2f} s, {release:.2f} s)", "1.00 ×")
    report("  coming back to a table", f"{back / back_then:.2f} × ({back:.2f} s, {back_then:.2f} s)", "1.00 ×")
    report("  against the probe", f"{game / probe:.2f} × ({probe:.1f} s)", "1.3 ×")


def traced(browser, tab, action):
    """The game's frames during the action, each with `cpu` and `clock` in milliseconds."""
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    tab.page.evaluate("meter.frames.length = 0")
    action()
    frames = tab.page.evaluate("meter.frames")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    fired = {event["args"]["data"]["id"]: event for event in events if event["name"] == "FireAnimationFrame"}
    timed = [(frame, fired[frame["id"]]) for frame in frames if "dur" in fired.get(frame["id"], ())]
    return [frame | {"cpu": event.get("tdur", 0) / 1000, "clock": event["dur"] / 1000} for frame, event in timed]


def longest(frames):
    return "{:.0f} ms (clock {:.0f} ms)".format(*(max(frame[by] for frame in frames) for by in ("cpu", "clock")))


def report_frames(what, frames, flips):
    flip = statistics.median(frame["cpu"] for frame in flips)
    median, p95 = (statistics.quantiles([frame["cpu"] for frame in frames], n=20)[at] for at in (9, 18))
    report(f"{what}, median of {len(frames)} frames", f"{median / flip:.1f} × a flip of {flip:.2f} ms")
    report("  95th percentile", f"{p95 / flip:.1f} × ({p95:.1f} ms)", "5 ×")
    report("  longest", longest(frames), "50 ms")


def bare_flips(browser, tab):
    return [frame for frame in traced(browser, tab, lambda: tab.page.evaluate("meter.bareFlips(60)")) if frame["bare"]]


def finish_round(tab):
    while moves := [move for move in ("decline", "stand") if move in tab.enabled]:
        tab.press(moves[0])


def dealing(browser, url):
    with opened(browser, url, save(speed=Speed.NORMAL, **AT_THE_TABLE)) as tab:
        tab.rest(frames=120)
        flips, frames = [], []
        for _ in range(3):
            flips += bare_flips(browser, tab)
            frames += [frame for frame in traced(browser, tab, lambda: tab.press("deal")) if frame["drew"]]
            finish_round(tab)
        report_frames("Dealing three boxes", frames, flips)
        tab.rest(frames=30)
        resting = traced(browser, tab, lambda: tab.page.wait_for_timeout(3000))
        drawn, cost = sum(frame["drew"] for frame in resting), statistics.mean(frame["cpu"] for frame in resting)
        report("At rest, frames drawn", f"{drawn} of {len(resting)} ({cost:.2f} ms a turn)", "0")


def paying(browser, url):
    """From the last Stand to the end of the flourish, in rounds that win all three boxes, one with a blackjack."""

    def is_grand(deal):
        game = replay(Record(GameKind.CASINO, PRESETS["classic"], deal, moves=(THREE_BOXES,)))
        while "stand" in game.legal():
            game.apply(Action.STAND)
        return len(game.moves) == 3 and game.net == 350

    flips, frames = [], []
    for deal in islice(filter(is_grand, count()), 3):
        with opened(browser, url, save(deal, speed=Speed.NORMAL, **AT_THE_TABLE)) as tab:
            tab.rest(frames=120).press("deal", "stand")
            flips += bare_flips(browser, tab)
            frames += [frame for frame in traced(browser, tab, lambda: tab.press("stand")) if frame["drew"]]
    report_frames("Paying out three boxes", frames, flips)


def scrolling(browser, url):
    """Down the longest list and the one with most pictures, so that every frame meets rows not yet painted."""
    export = {"name": "export.json", "mimeType": "application/json", "buffer": long_export(100)}
    for *way, name in (["history"], ["casino", "menu", "help"]):
        with opened(browser, url) as tab:
            tab.rest().page.set_input_files("#picker", export)
            tab.button("confirm").wait_for()
            tab.press("confirm")
            tab.button("history").wait_for()
            for control in way:
                tab.rest().press(control)
            tab.rest(frames=60).press(name)
            flips = bare_flips(browser, tab)
            frames = [f for f in traced(browser, tab, lambda: tab.page.evaluate(_WHEELING)) if f["drew"]]
            report_frames(f"Scrolling {tab.title}", frames, flips)
            resting = traced(browser, tab.rest(frames=30), lambda: tab.page.wait_for_timeout(1000))
            report("  frames drawn once it has stopped", f"{sum(frame['drew'] for frame in resting)}", "0")


def coaching(browser, url):
    rules = replace(PRESETS["strip"], decks=8)
    games = (replay(Record(GameKind.CASINO, rules, deal, moves=(THREE_BOXES,))) for deal in count())
    twos = next(game for game in games if "split" in game.legal() and game.round.hands[0].cards[0].rank == "2")
    settings = {"coach": CoachMode.ALWAYS, "count_display": CountDisplay.SHOWN, "speed": Speed.NORMAL}
    with opened(browser, url, save(twos.setup.deal, rules=rules, **settings, **AT_THE_TABLE)) as tab:
        tab.rest(frames=120)

        def play():
            for move in ("deal", "split"):
                tab.press(move)
                tab.page.wait_for_function("!texts.textContent.includes('working it out')")
            finish_round(tab)
            tab.wait_to_hear("Estimated edge")

        report("Coach on 2,2 at eight decks, longest frame", longest(traced(browser, tab, play)), "50 ms")


def memory(browser, url):
    def sample(tab, work):
        samples = []
        for _ in range(4):
            work()
            samples.append(tab.rest().page.evaluate("meter.memory()"))
        for what, key, unit in MEMORY_FIGURES:
            report(f"  {what}", " ".join(f"{each[key] / unit:.0f}" for each in samples), "level")

    sizes = ((400 + step * 37 % 1500, 400 + step * 53 % 680) for step in count())
    with opened(browser, url, save(last_table=GameKind.CASINO)) as tab:
        print("After each 500 of 2,000 rounds")
        sample(tab, lambda: tab.page.evaluate("meter.play(500)"))
        print("After each 50 of 200 resizes")
        sample(tab, lambda: [tab.resize(*next(sizes)) for _ in range(50)])


def desktop(home):
    headless = sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"} if headless else {}
    environment = drivers | os.environ | {"BURNCARD_HOME": str(home)}
    output = subprocess.check_output([sys.executable, "-c", DESKTOP_AT_REST], env=environment, text=True)
    report("Desktop game at rest, share of a core", output.splitlines()[-1], "3%")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        sites = Path(scratch)
        desktop(sites / "home")
        if not (chromium_path() and runtime.cached()):
            print("The rest needs Chromium and the runtime: install the one, and run python dev.py web --offline")
            return
        build_offline(sites / "game", real_files())
        build_release(sites / "release")
        build_probe(sites / "probe")
        with chromium() as browser, Server(sites) as server:
            weight(browser, sites / "game")
            start_up(browser, server.url)
            for measure in (dealing, paying, scrolling, coaching, memory):
                measure(browser, server.url + "game/")
