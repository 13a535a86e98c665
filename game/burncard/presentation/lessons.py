"""What each stop of the tour is called, how it looks, and what it teaches. Every text is marked with N_.

Tests hold what a lesson says to the way its stop's test is marked.
"""

from typing import NamedTuple

from burncard.counting.indices import Index
from burncard.locale import N_
from burncard.training.tour import TAUGHT_INDICES, Stop


class Slide(NamedTuple):
    """One picture of a lesson, and what is said about it."""

    title: str
    text: str
    hands: tuple[tuple[str, str], ...] = ()  # a caption and its cards, such as "TS 6D"; "??" is face down
    rows: tuple[tuple[str, str], ...] = ()  # lines of the stop's chart: a label, and a hand such as "T6" to look up
    points: tuple[str, ...] = ()  # a numbered list
    indices: tuple[Index, ...] = ()  # more for that list
    tray: tuple[int, str] | None = None  # the cards in a discard tray, and any running count to show beside it


class Lesson(NamedTuple):
    title: str
    place: str  # the name of its table
    emblem: str  # the cards on its marker
    felt: tuple[int, int, int]
    back: tuple[int, int, int]  # of the cards


def lesson_of(stop: Stop) -> Lesson:
    return _LESSONS[stop.name]


_LESSONS = {
    "hit-or-stand": Lesson(N_("Hit or stand"), N_("Harbour Café"), "TS 6H", (16, 92, 98), (186, 74, 52)),
    "doubling": Lesson(N_("Doubling"), N_("Velvet Lounge"), "6D 5C", (108, 30, 50), (34, 52, 110)),
    "soft-hands": Lesson(N_("Soft hands"), N_("Garden Room"), "AH 7S", (62, 90, 34), (104, 48, 112)),
    "pairs": Lesson(N_("Pairs"), N_("Riverboat"), "8C 8D", (30, 60, 122), (164, 36, 48)),
    "whole-chart": Lesson(N_("The whole chart"), N_("Classic Casino"), "AS KH", (78, 44, 116), (18, 98, 92)),
    "six-decks": Lesson(N_("Another casino"), N_("Grand Hotel"), "AC 6D", (50, 54, 66), (150, 108, 30)),
    "running-count": Lesson(N_("The running count"), N_("Night Train"), "5H KS", (22, 70, 104), (176, 92, 30)),
    "true-count": Lesson(N_("Count and bet"), N_("Copper Room"), "AD TC", (104, 56, 28), (24, 84, 96)),
    "index-plays": Lesson(N_("Index plays"), N_("Sky Lounge"), "TH 6C", (58, 52, 128), (170, 52, 96)),
    "rehearsal": Lesson(N_("The rehearsal"), N_("Midnight Club"), "AS JS", (28, 34, 40), (150, 28, 40)),
}

