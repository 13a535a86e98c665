# /// script
# dependencies = ["pygame-ce"]
# ///
import asyncio

import pygame  # noqa: F401 (pygbag reads this file's imports to see what to load)


async def main() -> None:
    # Imported here because this module's globals are also those of pygbag's loader.
    from burncard.host.browser import BrowserHost, reporting_failure  # noqa: PLC0415

    with reporting_failure():
        from burncard.app import run  # noqa: PLC0415

        await run(BrowserHost())


asyncio.run(main())
