"""The tables over a sweep of window sizes: the sign, the words on the felt, the labels and the ribbon keep apart."""

from itertools import combinations, product

import pytest

from burncard.scenes.table.art import CardArt
from burncard.scenes.table.chrome import Frame
from burncard.scenes.table.felt import casino
from burncard.ui import widgets
from tests.scenes.indices import inside, outline, overlap
from tests.support.driver import Driver, pieces_of
from tools.gallery import tables

pytestmark = [pytest.mark.usefixtures("unseen"), pytest.mark.slow]

UPRIGHT = product((360, 390, 430, 600, 768), (640, 730, 844, 1024))
SIDEWAYS = product((640, 700, 780, 844, 932), (360, 390, 430, 520))
WIDE = product((900, 1024, 1100, 1280, 1920), (600, 730, 800, 1080))
LETTERING = 160  # its opacity is above this, and that of the arcs below
SIZES = [*UPRIGHT, *SIDEWAYS, *WIDE]


def felts(show):
    """Yield the size, the driver and the felt, in each window."""
    driver = Driver()
    show(driver)
    for size in SIZES:
        driver.resize(size)
        sheet = driver.app.sheet
        yield size, driver, driver.scene.lay_out(Frame.of(sheet))


@pytest.mark.parametrize(
    "show", [tables.show_casino_first_bet, tables.show_casino_high_stakes_bet, tables.show_casino_three_others]
)
def test_the_sign_is_whole_and_clear_of_the_words_on_the_felt(show, monkeypatch):
    printed, print_motto = [], casino.print_motto

    def note_the_lettering(sheet, *details, **named):
        with monkeypatch.context() as patch:
            patch.setattr(sheet, "_put", lambda picture, corner: printed.append((picture, corner)))
            print_motto(sheet, *details, **named)

    monkeypatch.setattr(casino, "print_motto", note_the_lettering)
    faults = []
    for size, driver, felt in felts(show):
        sign, sheet, (picture, (x, y)) = felt.furniture.sign, driver.app.sheet, printed[-1]
        faults += [(size, each.text) for each in sheet.written if each.cut_short]
        under_sign = picture.subsurface(
            sheet.rect(sign.inset(-4)).move(-x, -y).clip(picture.get_rect()) or (0, 0, 0, 0)
        )
        if not inside(sign, sheet.box) or under_sign.get_bounding_rect(min_alpha=LETTERING):
            faults.append((size, "the sign"))
        if picture.get_bounding_rect(min_alpha=LETTERING).w > picture.width - 4:
            faults.append((size, "the words are cut off"))
    assert not faults, str(faults)


@pytest.mark.parametrize(
    "show",
    [
        tables.show_casino_high_stakes_bet,
        tables.show_casino_high_stakes_insured,
        tables.show_casino_high_stakes_eleven,
        tables.show_casino_high_stakes_settled,
        tables.show_casino_twelve_settled,
        tables.show_casino_others_settled,
        tables.show_casino_others_all_split,
        tables.show_solitaire_twelve_hands,
        tables.show_solitaire_twelve_settled,
    ],
)
def test_no_label_touches_another_or_a_button(show, monkeypatch):
    labels, draw = [], widgets.badge

    def badge(sheet, wordings, *details):
        draw(sheet, wordings, *details)
        labels.append((sheet, sheet.written[-1]._replace(box=sheet.written[-1].box.inset(-3))))

    monkeypatch.setattr(widgets, "badge", badge)
    faults = []
    for size, driver, felt in felts(show):
        shown = [label for sheet, label in labels if sheet is driver.app.sheet]
        assert shown
        faults += [(size, a.text, b.text) for a, b in combinations(shown, 2) if overlap(a.box, b.box)]
        faults += [(size, each.text) for each in shown if each.cut_short or overlap(each.box, felt.frame.actions)]
        labels.clear()
    assert not faults, str(faults)


@pytest.mark.parametrize(
    "show",
    [
        tables.show_solitaire_round_won,
        tables.show_solitaire_last_deal,
        tables.show_solitaire_long_stacks,
        tables.show_solitaire_twelve_settled,
        tables.show_casino_blackjack,
        tables.show_casino_twelve_settled,
    ],
)
def test_the_ribbon_covers_no_card_and_gives_way_only_to_a_crowd(show):
    faults = []
    for size, driver, felt in felts(show):
        cards = [outline(piece) for piece in pieces_of(driver.scene) if isinstance(piece.art, CardArt)]
        crowded = sum(len(hand.cards) for hand in felt.view.hands) > 12
        if any(overlap(felt.ribbon, card) for card in cards) if felt.moment else not crowded:
            faults.append(size)
    assert not faults, str(faults)
