"""What a first visit to the offline site downloads, counted by the server."""

import gzip
from collections import Counter

from tests.browser.driver import Visitor, new_context
from tests.browser.server import Server

MOST_FIRST_VISIT = 8_000_000
_COMPRESSED_BY_HOSTS = (".html", ".js", ".json", ".txt", ".wasm")


def first_visit(browser, site):
    """Bytes by file, in the heaviest language and until the site is stored. A file sent twice counts twice."""
    packs = [path for path in (site / "languages").iterdir() if not path.name.startswith("letters")]
    language = max(packs, key=lambda path: path.stat().st_size).name.partition("-")[0]
    with Server(site) as server, new_context(browser) as context:
        tab = Visitor(context).open(f"{server.url}?lang={language}")
        tab.page.evaluate("navigator.serviceWorker.ready")
        sizes = Counter()
        for name, content in server.sent:
            sizes[name] += len(gzip.compress(content, 6) if name.endswith(_COMPRESSED_BY_HOSTS) else content)
    return sizes
