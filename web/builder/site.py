"""The three forms of the site, and their one page, which is put together from web/page."""

import base64
import gzip
import hashlib
import html
import json
from pathlib import Path
from string import Template
from urllib.parse import urljoin

from burncard import __version__
from burncard.ui.assets import ASSETS
from web.builder.archive import GameArchive
from web.builder.art import FOR_OTHER_PAGES, PREVIEW_SIZE, font_licences, pictures
from web.builder.bundle import ZIPS, bundle
from web.builder.files import ROOT, WEB, Files, fingerprint, read_folder
from web.builder.languages import packs, page_words
from web.builder.simulation import worker_script

PAGE = "index.html"
LICENCES = "licences.txt"
MANIFEST = "manifest.json"
WORKER = "worker.js"

_RUNTIME_NOTICE = """The game runs on Pyodide and pygame-ce, which hold the libraries whose licences follow.
Unused files are left out and Python is compiled to bytecode; nothing else is changed.
Their sources: https://github.com/pyodide/pyodide and https://github.com/pygame-community/pygame-ce
Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group."""

TITLE = "Burn Card"
DESCRIPTION = "Casino blackjack and Blackjack Solitaire, with a coach that knows what every move is worth."
COLOUR = "#0a3523"

_SHARED_SCRIPTS = (
    "basics", "loading", "packs", "frame", "display", "mirror", "keeping", "files",
    "keys", "typing", "input", "zoom", "back", "storage", "simulation", "host",
)  # fmt: skip


def pygbag_site(archive: GameArchive, public_url: str) -> Files:
    code = {archive.name: archive.content}
    index = _page("boot-pygbag.js", _description(archive, code, public_url), _site_links(public_url), archive.loader)
    return code | dict(packs().values()) | pictures() | {PAGE: index, LICENCES: _licences(with_runtime=False).encode()}


def offline_site(archive: GameArchive, runtime: Path, public_url: str) -> Files:
    code, details = bundle(archive, runtime)
    files = code | pictures() | {MANIFEST: _manifest(), LICENCES: _licences(with_runtime=True).encode()}
    description = _description(archive, code, public_url) | details | {"worker": WORKER}
    links = [*_site_links(public_url), _link("manifest", MANIFEST)]
    release = fingerprint(files | {PAGE: _page("boot-pyodide.js", description, links)})
    index = _page("boot-pyodide.js", description | {"release": release}, links)
    return files | dict(packs().values()) | {PAGE: index, WORKER: _worker(release, files, sorted(code))}


def single_file(archive: GameArchive, runtime: Path, public_url: str) -> bytes:
    code, details = bundle(archive, runtime)
    tail = [f'<pre id="licences" hidden>{html.escape(_licences(with_runtime=True))}</pre>']
    for name, content in sorted(code.items()):
        packed = base64.b64encode(content if name.endswith(ZIPS) else gzip.compress(content, mtime=0)).decode()
        tail.append(f'<script type="application/gzip" id="{name}">{packed}</script>')
    for path, content in packs().values():
        tail.append(f'<script type="application/zip" id="{path}">{base64.b64encode(content).decode()}</script>')
    description = _description(archive, code, public_url) | details | {"embedded": True}
    return _page("boot-pyodide.js", description, _preview_links(public_url) if public_url else [], "\n".join(tail))


def _description(archive: GameArchive, code: Files, public_url: str) -> dict[str, object]:
    sizes = {name: len(content) for name, content in code.items()}
    return {"archive": archive.name, "sizes": sizes, "packs": _pack_list(), "publicUrl": public_url}


def _pack_list() -> dict[str, dict[str, str]]:
    return {name: {"path": path, "integrity": _integrity(content)} for name, (path, content) in packs().items()}


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _site_links(public_url: str) -> list[str]:
    icons = [_link("alternate icon", "icon-192.png"), _link("apple-touch-icon", "icon-180.png")]
    return [*icons, _link("license", LICENCES), *_preview_links(public_url)]


def _preview_links(public_url: str) -> list[str]:
    """Most sites show the picture only if its address is whole, which takes a public URL."""
    is_folder = public_url and not public_url.endswith((".html", ".htm"))
    page_url = public_url.rstrip("/") + "/" if is_folder else public_url
    return [
        *([_meta("og:url", public_url)] if public_url else []),
        _meta("og:image", urljoin(page_url, "preview.jpg")),
        _meta("og:image:width", str(PREVIEW_SIZE[0])),
        _meta("og:image:height", str(PREVIEW_SIZE[1])),
        _meta("twitter:card", "summary_large_image"),
    ]


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": TITLE,
        "short_name": TITLE,
        "description": DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "categories": ["games"],
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _worker(release: str, files: Files, code: list[str]) -> bytes:
    """Only code is checked against its hash: some hosts recompress pictures."""
    integrity = dict.fromkeys(files.keys() - FOR_OTHER_PAGES, "") | {name: _integrity(files[name]) for name in code}
    details = {"id": release, "page": PAGE, "files": integrity, "packs": _pack_list()}
    description = json.dumps(details, indent=2, sort_keys=True)
    return f"const release = {description};\n\n{_source(WORKER)}".encode()


def _licences(with_runtime: bool) -> str:
    texts = {TITLE: (ROOT / "LICENSE").read_bytes()}
    texts |= {f"{name.partition('-')[0]} (font, subset)": text for name, text in font_licences().items()}
    if with_runtime:
        texts["The runtime"] = _RUNTIME_NOTICE.encode()
        texts |= {name.removesuffix(".txt"): text for name, text in sorted(read_folder(WEB / "licences").items())}
    return "\n\n".join(f"==== {name} ====\n\n{text.decode().strip()}" for name, text in texts.items()) + "\n"


def _source(name: str) -> str:
    return (WEB / "page" / name).read_text(encoding="utf-8")


def _page(boot_script: str, site: dict[str, object], links: list[str], tail: str = "") -> bytes:
    """The page, with its style and scripts inline so that it is never half of two releases.

    `site` is what the scripts know of this build, `links` go in the head, and `tail` ends the body.
    """
    icon = base64.b64encode((ASSETS / "icon.svg").read_bytes()).decode()
    site = site | {"version": __version__, "simulationWorker": worker_script()}
    text = Template(_source("index.html")).substitute(
        title=TITLE,
        description=DESCRIPTION,
        colour=COLOUR,
        icon=f"data:image/svg+xml;base64,{icon}",
        links="\n".join(links),
        style=_source("style.css"),
        site=json.dumps(site, sort_keys=True).replace("<", "\\u003c"),
        words=json.dumps(page_words(), ensure_ascii=False).replace("<", "\\u003c"),
        language=_source("language.js"),
        script="\n".join([*(_source(f"{name}.js") for name in _SHARED_SCRIPTS), _source(boot_script)]),
        runtime=tail,
    )
    return text.encode()


def _link(relation: str, target: str) -> str:
    return f'<link rel="{relation}" href="{html.escape(target)}">'


def _meta(name: str, content: str) -> str:
    return f'<meta {"property" if name.startswith("og:") else "name"}="{name}" content="{html.escape(content)}">'
