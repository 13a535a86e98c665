"""Charts that were worked out, kept a column at a time so that nobody waits for one twice.

They are no part of the player's progress. Whatever goes wrong with them costs only the wait, so it is never reported.
"""

import contextlib
import json
import zlib
from typing import Any

from burncard.engine.rules import Rules
from burncard.notation.links import rules_code
from burncard.profile.storage import Storage, StorageError
from burncard.strategy.chart import ColumnStore, stored_figures
from burncard.strategy.odds.column import Column, Worked
from burncard.strategy.odds.hands import HANDS

KEY = "charts"
MAX_COLUMNS = 200  # twenty charts, in about 30,000 characters


class KeptCharts(ColumnStore):
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def get(self, rules: Rules, up: int) -> Worked | None:
        if not (kept := self._read().get(_name(rules, up))):
            return None
        totals, pairs, by_best, by_chart = kept
        return Worked(Column(dict(zip(HANDS, totals.split(), strict=True)), tuple(pairs.split())), by_best, by_chart)

    def put(self, rules: Rules, up: int, worked: Worked) -> None:
        column, by_best, by_chart = worked
        kept = [" ".join(column.totals[hand] for hand in HANDS), " ".join(column.pairs), by_best, by_chart]
        columns = dict([*self._read().items(), (_name(rules, up), kept)][-MAX_COLUMNS:])
        with contextlib.suppress(StorageError):
            self._storage.write(KEY, json.dumps([_check(columns), columns]))

    def _read(self) -> dict[str, Any]:
        with contextlib.suppress(StorageError, ValueError, TypeError, RecursionError):
            check, columns = json.loads(self._storage.read(KEY) or "")
            if check == _check(columns):
                return dict(columns)
        return {}


def _name(rules: Rules, up: int) -> str:
    return f"{rules_code(rules)} {up}"


def _check(columns: object) -> int:
    """Fails for damage, and for columns that another release's arithmetic made, since that changes every seal."""
    return zlib.crc32(json.dumps([columns, [figures.seal for figures in stored_figures().values()]]).encode())
