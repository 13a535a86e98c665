"""The README's pictures, made from gallery cases."""

import pygame

from tests.support.driver import Driver
from tools.gallery import cases

WIDE, PHONE = (1280, 720), (360, 640)
GAP = 24
PAPER = (10, 22, 18)
PICTURES = {  # the window, each one's height, and the cases row by row
    "tables": (WIDE, 500, [("casino_coached", "casino_three_others"), ("solitaire_playing", "tour_map")]),
    "phones": (PHONE, 640, [("menu", "puzzle_long_row", "puzzle_solved", "daily_calendar", "friends_comparison")]),
    "counting": (PHONE, 640, [("indices_chart", "method_side_count", "plan", "rehearsal_play", "journal")]),
}


def picture(case, size, height):
    driver = Driver(size, ratio=2, touch=size == PHONE)
    cases()[case](driver)
    driver.settle()
    return pygame.transform.smoothscale_by(driver.host.surface, height / driver.host.surface.get_height())


def side_by_side(rows):
    w, h = (length + GAP for length in rows[0][0].get_size())
    sheet = pygame.Surface((w * len(rows[0]) + GAP, h * len(rows) + GAP))
    sheet.fill(PAPER)
    for down, row in enumerate(rows):
        for across, each in enumerate(row):
            pygame.draw.rect(sheet, (72, 83, 79), sheet.blit(each, (GAP + across * w, GAP + down * h)).inflate(4, 4), 2)
    return sheet


def save_readme_pictures(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, (size, height, rows) in PICTURES.items():
        sheet = side_by_side([[picture(case, size, height) for case in row] for row in rows])
        pygame.image.save(sheet, str(folder / f"{name}.jpg"))
        print(folder / f"{name}.jpg")
