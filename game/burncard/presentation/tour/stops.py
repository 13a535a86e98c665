"""The tour, in order. A test asks only what the lessons up to it have said, and tests hold them to that."""

from dataclasses import replace

from burncard.engine.legality import DOUBLE, HIT, SPLIT, STAND
from burncard.engine.rules import PRESETS
from burncard.presentation.tour.counting_stops import COUNT_STOP, INDEX_STOP, REHEARSAL_STOP, TRUE_COUNT_STOP
from burncard.presentation.tour.stop import Step, Stop
from burncard.training.tour.hands import HandsTest

_CLASSIC = PRESETS["classic"]
_BEFORE_INSURANCE = replace(_CLASSIC, insurance=False)


def _hands(text: str) -> tuple[str, ...]:
    return tuple(hand.strip() for hand in text.split(","))


_HIT_OR_STAND = Stop(
    name="hit-or-stand",
    title="Hit or stand",
    place="Harbour Café",
    emblem="TS 6H",
    felt=(16, 92, 98),
    back=(186, 74, 52),
    rules=_BEFORE_INSURANCE,
    lesson=(
        Step(
            "Beat the dealer",
            "Finish nearer 21 than the dealer to win. A tie is a push, and you keep your bet.",
            hands=(("Your 20 wins", "KH QS"), ("Dealer’s 18", "8C 4D 6S")),
            points=(
                "Add up your cards. J, Q and K count 10, and an ace 1 or 11.",
                "Hit to take another card, or stand to stop. Over 21, you bust and lose.",
                "An ace and a 10 as your first two cards is a blackjack, and pays extra.",
            ),
        ),
        Step(
            "The easy hands",
            "With 11 or less, no card can bust you, so never stand: hit. "
            "With 17 or more, most cards would bust you, so stand.",
            hands=(("7: hit", "4C 3H"), ("17: stand", "JD 7S")),
        ),
        Step(
            "12 to 16: watch the dealer",
            "The dealer must draw to 17, and with 2 to 6 showing often busts, and then you win: so stand. "
            "Against 7 or higher, or an ace, hit. With just 12, hit against 2 and 3 as well.",
            hands=(("Your 14: stand", "9H 5C"), ("Dealer shows a 6", "6D ??")),
            rows=(("12", "T2"), ("13–16", "T3")),
        ),
    ),
    test=HandsTest(
        20,
        (HIT, STAND),
        _hands(
            "T2 v 5, 94 v 2, T3 v 6, 86 v 4, T5 v 3, 97 v 6, T6 v 2, T7 v 9, 98 v A, T8 v T, "
            "T2 v 3, T2 v 8, 85 v 9, T4 v 7, 96 v A, T6 v 8, T5 v T 4, 43 v 9 T, 52 v 6 7"
        ),
    ),
)

_DOUBLING = Stop(
    name="doubling",
    title="Doubling",
    place="Velvet Lounge",
    emblem="6D 5C",
    felt=(108, 30, 50),
    back=(34, 52, 110),
    rules=_BEFORE_INSURANCE,
    lesson=(
        Step(
            "Twice the bet, one more card",
            "On your first two cards you may double. Your bet is doubled, you get exactly one more card, and you "
            "stand. Four cards in thirteen count 10, so it suits a hand that a 10 would make strong.",
            hands=(("11: double", "6H 5S"), ("One card: 21", "6H 5S KD")),
        ),
        Step(
            "Double on 9, 10 and 11",
            "Always double 11. Double 10 unless the dealer shows a 10 or an ace. "
            "Double 9 only against a weak card, 2 to 6. When you don’t double, or can’t, hit.",
            hands=(("Your 10: double", "7C 3D"), ("Dealer shows an 8", "8S ??")),
            rows=(("9", "54"), ("10", "64"), ("11", "65")),
        ),
    ),
    test=HandsTest(
        20,
        (HIT, STAND, DOUBLE),
        _hands(
            "65 v 6, 74 v T, 83 v A, 92 v 8, 64 v 9, 73 v 4, 82 v 7, 54 v 3, 63 v 6, 72 v 2, "
            "64 v T 9, 73 v A, 54 v 7, 63 v 9, 72 v T T, T2 v 5"
        ),
    ),
)

_SOFT_HANDS = Stop(
    name="soft-hands",
    title="Soft hands",
    place="Garden Room",
    emblem="AH 7S",
    felt=(62, 90, 34),
    back=(104, 48, 112),
    rules=_BEFORE_INSURANCE,
    lesson=(
        Step(
            "An ace is a safety net",
            "While an ace counts 11, your hand is soft, and one card can’t bust it: the ace just drops to 1. "
            "The hand is then hard, like any without an ace, and you play it as you have learned.",
            hands=(("Soft 17", "AD 6C"), ("With a 9: hard 16", "AD 6C 9H")),
        ),
        Step(
            "So be bolder",
            "Hit soft 17 or less, whatever the dealer shows. Stand on soft 19 or more. "
            "Stand on soft 18 too, except against a 9 or a 10. This table doesn’t let you double a soft hand.",
            hands=(("Soft 18: hit", "AS 7D"), ("Dealer shows a 9", "9C ??")),
            rows=(("13–17", "A6"), ("18", "A7"), ("19+", "A8")),
        ),
    ),
    test=HandsTest(
        20,
        (HIT, STAND, DOUBLE),
        _hands(
            "A2 v 5, A3 v 9, A4 v 2, A5 v 4 T, A6 v 7, A6 v 3, A6 v 5, A6 v T 3, A7 v 2, A7 v 6, A7 v 8, A7 v A, "
            "A7 v 9, A7 v T 9, A8 v T, A8 v 6"
        ),
    ),
)

