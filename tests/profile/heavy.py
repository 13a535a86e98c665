"""The largest save that play can make."""

import itertools
import random
from dataclasses import replace

from burncard.counting.my_count import EDITS_KEPT, IndexChoices, IndexEdit
from burncard.counting.systems import SYSTEMS
from burncard.engine.casino import Casino
from burncard.engine.legality import PLAYS
from burncard.engine.moves import Action, Bet
from burncard.engine.record import Record
from burncard.engine.rules import PRESETS, Rules
from burncard.profile.profile import DEALS_REMEMBERED, HISTORY_LENGTH, PastGame, Profile
from burncard.profile.settings import Settings
from burncard.profile.statistics import MAX_SAMPLES, Statistics
from burncard.profile.transfer import export_text
from burncard.training.drills.countdown import GROUP_SIZES
from burncard.training.drills.progress import MISTAKES_KEPT, BestTime, DrillProgress, Mistake
from burncard.ui.graph import Series
from tests.profile.playing import CASINO, DAY
from tests.support.memory import MemoryStorage

LONGEST_SHOE = replace(PRESETS["strip"], decks=8, penetration=0.9)


class MeasuredStorage(MemoryStorage):
    """Sizes are as a browser counts them: two bytes for each character of the keys and texts."""

    peak = 0

    @property
    def size(self):
        return 2 * sum(len(key) + len(text) for key, text in self.texts.items())

    def write(self, key, text):
        super().write(key, text)
        self.peak = max(self.peak, self.size)


def longest_shoe(deal):
    """Surrendering at once uses the fewest cards, and so makes the most rounds."""
    shoe = Casino(Record(CASINO, LONGEST_SHOE, deal, 99_999_995))
    while not shoe.finished:
        legal = shoe.legal()
        shoe.apply(Bet(200) if Action.BET in legal else Action.SURRENDER if Action.SURRENDER in legal else legal[1])
    return shoe


def largest_export(seed):
    """Every bounded list is full, and the history is of the longest shoes."""
    generator = random.Random(seed)
    deals = [generator.randrange(10**8, 10**9) for _ in range(DEALS_REMEMBERED)]
    statistics = Statistics(rounds=10**7, series=Series((-99_999_995,) * MAX_SAMPLES, 2**16, 10**7, 5))
    drills = DrillProgress(
        best_times=tuple(BestTime(*kind, 100_000) for kind in itertools.product(SYSTEMS, GROUP_SIZES)),
        mistakes=tuple(
            Mistake((2, 2, 3, 3 + place // 10), 1 + place % 10, 3, Rules(charlie=7), PLAYS)
            for place in range(MISTAKES_KEPT)
        ),
    )
    profile = replace(
        Profile.fresh(1, 2).with_record(longest_shoe(0).record),
        casino_statistics=statistics,
        solitaire_statistics=statistics,
        drills=drills,
        settings=Settings(
            indices=IndexChoices(
                edits=(IndexEdit("wong-halves", 8, "hard", 16, 10, PLAYS[-1], -10, False),) * EDITS_KEPT
            )
        ),
        played=tuple(deal * 10 + 1 for deal in deals),
    )
    return export_text(profile, [PastGame.of(longest_shoe(deal), DAY) for deal in deals[:HISTORY_LENGTH]]).encode()
