import copy
import json
import random
from pathlib import Path

import pytest

from burncard.engine.errors import BadInputError
from burncard.engine.moves import Bet
from burncard.jobs import finish
from burncard.notation.records import MAX_BANKROLL
from burncard.profile.archive import record_text
from burncard.profile.keeper import SaveNotice
from tests.profile.playing import CASINO, DAY, SOLITAIRE, finish_game, holds, open_player, play_games, state, step
from tests.support.memory import MemoryStorage
from tests.support.players import export_of, history_of

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"
EXPORT = (FORMAT_1 / "export.json").read_text()


def take_in(player, content):
    finish(
        player.archive.importing(
            finish(player.archive.reading(content.encode() if isinstance(content, str) else content))
        )
    )
    return player


def imported(content):
    return take_in(open_player(MemoryStorage()), content)


def stored_fixture():
    storage = MemoryStorage()
    storage.texts = {key: (FORMAT_1 / f"{key}.json").read_text() for key in ("profile", "history")}
    return open_player(storage)


@pytest.mark.parametrize("opening", [stored_fixture, lambda: imported(EXPORT)], ids=["stored", "exported"])
def test_format_1_opens_for_ever(opening):
    player = opening()
    assert player.archive.take_notices() == []
    assert holds(state(player), json.loads(EXPORT))

    hands = [" ".join(map(str, player.seat(kind).game.decision().cards)) for kind in (CASINO, SOLITAIRE)]
    assert hands == ["8D 7S", "6H 4S"]
    assert (player.casino.game.bankroll, player.daily.streak) == (9590, 2)
    assert [game.net for game in history_of(player)] == [300, 450, -850, -9995, -10000, -1100]


@pytest.mark.parametrize(("name", "net", "rounds"), [("casino", -8870, 7), ("solitaire", -600, 4)])
def test_a_format_1_record_joins_the_history_once(name, net, rounds):
    player = imported(EXPORT)
    before = state(player)
    for _ in range(2):
        take_in(player, (FORMAT_1 / f"{name}.json").read_bytes())
    newest = history_of(player)[0]
    assert (newest.record.game, newest.net, newest.rounds, newest.day) == (name, net, rounds, DAY)
    assert state(player) | {"played": before["played"]} == before | {"history": state(player)["history"]}
    assert state(player)["history"][:-1] == before["history"]


def test_importing_a_record_of_the_live_deal_marks_it():
    friend, player = open_player(MemoryStorage()), open_player(MemoryStorage())
    take_in(player, record_text(finish_game(friend, SOLITAIRE).record))
    assert player.solitaire.saved.marks == {"replayed"}


def test_an_import_replaces_everything_and_can_be_taken_back():
    storage = MemoryStorage()
    player = open_player(storage)
    play_games(player, CASINO, 2)
    mine = state(player)
    offered = finish(player.archive.reading(EXPORT.encode()))
    assert state(player) == mine
    finish(player.archive.importing(offered))
    player = open_player(storage)
    assert state(player) == state(imported(EXPORT))
    assert len(player.archive.kept_aside()) == 1
    finish(player.archive.importing(player.archive.kept_aside()[0]))
    assert state(player) == mine


def test_a_history_that_outlived_its_profile_is_kept_aside_too():
    storage = MemoryStorage()
    storage.texts["history"] = (FORMAT_1 / "history.json").read_text()
    player = take_in(open_player(storage), export_of(open_player(MemoryStorage())))
    assert history_of(player) == []
    finish(player.archive.importing(player.archive.kept_aside()[0]))
    assert history_of(player) == history_of(imported(EXPORT))


def test_copies_kept_aside_are_never_dropped_and_a_blank_one_is_not_kept():
    player = imported(EXPORT)
    assert player.archive.kept_aside() == []
    for volume in range(12):
        player.change(volume=volume)
        take_in(player, EXPORT)
    assert [kept.profile.settings.volume for kept in player.archive.kept_aside()] == list(range(12))[::-1]


def test_the_old_save_stays_until_there_is_room_to_keep_it_aside():
    storage = MemoryStorage()
    player = open_player(storage)
    play_games(player, CASINO, 30)
    mine, texts = state(player), dict(storage.texts)
    storage.quota = sum(map(len, texts.values())) + 100
    take_in(player, EXPORT)
    assert (storage.texts, player.archive.take_notices()) == (texts, [SaveNotice.NOT_SAVING])
    storage.quota = None
    step(player, CASINO)
    reopened = open_player(storage)
    assert state(reopened) == state(player)
    finish(reopened.archive.importing(reopened.archive.kept_aside()[0]))
    assert state(reopened) == mine