_PAIRS = Stop(
    name="pairs",
    title="Pairs",
    place="Riverboat",
    emblem="8C 8D",
    felt=(30, 60, 122),
    back=(164, 36, 48),
    rules=_BEFORE_INSURANCE,
    lesson=(
        Step(
            "Always split aces and 8s",
            "Two cards of one value can be split into two hands, each with its own bet. "
            "Two 8s make 16, the worst total, but one 8 is a fair start. An ace is the best start of all.",
            hands=(("A pair", "8S 8D"), ("First hand", "8S TH"), ("Second hand", "8D 3C")),
        ),
        Step(
            "Never split 4s, 5s or 10s",
            "They are better together, so play their total. Two 10s make 20: stand. "
            "Two 5s make 10, which you usually double.",
            hands=(("20: stand", "KS QD"), ("10: double", "5H 5C")),
        ),
        Step(
            "The other pairs",
            "As a rule, split 2s, 3s, 6s, 7s and 9s when the dealer shows 2 to 6, and otherwise play their total. "
            "The chart has a few exceptions, which can wait.",
            hands=(("Your 6s: split", "6S 6H"), ("Dealer shows a 4", "4D ??")),
            rows=(("2,2", "22"), ("3,3", "33"), ("6,6", "66"), ("7,7", "77"), ("9,9", "99")),
        ),
    ),
    test=HandsTest(
        20,
        (HIT, STAND, DOUBLE, SPLIT),
        _hands(
            "AA v 6, AA v T, 88 v 5 T 9, 88 v 9 T A, 88 v T T 9, TT v 6, TT v 5, 55 v 6, 55 v 9, 44 v 4 T, 99 v 6 T 8, "
            "99 v 7, 99 v T, 77 v 4 T 8, 77 v 9, 66 v 3 T 8, 66 v 8, 33 v 5 T T, 22 v 6 T T"
        ),
    ),
)

_WHOLE_CHART = Stop(
    name="whole-chart",
    title="The whole chart",
    place="Classic Casino",
    emblem="AS KH",
    felt=(78, 44, 116),
    back=(18, 98, 92),
    rules=_CLASSIC,
    lesson=(
        Step(
            "Surrender 16 against a 10",
            "To surrender is to give up your first two cards and get half your bet back. Do it with hard 16 against "
            "a 10, but still split 8s. If you have drawn to that 16, it is too late: stand.",
            hands=(("Your 16: surrender", "TS 6D"), ("Dealer shows a 10", "KC ??")),
            rows=(("15", "T5"), ("16", "T6")),
        ),
        Step(
            "Never take insurance",
            "With an ace showing, the dealer offers a side bet that the hidden card counts 10, making blackjack. "
            "It pays 2 to 1 but wins less than one time in three. Decline it whatever you hold, "
            "even when it is offered on your blackjack as “even money”.",
            hands=(("Dealer shows an ace: decline", "AH ??"),),
        ),
        Step(
            "Ask in this order",
            "That is nearly the whole chart. For every hand, stop at the first answer that fits.",
            points=(
                "Split aces and 8s. Against 2 to 6, split any pair but 4s, 5s and 10s.",
                "Surrender hard 16 against a 10, or stand if it is too late.",
                "Always double 11. Double 10 against 2 to 9, and 9 against 2 to 6.",
                "Hit soft 17 or less, and soft 18 against a 9 or 10. Stand on other soft hands.",
                "Stand on 17 or more, on 13 to 16 against 2 to 6, and on 12 against 4 to 6. Otherwise hit.",
            ),
        ),
    ),
    test=HandsTest(30),
)

SIX_DECKS_STOP = Stop(
    name="six-decks",
    title="Another casino",
    place="Grand Hotel",
    emblem="AC 6D",
    felt=(50, 54, 66),
    back=(150, 108, 30),
    rules=PRESETS["six_deck_surrender"],
    differs_from=_CLASSIC,
    lesson=(
        Step(
            "New rules, a new chart",
            "This casino deals six decks, and its dealer hits soft 17. Most of your chart holds, and the cells that "
            "change are underlined. Don’t double 9 against a 2. Surrender 15 against a 10 or an ace, "
            "16 against a 9, a 10 or an ace, and 17 against an ace.",
            hands=(("Dealer’s soft 17", "AC 6H"), ("The dealer draws", "AC 6H 3S")),
            rows=(("9", "54"), ("15", "T5"), ("16", "T6"), ("17", "T7")),
        ),
        Step(
            "Soft hands can be doubled",
            "Double soft 13 to 18 against a 5 or 6, and against more cards as the hand grows: 15 from a 4, "
            "17 from a 3, 18 from a 2. Double soft 19 against a 6. Hit soft 18 against an ace.",
            hands=(("Soft 17: double", "AS 6D"), ("Dealer shows a 5", "5C ??")),
            rows=(("13–14", "A2"), ("15–16", "A4"), ("17", "A6"), ("18", "A7"), ("19", "A8")),
        ),
        Step(
            "Split a little more",
            "Here you can double after a split, so small pairs are worth more. Split 2s and 3s against 2 to 7, "
            "and 4s against a 5 or 6. Surrender 8s against an ace.",
            hands=(("Your 4s: split", "4S 4H"), ("Dealer shows a 6", "6C ??")),
            rows=(("2,2", "22"), ("3,3", "33"), ("4,4", "44"), ("8,8", "88")),
        ),
    ),
    test=HandsTest(30),
)

STOPS = (
    _HIT_OR_STAND,
    _DOUBLING,
    _SOFT_HANDS,
    _PAIRS,
    _WHOLE_CHART,
    SIX_DECKS_STOP,
    COUNT_STOP,
    TRUE_COUNT_STOP,
    INDEX_STOP,
    REHEARSAL_STOP,
)
