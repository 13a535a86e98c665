"""A stand-in for web/main.py that says aloud every input, so that the page can be tested apart from the game."""

import asyncio

from burncard.counting.method import Method, Plays
from burncard.engine.rules import PRESETS
from burncard.host.base import MirroredControl
from burncard.host.browser import BrowserHost
from burncard.host.inputs import Key, PointerMoved, Signal
from burncard.jobs import finish
from burncard.profile.storage import StorageError
from burncard.simulation.run import Trial
from burncard.simulation.tables import trial_program

AWKWARD_TEXT = 'A♠ − 𝄞 <b>"&\\\n'

CONTROLS = [
    MirroredControl("one", "One", (0, 0, 200, 100)),
    MirroredControl("refused", "Split", (0, 100, 200, 100), refusal="Not a pair"),
    MirroredControl("copy", "Copy", (0, 200, 200, 100), copies=AWKWARD_TEXT, keys=("c",)),
    MirroredControl("pick", "Pick", (0, 300, 200, 100), picks_file=True),
    MirroredControl("share", "Share", (0, 400, 200, 100), shares=AWKWARD_TEXT, keys=("l",)),
]


def show(host, controls=CONTROLS, focus=None):
    host.mirror("Echo", [AWKWARD_TEXT], controls, focus)


def store(host):
    try:
        host.storage.write("echo", AWKWARD_TEXT)
        host.announce(f"stored {host.storage.read('echo') == AWKWARD_TEXT}")
        host.storage.remove("echo")
        host.announce(f"removed {host.storage.read('echo')}")
    except StorageError as error:
        host.announce(f"StorageError({error})")


async def simulate(host):
    rules = PRESETS["strip"]
    run = host.simulate(finish(trial_program(Trial(rules, 0, Method(play=Plays.CHART)), seed=0)))
    while run.totals().rounds < 5_000_000 and not run.failed:
        await asyncio.sleep(0)
    run.stop()
    run.stop()
    outlook = run.totals().priced(lambda count: 1).outlook
    host.announce(f"simulation failed {run.failed}, mean {outlook.mean}, deviation {outlook.deviation}.")


ORDERS = {
    "j": lambda host: asyncio.ensure_future(simulate(host)),
    "1": lambda host: show(host, focus="copy"),
    "2": lambda host: show(host, [control._replace(label="New") for control in reversed(CONTROLS)], "copy"),
    "3": show,
    "4": lambda host: [host.announce(f"line {number}") for number in range(100)],
    "5": store,
    "6": lambda host: host.export("echo.json", AWKWARD_TEXT),
    "7": lambda host: host.announce(f"saves last {host.storage_life}"),
    "8": lambda host: host.toggle_full_screen(),
    "9": lambda host: 1 / 0,
}


async def main():
    host = BrowserHost()
    host.announce(f"link {host.link} public {host.public_url}")
    show(host)
    host.present()
    while True:
        for given in host.poll(0):
            if given is Signal.EXPOSED:
                host.announce(f"{host.surface.get_size()} touch {host.touch} calm {host.prefers_reduced_motion}")
                show(host)
            elif isinstance(given, Key) and given.name in ORDERS:
                ORDERS[given.name](host)
            elif not isinstance(given, PointerMoved):
                host.announce(repr(given))
        await asyncio.sleep(0)


if __name__ == "__main__":
    asyncio.run(main())
