"""Render the gallery into build/screenshots: each view alone at its whole length, and a contact sheet of each case."""

import argparse
import os
from collections import defaultdict
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from burncard.locale import LANGUAGES
from tools.gallery import WINDOWS, cases, views, whole_length
from tools.gallery._readme import save_readme_pictures

ROOT = Path(__file__).resolve().parents[2]
SHEET_WIDTH = 2000
GAP = 12
CASES_A_SHEET = 5


def contact_sheet(pictures):
    places, x, y, row_height = [], 0, 0, 0
    for picture in sorted(pictures, key=lambda each: each.get_width() > each.get_height()):
        if x + picture.get_width() > SHEET_WIDTH:
            x, y, row_height = 0, y + row_height + GAP, 0
        places.append((picture, (x, y)))
        x, row_height = x + picture.get_width() + GAP, max(row_height, picture.get_height())
    sheet = pygame.Surface((SHEET_WIDTH, y + row_height))
    sheet.fill("gray50")
    sheet.blits(places)
    return sheet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the cases whose names begin like this")
    parser.add_argument("--readme", action="store_true", help="make the README's pictures in docs/images instead")
    parser.add_argument("--lang", choices=[*LANGUAGES, "long"], default="en", help="long is English made 35%% longer")
    parser.add_argument("--window", choices=WINDOWS, help="only this window, with all the cases on shared sheets")
    arguments = parser.parse_args()
    if arguments.readme:
        save_readme_pictures(ROOT / "docs" / "images")
        return
    wanted = tuple(arguments.names)
    out = ROOT / "build" / "screenshots" / ("" if arguments.lang == "en" else arguments.lang)
    out.mkdir(parents=True, exist_ok=True)
    sheets = defaultdict(list)
    for number, (case, show) in enumerate(each for each in cases().items() if each[0].startswith(wanted or "")):
        sheet = f"{arguments.window}-sheet-{number // CASES_A_SHEET + 1}" if arguments.window else case
        for window, driver in views(show, arguments.lang, [arguments.window] if arguments.window else WINDOWS):
            picture = whole_length(driver)
            pygame.image.save(picture, str(out / f"{case}-{window}.png"))
            shrink = 3 if window == "2560x1440" else driver.host.pixel_ratio
            sheets[sheet].append((case, pygame.transform.smoothscale_by(picture, 1 / shrink)))
        for finished in list(sheets)[:-1]:
            save_sheet(out / f"{finished}.png", sheets.pop(finished))
    for name, pictures in sheets.items():
        save_sheet(out / f"{name}.png", pictures)


def save_sheet(path, pictures):
    pygame.image.save(contact_sheet([picture for _, picture in pictures]), str(path))
    print(path, *dict.fromkeys(case for case, _ in pictures))


main()
