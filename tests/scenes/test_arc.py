"""The other players round the arc: in order, on the cloth, clear of everything else, and paid as the player is."""

from itertools import combinations, product

import pytest

from burncard.engine import events as ev
from burncard.engine.game import start
from burncard.jobs import finish
from burncard.notation.records import read_move, read_record
from burncard.presentation.betting import BetSlip
from burncard.presentation.view import TableView
from burncard.profile.settings import Settings
from burncard.scenes.table.art import CardArt, ChipArt
from burncard.scenes.table.chrome import Frame
from burncard.scenes.table.felt.casino import CasinoFelt
from burncard.strategy.chart import chart_move
from burncard.ui.geometry import Viewport
from burncard.ui.sheet import Sheet
from tests.scenes.indices import overlap

SIZES = [(900, 600), (1024, 730), (1024, 768), (1180, 820), (1280, 720), (1920, 1080), (2560, 1080)]
BETS = {1: "5 5 5", 2: "0 5 0", 3: "5 0 5", 4: "5 5 5", 5: "0 5 5", 6: "0 0 5"}
PAIRS = " ".join("8" * 8 + "6" + "8" * 8)


def view_of(others, until=ev.RoundEnded, **record):
    """One round by the chart, shown up to the start of this kind of event."""
    setup = read_record({"game": "casino", "rules": "strip", "others": others, **record})
    game, view = start(setup), TableView(setup)
    events = list(game.apply(read_move(f"bet {BETS[others]}")))
    while game.round:
        events += game.apply(finish(chart_move(game.decision() or game.next_decision())))
    for event in events:
        view.begin(event)
        if isinstance(event, until):
            return view
        view.land()
    return view


def felt_of(view, size, slip=None):
    viewport = Viewport.of(size, 1)
    return CasinoFelt(Frame.of(Sheet(viewport)), view, Settings(), slip, view.rules)


def faults_of(felt):
    rim, stands, hands = felt.frame.rim, felt.furniture, felt.seats[1:]
    boxes = felt._circles if felt.slip else {seat.hand.box for seat in hands}
    circles = [felt._circles[box] for box in boxes]
    fixed = [felt.ribbon, stands.shoe, stands.tray, stands.sign, felt.seats[0].fan.bounds]
    for first, second in combinations([*(seat.fan.bounds for seat in hands), *circles], 2):
        if overlap(first, second):
            yield "hands or circles touch"
    for seat in hands:
        cards = seat.fan.bounds
        if any(overlap(cards, other) for other in fixed):
            yield "a hand touches the furniture"
        if any(cards.bottom > rim.shoulder + rim.depth - rim.lift(x) for x in (cards.x, cards.right)):
            yield "a hand lies on the rail"
        if any(overlap(other.badge.inset(2), cards) for other in hands if other is not seat):
            yield "a label covers another hand"
        if seat.fan.spots[0].width < 30:
            yield "a card is too small to read"
    places = [felt._circles[box].cx for box in sorted({seat.hand.box for seat in hands})]
    if places != sorted(places, reverse=True):
        yield "the deal does not sweep from right to left"


@pytest.mark.parametrize(("others", "betting"), list(product(BETS, (False, True))))
def test_every_hand_is_readable_and_clear_of_everything_else(others, betting):
    views = [view_of(others, deal=deal) for deal in range(25)] + [view_of(others, cards=PAIRS)]
    slip = BetSlip(views[0].rules, others) if betting else None
    felts = {(place, size): felt_of(view, size, slip) for (place, view), size in product(enumerate(views), SIZES)}
    assert all(len(felt.seats) == 1 + len(felt.view.hands) for felt in felts.values())
    assert [(case, fault) for case, felt in felts.items() for fault in set(faults_of(felt))] == []


@pytest.mark.parametrize(("others", "size"), list(product(BETS, SIZES)))
def test_the_player_is_dealt_clearly_larger_cards(others, size):
    seats = felt_of(view_of(others, ev.TurnStarted, deal=1), size).seats[1:]
    own, theirs = ([seat.fan.spots[0].width for seat in seats if seat.hand.own is mine] for mine in (True, False))
    assert min(own) >= 1.25 * max(theirs)


def test_others_chips_are_paid_to_their_seats_and_lost_to_the_house():
    felt = felt_of(view_of(2, cards="T T T T T 7 T 8"), (1280, 720))  # 20, 17 and 20 against 18
    chips = {piece.key[1]: piece.spot for piece in felt.pieces() if isinstance(piece.art, ChipArt)}
    assert chips[(1, -2, 0), "won"].x == chips[1, -2, 0].x == felt._circles[-2].cx
    assert (chips[1, -1, 0], chips[(1, 2, 0), "won"]) == (felt.house, felt.purse)


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
def test_a_phone_keeps_the_compact_row(size):
    felt = felt_of(view_of(6, deal=1), size)
    small = [piece for piece in felt.pieces() if isinstance(piece.art, CardArt) and piece.art.small]
    assert len(small) == sum(len(hand.cards) for hand in felt.view.hands if not hand.own)
    assert all(seat.hand.own for seat in felt.seats)
