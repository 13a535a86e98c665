"""The one HTML page, put together from web/page. Style and scripts are inline, so it is never half of two releases."""

import base64
import html
import json
from string import Template

from burncard import __version__
from burncard.ui.assets import ASSETS
from web.builder.files import WEB

TITLE = "Burn Card"
DESCRIPTION = "Casino blackjack and Blackjack Solitaire, with a coach that knows what every move is worth."
COLOUR = "#0a3523"

_SHARED_SCRIPTS = (
    "basics",
    "loading",
    "display",
    "mirror",
    "keeping",
    "files",
    "keys",
    "input",
    "zoom",
    "back",
    "storage",
    "host",
)


def source(name: str) -> str:
    return (WEB / "page" / name).read_text(encoding="utf-8")


def page(boot_script: str, site: dict[str, object], links: list[str], tail: str = "") -> bytes:
    """`site` is what the scripts know of this build, `links` go in the head, and `tail` ends the body."""
    icon = base64.b64encode((ASSETS / "icon.svg").read_bytes()).decode()
    text = Template(source("index.html")).substitute(
        title=TITLE,
        description=DESCRIPTION,
        colour=COLOUR,
        icon=f"data:image/svg+xml;base64,{icon}",
        links="\n".join(links),
        style=source("style.css"),
        site=json.dumps({"version": __version__, **site}, sort_keys=True).replace("<", "\\u003c"),
        script="\n".join([*(source(f"{name}.js") for name in _SHARED_SCRIPTS), source(boot_script)]),
        runtime=tail,
    )
    return text.encode()


def link(relation: str, target: str) -> str:
    return f'<link rel="{relation}" href="{html.escape(target)}">'


def meta(name: str, content: str) -> str:
    return f'<meta {"property" if name.startswith("og:") else "name"}="{name}" content="{html.escape(content)}">'
