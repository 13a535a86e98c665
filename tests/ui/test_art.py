import io
import itertools
import zipfile

import pygame
import pytest

from assets import make_art
from burncard.ui.art import cards, chips
from burncard.ui.art.cards import ASPECT, INDEX_HEIGHT, INDEX_WIDTH, back, face, suit_colour
from burncard.ui.art.chips import chip, chip_stack, stacked_values
from burncard.ui.assets import ASSETS
from burncard.ui.backdrop import felt
from burncard.ui.paint import Sprite, drawing, icon, rasterise, sprite_cache
from burncard.ui.theme import CASINO_GREEN, ROOM, SOLITAIRE_BLUE

RANKS = "A23456789TJQK"
DECK = list(itertools.product(RANKS, "SHDC"))
ICONS = """menu back left right up down close check cross plus minus undo restart coach chart count cards help rules
    options stats history train calendar keypad link copy export import play pause keyboard backspace trophy flame eye
    chip"""


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def paper(sprite):
    return sprite.plain.subsurface(sprite.plain.get_rect().inflate(-2 * sprite.pad, -2 * sprite.pad))


def blots(surface, colour, tolerance=60):
    """The bounds of each separate patch of a colour."""
    opaque = pygame.Surface(surface.get_size())
    opaque.fill("white")
    opaque.blit(surface, (0, 0))
    return pygame.mask.from_threshold(opaque, colour, (tolerance,) * 3).get_bounding_rects()


def contrast(one, other):
    def luminance(colour):
        linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("width", [40, 57, 110, 300])
def test_every_card_has_its_size_and_its_own_picture(width):
    sprites = [back(width), *(face(rank, suit, width) for rank, suit in DECK)]
    assert {paper(sprite).get_size() for sprite in sprites} == {(width, round(width * ASPECT))}
    assert len({pixels(sprite.plain) for sprite in sprites}) == 53


@pytest.mark.parametrize("upright_foot", [False, True])
def test_each_strip_of_a_stack_tells_all_52_cards_apart(upright_foot):
    faces = [paper(face(rank, suit, 56, upright_foot=upright_foot)) for rank, suit in DECK]
    tall, wide = round(56 * INDEX_HEIGHT), round(56 * INDEX_WIDTH)
    for strip in ((0, 0, wide, 78), (0, 78 - tall if upright_foot else 0, 56, tall)):
        assert len({pixels(card.subsurface(strip)) for card in faces}) == 52


@pytest.mark.parametrize("width", [110, 201])
def test_pips_can_be_counted(width):
    for (count, rank), suit in itertools.product(enumerate("23456789T", 2), "SHDC"):
        marks = blots(paper(face(rank, suit, width)), suit_colour(suit))
        pips = [mark for mark in marks if INDEX_WIDTH < mark.centerx / width < 1 - INDEX_WIDTH and mark.h > width / 10]
        assert len(pips) == count, (rank, suit)


@pytest.mark.slow
def test_the_rank_fills_the_index_box_and_never_leaves_it():
    for width, rank in itertools.product([*range(28, 201), 250, 300], RANKS):
        box = pygame.Rect(0, 0, round(width * INDEX_WIDTH), round(width * INDEX_HEIGHT))
        marks = blots(paper(face(rank, "D", width, four_colour=True)), suit_colour("D", True), 110)
        letters = [mark for mark in marks if mark.x < 0.2 * width and mark.y < 0.25 * width]
        ink = letters[0].unionall(letters)
        assert box.contains(ink), (width, rank)
        assert ink.height >= 0.25 * width - 1.5, (width, rank)


@pytest.mark.parametrize("rank", RANKS)
def test_the_foot_is_the_head_turned_round_unless_upright(rank):
    head, foot = (5, 5, 22, 28), (73, 107, 22, 28)
    turned, upright = (paper(face(rank, "S", 100, upright_foot=choice)) for choice in (False, True))
    assert pixels(pygame.transform.flip(turned.subsurface(foot), True, True)) == pixels(turned.subsurface(head))
    assert pixels(upright.subsurface(73, 110, 20, 24)) == pixels(upright.subsurface(5, 6, 20, 24))


def test_four_colours_are_distinct_and_readable():
    assert suit_colour("H") == suit_colour("D") and suit_colour("S") == suit_colour("C")
    assert len({suit_colour(suit, True) for suit in "SHDC"}) == 4
    for suit in "SHDC":
        ink = paper(face("3", suit, 100, four_colour=True)).get_at((50, 70))[:3]
        assert ink == suit_colour(suit, True)
        assert contrast(ink, cards.IVORY) >= 4.5


