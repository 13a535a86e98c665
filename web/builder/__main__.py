"""The command line of `python dev.py web`."""

import argparse
import contextlib
import os
import shutil
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlsplit

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from web.builder import runtime, site
from web.builder.archive import game_files, pack
from web.builder.files import BUILD, BuildError, Files, write_folder, zipped

HOST = "127.0.0.1"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _public_url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or any(c in "?#" or c <= " " for c in text):
        raise argparse.ArgumentTypeError("give a whole address with no ? or #, such as https://example.com/burncard/")
    return text


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("give a number up to 65535")
    return int(text)


def _arguments(words: list[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog="python dev.py web",
        description="Build the game as a static site in build/web. By default it runs on pygbag's runtime, from a CDN.",
        epilog="example: python dev.py web --offline --serve",
    )
    add = parser.add_argument
    add("--offline", action="store_true", help="include the runtime: no other host, installable, works offline")
    add("--single-file", action="store_true", help="build burncard.html instead, which opens from disk")
    add("--zip", action="store_true", help="also pack the site as burncard-web.zip, for itch.io")
    add("--runtime", choices=runtime.SOURCES, help="how to get the runtime (default: the cached one, or download)")
    add("--public-url", type=_public_url, metavar="URL", help="the address for shared links and previews")
    add("--out", type=Path, default=BUILD, metavar="DIR", help="the folder to use in place of build")
    add("--serve", action="store_true", help=f"then serve it on {HOST}")
    add("--port", type=_port, default=8000, help="the port for --serve (default: 8000)")
    args = parser.parse_args(words)
    if args.single_file and (args.zip or args.serve):
        parser.error("--zip and --serve are for a site; the single file needs neither")
    if args.runtime and not (args.offline or args.single_file):
        parser.error("--runtime goes with --offline or --single-file")
    return args


def _build(args: argparse.Namespace) -> None:
    public_url = args.public_url or ""
    runtime_folder = runtime.obtain(args.runtime) if args.offline or args.single_file else None
    archive = pack(game_files())
    if runtime_folder and args.single_file:
        _write(args.out / "burncard.html", site.single_file(archive, runtime_folder, public_url))
        return
    if runtime_folder:
        files = site.offline_site(archive, runtime_folder, public_url)
    else:
        files = site.pygbag_site(archive, public_url)
    _replace_site(args.out / "web", files)
    print(f"Built {args.out / 'web'} ({_size(*files.values())})")
    if args.zip:
        _write(args.out / "burncard-web.zip", zipped(files))


def _replace_site(folder: Path, files: Files) -> None:
    if folder.exists():
        is_ours = folder == BUILD / "web" or any(folder.glob("burncard-*.apk"))
        if not is_ours and any(folder.iterdir()):
            raise BuildError(f"{folder} holds something other than a built site, so it is left alone")
        for old in folder.iterdir():  # the folder itself stays, since a server may be running in it
            shutil.rmtree(old) if old.is_dir() and not old.is_symlink() else old.unlink()
    write_folder(folder, files)


def _write(path: Path, content: bytes) -> None:
    write_folder(path.parent, {path.name: content})
    print(f"Built {path} ({_size(content)})")


def _size(*contents: bytes) -> str:
    size = sum(map(len, contents))
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} KB"


def _serve(folder: Path, port: int) -> None:
    try:
        server = ThreadingHTTPServer((HOST, port), partial(SimpleHTTPRequestHandler, directory=str(folder)))
    except OSError as error:
        raise BuildError(f"cannot serve on port {port}: {error.strerror}; choose another with --port") from None
    print(f"Serving at http://{HOST}:{server.server_port}/ (Ctrl-C stops it)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def main(words: list[str] | None = None) -> int:
    args = _arguments(words)
    try:
        _build(args)
        if args.serve:
            _serve(args.out / "web", args.port)
    except (BuildError, OSError) as error:
        print(f"python dev.py web: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
