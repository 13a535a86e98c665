"""Whether anything covers the index of a card in a hand."""

from burncard.scenes.table.art import CardArt
from burncard.scenes.table.chrome import Frame
from burncard.scenes.table.scene import TableScene
from burncard.ui.art.cards import ASPECT, INDEX_HEIGHT, INDEX_WIDTH
from burncard.ui.geometry import Box
from tests.support.driver import pieces_of

SLACK = 0.6  # rounding to pixels
SMALLEST_CARD = 26
SMALLEST_INDEX_CARD = 12  # its rank is then larger than that of the smallest full card


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > SLACK and min(a.bottom, b.bottom) - max(a.y, b.y) > SLACK


def inside(box, screen):
    return box.x >= -SLACK and box.y >= -SLACK and box.right <= screen.w + SLACK and box.bottom <= screen.h + SLACK


def outline(piece):
    x, y, width, angle = piece.spot
    w, h = width, width * (ASPECT if isinstance(piece.art, CardArt) else 1)
    return Box.around((x, y), *((h, w) if angle else (w, h)))


def index_of(piece):
    card, width = outline(piece), piece.spot.width
    if piece.art.small:
        return card.inset(width * 0.1)
    w, h = INDEX_WIDTH * width, INDEX_HEIGHT * width
    return Box(card.right - w, card.bottom - h, w, h) if piece.art.upright_foot else Box(card.x, card.y, w, h)


def hidden_indices(driver):
    scene, sheet = driver.scene, driver.app.sheet
    if not isinstance(scene, TableScene):
        return
    view, pieces = scene.view, pieces_of(scene)
    faces = {
        shown.key for hand in (view.dealer, *view.hands) for shown in hand.cards if shown.card and not shown.scored
    }
    if missing := faces - {piece.key for piece in pieces}:
        yield f"{len(missing)} cards are not on the stage"
    above = [each.box for each in sheet.written] + [each.box for each in sheet.controls]
    felt = scene.lay_out(Frame.of(sheet))
    above += [felt.ribbon] if felt.moment else []
    for depth, piece in enumerate(pieces, 1):
        if piece.key in faces:
            if any(overlap(index_of(piece), box) for box in [*above, *map(outline, pieces[depth:])]):
                yield f"the index of {piece.art.card} is covered"
            if not inside(outline(piece), sheet.box) or piece.spot.width < (
                SMALLEST_INDEX_CARD if piece.art.small else SMALLEST_CARD
            ):
                yield f"{piece.art.card} is off screen or only {piece.spot.width:.0f} wide"