@pytest.mark.parametrize("sprite", [lambda: face("K", "H", 130), lambda: face("A", "S", 57), lambda: back(130)])
def test_a_card_is_opaque_and_its_shadow_fades_within_the_margin(sprite):
    sprite = sprite()
    inside = paper(sprite).subsurface(paper(sprite).get_rect().inflate(-8, -8))
    assert set(pixels(inside)[3::4]) == {255}
    width, height = sprite.plain.get_size()
    assert sprite.plain.get_at((width // 2, height - sprite.pad)).a > 30
    for edge in ((width // 2, 0), (width // 2, height - 1), (0, height // 2), (width - 1, height // 2)):
        assert sprite.plain.get_at(edge).a < 8
    assert pixels(sprite.image) == pixels(sprite.plain)
    assert sprite.image.get_flags() & pygame.RLEACCELOK and not sprite.plain.get_flags() & pygame.RLEACCELOK


@pytest.mark.parametrize(("rank", "suit"), [("10", "S"), ("", "S"), ("A2", "S"), ("A", "s")])
def test_an_unknown_card_is_refused(rank, suit):
    with pytest.raises(ValueError, match="no card"):
        face(rank, suit, 100)


@pytest.mark.parametrize("size", range(13))
def test_a_window_squeezed_to_nothing_still_draws(size):
    sprites = [face("Q", "S", size), face("T", "H", size), back(size), chip(100, size), chip_stack(37, size)]
    for surface in [*(sprite.plain for sprite in sprites), drawing("logo", size).plain, icon("menu", size, (9, 9, 9))]:
        assert any(pixels(surface)[3::4])
    assert felt((size, size), ROOM).get_size() == (size, size)


def test_the_cache_drops_what_was_used_longest_ago():
    @sprite_cache(1)
    def tile(name, side=280):
        return pygame.Surface((side, side), pygame.SRCALPHA)

    first, second, _ = tile("a"), tile("b"), tile("c")
    assert tile("a") is first
    tile("d")
    assert tile("a") is first
    assert tile("b") is not second
    assert tile("huge", side=900) is tile("huge", side=900)
    tile("a")
    assert tile.held_bytes <= 2**20


def test_the_cache_counts_both_of_a_sprites_surfaces():
    @sprite_cache(1)
    def sprite(name):
        return Sprite(pygame.Surface((280, 280), pygame.SRCALPHA))

    first = sprite("a")
    sprite("b")
    assert sprite("a") is not first


@pytest.mark.slow
def test_a_large_deck_stays_cached_but_200_resizes_do_not():
    def three_decks():
        return [face(rank, suit, width) for width in (300, 130, 78) for rank, suit in DECK]

    before = three_decks()
    assert all(old is new for old, new in zip(before, three_decks(), strict=True))
    for width in range(200, 400):
        face("7", "C", width)
    assert face("A", "S", 300) is not before[0]
    assert face.held_bytes <= face.limit_bytes < 100 * 2**20


def test_chips_differ_and_the_green_one_stands_off_the_felt():
    assert len({pixels(chip(value, 64).plain) for value in chips.VALUES}) == 8
    assert paper(chip(25, 100)).get_size() == (100, 100)
    assert contrast(paper(chip(25, 100)).get_at((66, 10)), CASINO_GREEN) > 2.5
    with pytest.raises(ValueError, match="no chip"):
        chip(10, 64)


def test_a_stack_adds_up_or_is_cut_to_eight_with_every_colour_kept():
    assert stacked_values(37) == (25, 5, 5, 1, 1)
    assert stacked_values(0) == stacked_values(-5) == ()
    assert stacked_values(10_000_000) == (25_000,) * 8
    assert set(stacked_values(199)) == {100, 25, 5, 1}
    for amount in range(1, 1000):
        values = stacked_values(amount)
        assert len(values) <= 8
        assert sum(values) == amount or (len(values) == 8 and sum(values) < amount)


def test_a_stack_grows_upward_from_a_centred_chip():
    def reach(amount):
        surface = chip_stack(amount, 100).plain
        solid = surface.get_bounding_rect(250)
        return solid.top - surface.height // 2, solid.bottom - surface.height // 2

    top, bottom = reach(5)
    assert abs(top + bottom) <= 2
    assert reach(20)[1] == bottom
    assert reach(20)[0] < top - 25
    assert not any(pixels(chip_stack(0, 100).plain)[3::4])


@pytest.mark.parametrize("colour", [CASINO_GREEN, SOLITAIRE_BLUE, ROOM])
def test_text_reads_on_the_brightest_felt(colour):
    cloth = felt((321, 201), colour)
    channels = pixels(cloth)
    brightest = [max(channels[channel::4]) for channel in range(3)]
    assert contrast(cards.IVORY, brightest) >= 4.5
    assert contrast((222, 196, 130), brightest) >= 4.5
    assert not cloth.get_flags() & pygame.SRCALPHA
    middle = pygame.transform.average_color(cloth, (150, 90, 20, 20))[1]
    for corner in ((0, 0), (311, 0), (0, 191), (311, 191)):
        assert 0.3 * middle < pygame.transform.average_color(cloth, (corner, (10, 10)))[1] < 0.7 * middle


@pytest.mark.parametrize("size", [17, 24, 66])
def test_icons_are_square_distinct_and_in_the_colour_asked(size):
    drawn = [icon(name, size, (200, 100, 50)) for name in ICONS.split()]
    assert len({pixels(surface) for surface in drawn}) == 37
    for surface in drawn:
        assert surface.get_size() == (size, size)
        assert max(pixels(surface)[3::4]) > 150
        assert set(pixels(surface)[0::4]) == {200}
    assert drawing("logo", size).plain.get_size() == (size, size)


def test_a_drawing_fills_its_surface_at_every_size():
    for size in range(4, 200):
        assert rasterise("disc", size).get_bounding_rect(100) == (0, 0, size, size)


def test_the_app_icon_is_full_bleed_with_its_cards_in_the_safe_circle():
    picture = pygame.image.load_sized_svg(str(ASSETS / "icon.svg"), (200, 200))
    assert min(pixels(picture)[3::4]) == 255
    ivory = [spot for spot in itertools.product(range(200), repeat=2) if picture.get_at(spot).r > 200]
    assert 70 < max(pygame.Vector2(spot).distance_to((100, 100)) for spot in ivory) <= 80


def test_the_committed_art_is_what_the_script_draws():
    committed = {path: path.read_text(encoding="utf-8") for path in make_art.ASSETS.rglob("*.svg")}
    assert committed == make_art.drawings(), "run: python -m assets.make_art"


def test_art_and_sound_fit_their_share_of_the_web_archive():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in (*ASSETS.rglob("*.svg"), *ASSETS.rglob("*.ogg")):
            archive.write(path, path.relative_to(ASSETS.parent))
    assert 100_000 < packed.tell() < 220_000