def quoted_numbers(data):
    if isinstance(data, dict):
        return {f" {key.upper()} ": quoted_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(quoted_numbers, data))
    return f" {data} " if isinstance(data, int | float) else data


@pytest.mark.parametrize(
    "content",
    [
        EXPORT.encode("utf-8-sig"),
        EXPORT.replace("\n", "\r\n").encode("utf-16"),
        json.dumps(quoted_numbers(json.loads(EXPORT)), indent=4).encode(),
    ],
    ids=["byte-order mark", "UTF-16 and CRLF", "case, spaces and quotes"],
)
def test_files_as_people_save_them(content):
    assert state(imported(content)) == state(imported(EXPORT))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "empty"),
        ("[]", "neither"),
        ('{"name": "something else"}', "neither"),
        (EXPORT[:500], "cut"),
        (b"\x89PNG\r\n\x1a\n" + b"[{" * 99, "picture"),
        (EXPORT.replace('"burncard_save":1', '"burncard_save":99'), "newer release"),
        (EXPORT.replace('"volume"', '"volumn"'), 'did you mean "volume"'),
        (EXPORT.replace('"history"', '"histroy"'), 'did you mean "history"'),
        (EXPORT.replace('"moves":"', '"moves":"H', 1), r"casino.record: move 1 \(hit\) is illegal"),
        (json.dumps(json.loads(EXPORT) | {"casino": json.loads(EXPORT)["solitaire"]}), "must be a casino game"),
        ('{"game": "solitaire", "moves": ["hit"]}', "move 1"),
        ("[" * 100, "nested deeper"),
        (" " * 5_000_001, "larger than"),
    ],
    ids=range(13),
)
def test_a_refused_import_says_why_and_changes_nothing(content, reason):
    storage = MemoryStorage()
    player = open_player(storage)
    step(player, CASINO)
    before = state(player), dict(storage.texts)
    with pytest.raises(BadInputError, match=reason):
        take_in(player, content)
    assert (state(player), storage.texts) == before


def test_a_bankroll_at_its_limit_still_reopens():
    storage, data = MemoryStorage(), json.loads(EXPORT)
    data["casino"]["record"] = {"game": "casino", "bankroll": MAX_BANKROLL, "cards": "A 9 K 9"}
    player = take_in(open_player(storage), json.dumps(data))
    player.casino.play(Bet(200))
    player.casino.next_shoe()
    assert open_player(storage).casino.game.bankroll == MAX_BANKROLL * 10


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    11,
    10**14,
    10**30,
    0.5,
    "",
    "x\n",
    "X",
    "\ud800",
    "0001-01-01",
    "9999-12-31",
    [],
    [0],
    {},
]


def mutated(data, generator):
    data = parent = copy.deepcopy(data)
    while True:
        key = generator.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (parent[key] and isinstance(parent[key], dict | list) and generator.random() < 0.85):
            break
        parent = parent[key]
    if generator.random() < 0.15:
        del parent[key]
    else:
        parent[key] = generator.choice(ODD_VALUES)
    text = json.dumps(data)
    if generator.random() < 0.15:
        place = generator.randrange(len(text))
        text = text[:place] + generator.choice('09"{],é\0H') + text[place + 1 :]
    return text


def try_damaged_save(text):
    """True if it was accepted. Either way, it must leave a player who can play on and come back."""
    storage = MemoryStorage()
    storage.texts["profile"] = text
    player = open_player(storage)
    try:
        take_in(player, text)
        accepted = True
    except BadInputError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 250
        assert text in storage.texts.values()
        if "newer release" in str(error):
            return False
        accepted = False
    for kind in (CASINO, SOLITAIRE):
        for _ in range(4):
            step(player, kind)
        player.statistics.of(kind).series.points()
    assert 0 <= player.daily.streak <= player.daily.attendance.best_streak
    reopened = open_player(storage)
    assert (state(reopened), reopened.archive.take_notices()) == (state(player), [])
    return accepted


@pytest.mark.slow
def test_any_save_either_plays_on_or_is_refused_in_one_line():
    generator, data = random.Random(7), json.loads(EXPORT)
    data["history"] = data["history"][-1:]
    accepted = [try_damaged_save(mutated(data, generator)) for _ in range(200)]
    assert 20 < sum(accepted) < 180
