"""Render the gallery into build/screenshots: each view alone at its whole length, and a contact sheet of each case."""

import argparse
import os
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from tools.gallery import cases, views, whole_length
from tools.gallery._readme import save_readme_pictures

ROOT = Path(__file__).resolve().parents[2]
SHEET_WIDTH = 2000
GAP = 12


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
    arguments = parser.parse_args()
    if arguments.readme:
        save_readme_pictures(ROOT / "docs" / "images")
        return
    wanted = tuple(arguments.names)
    out = ROOT / "build" / "screenshots"
    out.mkdir(parents=True, exist_ok=True)
    for case, show in cases().items():
        if wanted and not case.startswith(wanted):
            continue
        pictures = []
        for window, driver in views(show):
            picture = whole_length(driver)
            pygame.image.save(picture, str(out / f"{case}-{window}.png"))
            shrink = 3 if window == "2560x1440" else driver.host.pixel_ratio
            pictures.append(pygame.transform.smoothscale_by(picture, 1 / shrink))
        pygame.image.save(contact_sheet(pictures), str(out / f"{case}.png"))
        print(out / f"{case}.png")


main()
