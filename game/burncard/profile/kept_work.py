"""Charts and simulations that were worked out, kept so that nobody waits for one twice.

They are no part of the player's progress. Whatever goes wrong with them costs only the wait, so it is never reported.
"""

import contextlib
import json
import zlib
from typing import Any

from burncard.engine.rules import Rules
from burncard.notation.links import rules_code
from burncard.profile.codec import to_text
from burncard.profile.storage import Storage, StorageError
from burncard.simulation.run import CountSums, Totals, Trial
from burncard.strategy.chart import ColumnStore, stored_figures
from burncard.strategy.odds.column import Column, Worked
from burncard.strategy.odds.shoe import HANDS

MAX_COLUMNS = 200  # twenty charts, in about 30,000 characters
MAX_TOTALS = 100  # each takes one or two thousand characters


class _Drawer:
    """Values by name, under one key of the storage. The oldest go to make room."""

    key: str

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def _keep(self, name: str, value: object, most: int) -> None:
        older = [item for item in self._read().items() if item[0] != name]
        values = dict([*older, (name, value)][-most:])
        with contextlib.suppress(StorageError):
            self._storage.write(self.key, json.dumps([_check(values), values]))

    def _read(self) -> dict[str, Any]:
        with contextlib.suppress(StorageError, ValueError, TypeError, RecursionError):
            check, values = json.loads(self._storage.read(self.key) or "")
            if check == _check(values):
                return dict(values)
        return {}


class KeptCharts(_Drawer, ColumnStore):
    key = "charts"

    def get(self, rules: Rules, up: int) -> Worked | None:
        if not (kept := self._read().get(_name(rules, up))):
            return None
        totals, pairs, by_best, by_chart = kept
        return Worked(Column(dict(zip(HANDS, totals.split(), strict=True)), tuple(pairs.split())), by_best, by_chart)

    def put(self, rules: Rules, up: int, worked: Worked) -> None:
        column, by_best, by_chart = worked
        kept = [" ".join(column.totals[hand] for hand in HANDS), " ".join(column.pairs), by_best, by_chart]
        self._keep(_name(rules, up), kept, MAX_COLUMNS)


class KeptTotals(_Drawer):
    """Each simulation's totals are one text, so that only the one wanted is ever parsed."""

    key = "totals"  # a release that plays a trial differently must take another key

    def get(self, trial: Trial) -> Totals:
        if not (kept := self._read().get(_digest(trial))):
            return Totals()
        (walked, shoes), *rows = json.loads(kept)
        return Totals({count: CountSums(*sums) for count, *sums in rows}, walked, shoes)

    def put(self, trial: Trial, totals: Totals) -> None:
        rows = [[count, *sums] for count, sums in totals.counts.items()]
        self._keep(_digest(trial), to_text([[totals.walked, totals.shoes], *rows]), MAX_TOTALS)


def _digest(trial: Trial) -> str:
    text = repr(trial).encode()
    return f"{zlib.crc32(text):x}-{zlib.crc32(text[::-1]):x}"


def _name(rules: Rules, up: int) -> str:
    return f"{rules_code(rules)} {up}"


def _check(values: object) -> int:
    """Fails for damage, and for values that another release's arithmetic made, since that changes every seal."""
    return zlib.crc32(json.dumps([values, [figures.seal for figures in stored_figures().values()]]).encode())
