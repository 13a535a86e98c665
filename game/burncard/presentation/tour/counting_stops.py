"""The tour's last stops, which teach Hi-Lo at one table. Tests hold their figures to the coach's."""

from dataclasses import replace

from burncard.counting.bets import Ramp
from burncard.counting.indices import Index, Indices
from burncard.engine.legality import DOUBLE, HIT, STAND
from burncard.engine.money import Chips
from burncard.engine.rules import PRESETS
from burncard.presentation.index_words import index_line
from burncard.presentation.tour.stop import Step, Stop
from burncard.training.tour.counting import BetTest, CountTest, IndexTest, RehearsalTest

_RULES = replace(PRESETS["six_deck"], min_bet=Chips(5), penetration=0.85)
_RAMP = Ramp.through({2: 5, 3: 10, 4: 15})
_INDICES = Indices(
    insurance=3,
    plays=(
        Index("hard", 16, 10, 0, STAND, HIT),
        Index("hard", 12, 3, 2, STAND, HIT),
        Index("hard", 12, 2, 3, STAND, HIT),
        Index("hard", 15, 10, 4, STAND, HIT),
        Index("hard", 9, 2, 1, DOUBLE, HIT),
        Index("hard", 10, 10, 4, DOUBLE, HIT),
    ),
)

COUNT_STOP = Stop(
    name="running-count",
    title="The running count",
    place="Night Train",
    emblem="5H KS",
    felt=(22, 70, 104),
    back=(176, 92, 30),
    rules=_RULES,
    lesson=(
        Step(
            "Low cards up, high cards down",
            "Tens and aces help you, so each low card that goes makes the rest better. In the Hi-Lo count, "
            "add 1 for each 2 to 6 that you see, and take away 1 for each 10, picture or ace. Pass over 7, 8 and 9.",
            hands=(("+1 each", "2C 6H"), ("0 each", "7D 9S"), ("−1 each", "KH AS")),
        ),
        Step(
            "Let cards cancel",
            "Take the cards two at a time. A high card and a low one cancel, so pass over them and add what is left.",
            hands=(("0", "QS 4D"), ("+2", "3H 5C"), ("−1", "8D JC")),
        ),
        Step(
            "Count every card",
            "Start from 0 at the shuffle, and carry the count from round to round. Other players’ cards count, "
            "and so do the dealer’s. If you were on +3, this round leaves you on +4.",
            hands=(("Player: +1", "6S 4H TD"), ("Dealer: 0", "KC 2D 7H")),
        ),
    ),
    test=CountTest(20),
)

TRUE_COUNT_STOP = Stop(
    name="true-count",
    title="Count and bet",
    place="Copper Room",
    emblem="AD TC",
    felt=(104, 56, 28),
    back=(24, 84, 96),
    rules=_RULES,
    lesson=(
        Step(
            "Read the tray",
            "Played cards go into a tray, which holds all six decks when full. Judge it to the nearest half deck. "
            "What is not in it is left: with 2 decks in the tray, 4 are left.",
            tray=(104, ""),
        ),
        Step(
            "Divide, and round down",
            "The true count is the running count for each deck left. +7 with 2 decks left is 3.5, so call it +3. "
            "Below zero, down means further from zero: −1.5 is −2.",
            tray=(208, "+7"),
        ),
        Step(
            "Bet by the true count",
            "Each point is worth about half a percent, so by +2 the edge is yours. Bet 25 for each point above +1.",
            hands=(("More of these are left", "AS KD QC"),),
            points=("At +1 or less, bet the least: 5.", "At +2, bet 25.", "At +3, bet 50.", "At +4 or more, bet 75."),
        ),
    ),
    test=BetTest(10, _RAMP),
)

INDEX_STOP = Stop(
    name="index-plays",
    title="Index plays",
    place="Sky Lounge",
    emblem="TH 6C",
    felt=(58, 52, 128),
    back=(170, 52, 96),
    rules=_RULES,
    lesson=(
        Step(
            "Insure from +3",
            "Insurance is a bet that the hidden card counts 10. At a true count of +3 or more, enough tens are left "
            "for it to pay: take it, whatever you hold. The count at which a play changes is called its index.",
            hands=(("+3 or more: insure", "AH ??"),),
        ),
        Step(
            "Stand sooner",
            "With more tens left, hitting 12 to 16 busts more often. This table has no surrender. Hit these hands "
            "below their index, and stand from it up.",
            hands=(("16 at 0 or more: stand", "TS 6D"), ("Dealer shows a 10", "KC ??")),
            points=tuple(f"{index_line(each)}." for each in _INDICES.plays[:4]),
        ),
        Step(
            "Double sooner",
            "More tens also make a double stronger. Hit these hands below their index, and double from it up. "
            "Play every other hand by the chart.",
            hands=(("9 at +1 or more: double", "5H 4C"), ("Dealer shows a 2", "2S ??")),
            points=tuple(f"{index_line(each)}." for each in _INDICES.plays[4:]),
        ),
    ),
    test=IndexTest(20, _INDICES),
)

REHEARSAL_STOP = Stop(
    name="rehearsal",
    title="The rehearsal",
    place="Midnight Club",
    emblem="AS JS",
    felt=(28, 34, 40),
    back=(150, 28, 40),
    rules=_RULES,
    lesson=(
        Step(
            "A full table",
            "Five other players join you, and no count or total is shown. Count their cards as they land. "
            "A round’s cards stay out until you deal again, and a clock runs whenever the table waits for you.",
            hands=(("0", "TD 3S"), ("+2", "5C 2H"), ("−2", "AH QS")),
        ),
        Step(
            "Four things at once",
            "Each is graded apart, and the weakest gives your stars. Any fair reading of the tray is right. "
            "If you lose the count, guess it and go on from your guess.",
            points=(
                "Keep the running count.",
                "Divide it by the decks left.",
                "Bet by the true count.",
                "Play by the chart, and by your indices.",
            ),
            tray=(156, "+6"),
        ),
    ),
    test=RehearsalTest(5, _RAMP, _INDICES),
)