SLIDES = {
    "hit-or-stand": (
        Slide(
            N_("Beat the dealer"),
            N_("Finish nearer 21 than the dealer to win. A tie is a push, and you keep your bet."),
            hands=((N_("Your 20 wins"), "KH QS"), (N_("Dealer’s 18"), "8C 4D 6S")),
            points=(
                N_("Add up your cards. J, Q and K count 10, and an ace 1 or 11."),
                N_("Hit to take another card, or stand to stop. Over 21, you bust and lose."),
                N_("An ace and a 10 as your first two cards is a blackjack, and pays extra."),
            ),
        ),
        Slide(
            N_("The easy hands"),
            N_(
                "With 11 or less, no card can bust you, so never stand: hit. With 17 or more, most cards would bust "
                "you, so stand."
            ),
            hands=((N_("7: hit"), "4C 3H"), (N_("17: stand"), "JD 7S")),
        ),
        Slide(
            N_("12 to 16: watch the dealer"),
            N_(
                "The dealer must draw to 17, and with 2 to 6 showing often busts, and then you win: so stand. Against "
                "7 or higher, or an ace, hit. With just 12, hit against 2 and 3 as well."
            ),
            hands=((N_("Your 14: stand"), "9H 5C"), (N_("Dealer shows a 6"), "6D ??")),
            rows=(("12", "T2"), ("13–16", "T3")),
        ),
    ),
    "doubling": (
        Slide(
            N_("Twice the bet, one more card"),
            N_(
                "On your first two cards you may double. Your bet is doubled, you get exactly one more card, and you "
                "stand. Four cards in thirteen count 10, so it suits a hand that a 10 would make strong."
            ),
            hands=((N_("11: double"), "6H 5S"), (N_("One card: 21"), "6H 5S KD")),
        ),
        Slide(
            N_("Double on 9, 10 and 11"),
            N_(
                "Always double 11. Double 10 unless the dealer shows a 10 or an ace. Double 9 only against a weak "
                "card, 2 to 6. When you don’t double, or can’t, hit."
            ),
            hands=((N_("Your 10: double"), "7C 3D"), (N_("Dealer shows an 8"), "8S ??")),
            rows=(("9", "54"), ("10", "64"), ("11", "65")),
        ),
    ),
    "soft-hands": (
        Slide(
            N_("An ace keeps you safe"),
            N_(
                "While an ace counts 11, your hand is soft, and one card can’t bust it: the ace just drops to 1. The "
                "hand is then hard, like any without an ace, and you play it as you have learned."
            ),
            hands=((N_("Soft 17"), "AD 6C"), (N_("With a 9: hard 16"), "AD 6C 9H")),
        ),
        Slide(
            N_("So hit more often"),
            N_(
                "Hit soft 17 or less, whatever the dealer shows. Stand on soft 19 or more. Stand on soft 18 too, "
                "except against a 9 or a 10. This table doesn’t let you double a soft hand."
            ),
            hands=((N_("Soft 18: hit"), "AS 7D"), (N_("Dealer shows a 9"), "9C ??")),
            rows=(("13–17", "A6"), ("18", "A7"), ("19+", "A8")),
        ),
    ),
    "pairs": (
        Slide(
            N_("Always split aces and 8s"),
            N_(
                "Two cards of one value can be split into two hands, each with its own bet. Two 8s make 16, the worst "
                "total, but one 8 is a fair start. An ace is the best start of all."
            ),
            hands=((N_("A pair"), "8S 8D"), (N_("First hand"), "8S TH"), (N_("Second hand"), "8D 3C")),
        ),
        Slide(
            N_("Never split 4s, 5s or 10s"),
            N_(
                "They are better together, so play their total. Two 10s make 20: stand. Two 5s make 10, which you "
                "usually double."
            ),
            hands=((N_("20: stand"), "KS QD"), (N_("10: double"), "5H 5C")),
        ),
        Slide(
            N_("The other pairs"),
            N_(
                "Split these against the dealer’s weaker cards: 2s against 3 to 7, 3s against 4 to 7, 6s against 2 to "
                "6, 7s against 2 to 7, and 9s against 2 to 9 but not 7. Otherwise play their total."
            ),
            hands=((N_("Your 6s: split"), "6S 6H"), (N_("Dealer shows a 4"), "4D ??")),
            rows=(("2,2", "22"), ("3,3", "33"), ("6,6", "66"), ("7,7", "77"), ("9,9", "99")),
        ),
    ),
    "whole-chart": (
        Slide(
            N_("Surrender 16 against a 10"),
            N_(
                "To surrender is to give up your first two cards and get half your bet back. Do it with hard 16 "
                "against a 10, but still split 8s. If you have drawn to that 16, it is too late: stand."
            ),
            hands=((N_("Your 16: surrender"), "TS 6D"), (N_("Dealer shows a 10"), "KC ??")),
            rows=(("15", "T5"), ("16", "T6")),
        ),
        Slide(
            N_("Never take insurance"),
            N_(
                "With an ace showing, the dealer offers a side bet that the hidden card counts 10, making blackjack. "
                "It pays 2 to 1 but wins less than one time in three. Decline it whatever you hold, even when it is "
                "offered on your blackjack as “even money”."
            ),
            hands=((N_("Dealer shows an ace: decline"), "AH ??"),),
        ),
        Slide(
            N_("Ask in this order"),
            N_("Here is the whole chart. For every hand, stop at the first answer that fits."),
            points=(
                N_(
                    "Split aces and 8s. Split 2s against 3 to 7, 3s against 4 to 7, 6s against 2 to 6, 7s against "
                    "2 to 7, and 9s against 2 to 9 but not 7."
                ),
                N_("Against a 10, surrender two 7s or hard 16. Stand on that 16 if it is too late."),
                N_("Always double 11. Double 10 against 2 to 9, 9 against 2 to 6, and 8 against 5 or 6."),
                N_("Hit soft 17 or less, and soft 18 against a 9 or 10. Stand on other soft hands."),
                N_("Stand on 17 or more, on 13 to 16 against 2 to 6, and on 12 against 4 to 6. Otherwise hit."),
            ),
        ),
    ),
    "six-decks": (
        Slide(
            N_("New rules, a new chart"),
            N_(
                "This casino deals six decks, and its dealer hits soft 17. Most of your chart stays, and the cells "
                "that change are underlined. Don’t double 8, or 9 against a 2. Surrender 15 against a 10 or an ace, 16 "
                "against a 9, a 10 or an ace, and 17 against an ace."
            ),
            hands=((N_("Dealer’s soft 17"), "AC 6H"), (N_("The dealer draws"), "AC 6H 3S")),
            rows=(("8", "53"), ("9", "54"), ("15", "T5"), ("16", "T6"), ("17", "T7")),
        ),
        Slide(
            N_("Soft hands can be doubled"),
            N_(
                "Double soft 13 to 18 against a 5 or 6, and against more cards as the hand grows: 15 from a 4, 17 from "
                "a 3, 18 from a 2. Double soft 19 against a 6. Hit soft 18 against an ace."
            ),
            hands=((N_("Soft 17: double"), "AS 6D"), (N_("Dealer shows a 5"), "5C ??")),
            rows=(("13–14", "A2"), ("15–16", "A4"), ("17", "A6"), ("18", "A7"), ("19", "A8")),
        ),
        Slide(
            N_("Split a little more"),
            N_(
                "Here you can double after a split, so small pairs are worth more. Split 2s and 3s against 2 to 7, and "
                "4s against a 5 or 6. Surrender 8s against an ace, but hit 7s against a 10."
            ),
            hands=((N_("Your 4s: split"), "4S 4H"), (N_("Dealer shows a 6"), "6C ??")),
            rows=(("2,2", "22"), ("3,3", "33"), ("4,4", "44"), ("7,7", "77"), ("8,8", "88")),
        ),
    ),
    "running-count": (
        Slide(
            N_("Low cards up, high cards down"),
            N_(
                "Tens and aces help you, so each low card that goes makes the rest better. In the Hi-Lo count, add 1 "
                "for each 2 to 6 that you see, and take away 1 for each 10, picture or ace. Ignore 7, 8 and 9."
            ),
            hands=((N_("+1 each"), "2C 6H"), (N_("0 each"), "7D 9S"), (N_("−1 each"), "KH AS")),
        ),
        Slide(
            N_("Let cards cancel"),
            N_("Take the cards two at a time. A high card and a low one cancel, so ignore them and add what is left."),
            hands=((N_("0"), "QS 4D"), (N_("+2"), "3H 5C"), (N_("−1"), "8D JC")),
        ),
        Slide(
            N_("Count every card"),
            N_(
                "Start from 0 at the shuffle, and carry the count from round to round. Other players’ cards count, and "
                "so do the dealer’s. If you were on +3, this round leaves you on +4."
            ),
            hands=((N_("Player: +1"), "6S 4H TD"), (N_("Dealer: 0"), "KC 2D 7H")),
        ),
    ),
    "true-count": (
        Slide(
            N_("Read the tray"),
            N_(
                "Played cards go into a tray, which holds all six decks when full. Judge it to the nearest half deck. "
                "What is not in it is left: with 2 decks in the tray, 4 are left."
            ),
            tray=(104, ""),
        ),
        Slide(
            N_("Divide, and round down"),
            N_(
                "The true count is the running count for each deck left. +7 with 2 decks left is 3.5, so call it +3. "
                "Below zero, down means further from zero: −1.5 is −2."
            ),
            tray=(208, "+7"),
        ),
        Slide(
            N_("Bet by the true count"),
            N_(
                "Each point is worth about half a percent, so by +2 you have the edge (the advantage). Bet 25 for each "
                "point above +1."
            ),
            hands=((N_("More of these are left"), "AS KD QC"),),
            points=(
                N_("At +1 or less, bet the least: 5."),
                N_("At +2, bet 25."),
                N_("At +3, bet 50."),
                N_("At +4 or more, bet 75."),
            ),
        ),
    ),
    "index-plays": (
        Slide(
            N_("Insure from +3"),
            N_(
                "Insurance is a bet that the hidden card counts 10. At a true count of +3 or more, enough tens are "
                "left for it to pay: take it, whatever you hold. The count at which a play changes is called its "
                "index."
            ),
            hands=((N_("+3 or more: insure"), "AH ??"),),
        ),
        Slide(
            N_("Stand sooner"),
            N_(
                "With more tens left, hitting 12 to 16 busts more often. This table has no surrender. Hit these hands "
                "below their index, and stand from it up."
            ),
            hands=((N_("16 at 0 or more: stand"), "TS 6D"), (N_("Dealer shows a 10"), "KC ??")),
            indices=TAUGHT_INDICES.plays[:4],
        ),
        Slide(
            N_("Double sooner"),
            N_(
                "More tens also make a double stronger. Hit these hands below their index, and double from it up. Play "
                "every other hand by the chart."
            ),
            hands=((N_("9 at +1 or more: double"), "5H 4C"), (N_("Dealer shows a 2"), "2S ??")),
            indices=TAUGHT_INDICES.plays[4:],
        ),
    ),
    "rehearsal": (
        Slide(
            N_("A full table"),
            N_(
                "Five other players join you, and no count or total is shown. Count their cards as they land. A "
                "round’s cards stay out until you deal again, and a clock runs whenever the table waits for you."
            ),
            hands=((N_("0"), "TD 3S"), (N_("+2"), "5C 2H"), (N_("−2"), "AH QS")),
        ),
        Slide(
            N_("Four things at once"),
            N_(
                "Each is graded apart, and the weakest gives your stars. Any fair reading of the tray is right. If you "
                "lose the count, guess it and go on from your guess."
            ),
            points=(
                N_("Keep the running count."),
                N_("Divide it by the decks left."),
                N_("Bet by the true count."),
                N_("Play by the chart, and by your indices."),
            ),
            tray=(156, "+6"),
        ),
    ),
}
