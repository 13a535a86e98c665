"""The README's pictures, made from gallery cases."""

import pygame

from tests.driver import Driver
from tests.gallery import cases

PHONE = (390, 844)
GAP = 28
PAPER = (10, 22, 18)


def picture(case, size, touch):
    driver = Driver(size, ratio=2, touch=touch)
    cases()[case](driver)
    return driver.host.surface


def side_by_side(pictures, height):
    scaled = [pygame.transform.smoothscale_by(each, height / each.get_height()) for each in pictures]
    strip = pygame.Surface((sum(each.get_width() + GAP for each in scaled) + GAP, height + 2 * GAP))
    strip.fill(PAPER)
    x = GAP
    for each in scaled:
        pygame.draw.rect(strip, (72, 83, 79), strip.blit(each, (x, GAP)).inflate(4, 4), 2)
        x += each.get_width() + GAP
    return strip


def save_readme_pictures(folder):
    folder.mkdir(parents=True, exist_ok=True)
    tables = [picture("casino_coached", (1280, 720), touch=False), picture("solitaire_playing", PHONE, touch=True)]
    phones = [
        picture(case, PHONE, touch=True)
        for case in ("menu", "chart_marked", "review", "solitaire_result", "drill_flash")
    ]
    for name, strip in (("tables", side_by_side(tables, 800)), ("phones", side_by_side(phones, 760))):
        pygame.image.save(strip, str(folder / f"{name}.jpg"))
        print(folder / f"{name}.jpg")
