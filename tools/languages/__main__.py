"""Check the translations and list the missing sentences, or work on a language's catalogue."""

import argparse
import sys
from pathlib import Path

from babel.messages.catalog import Catalog

from tools.languages import worksheet
from tools.languages.catalogues import TRANSLATED, missing, updated, write
from tools.languages.compiling import compile_all, faults, forms, is_translated


def check(catalog: Catalog) -> int:
    """A missing sentence is listed, and is no failure, since the game shows its English."""
    lacking = missing(catalog)
    for message in lacking:
        print(f"{catalog.locale}: missing: {forms(message.id)[0]}")
    translated = [message for message in catalog if message.id and is_translated(message)]
    found = [(forms(message.id)[0], fault) for message in translated for fault in faults(catalog, message)]
    for english, fault in found:
        print(f"{catalog.locale}: WRONG: “{english}”: {fault}")
    print(
        f"{catalog.locale}: {len(translated)} translated, {len(lacking)} missing, {len(found)} wrong", file=sys.stderr
    )
    return int(bool(found))


def dump(catalog: Catalog, everything: bool, containing: str) -> None:
    chosen = {
        number: message
        for number, message in worksheet.numbered(catalog).items()
        if (everything or not is_translated(message))
        and containing.lower()
        in " ".join([message.locations[0][0], *forms(message.id), *forms(message.string)]).lower()
    }
    print("\n".join(worksheet.lines(chosen)))


def load(catalog: Catalog, file: Path) -> int:
    refused = list(worksheet.load(catalog, file.read_text("utf-8-sig")))
    write(catalog)
    print(*refused, f"{len(refused)} refused, {len(missing(catalog))} still missing", sep="\n")
    return int(bool(refused))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python dev.py languages", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help=f"any of {', '.join(TRANSLATED)} (default: all)")
    action = parser.add_mutually_exclusive_group().add_argument
    action("--update", action="store_true", help="bring the .po files up to date with the source")
    action("--dump", action="store_true", help="print the missing messages, numbered")
    action("--find", metavar="TEXT", help="print the messages whose file, English or translation has this text")
    action("--load", type=Path, metavar="FILE", help="take in lines of a number and its translation")
    args = parser.parse_args()
    if unknown := set(args.codes) - set(TRANSLATED):
        parser.error(f"there is no language called {unknown.pop()!r}; choose from {', '.join(TRANSLATED)}")
    if (args.dump or args.load or args.find is not None) and len(args.codes) != 1:
        parser.error("name one language")
    catalogs = [updated(code) for code in args.codes or TRANSLATED]
    if args.load:
        return load(catalogs[0], args.load)
    if args.dump or args.find is not None:
        dump(catalogs[0], not args.dump, args.find or "")
    elif args.update:
        for catalog in catalogs:
            write(catalog)
        compile_all()
    else:
        return max(map(check, catalogs))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ValueError) as error:
        sys.exit(f"python dev.py languages: {error}")
