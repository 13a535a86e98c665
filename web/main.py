# /// script
# dependencies = ["pygame-ce"]
# ///
import asyncio

from game.app import run
from game.host.browser import BrowserHost

asyncio.run(run(BrowserHost()))
