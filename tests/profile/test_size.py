from tests.profile.heavy import MeasuredStorage, largest_export
from tests.profile.playing import SOLITAIRE, open_player, step


def test_the_largest_save_stays_under_a_megabyte_and_a_move_leaves_the_history_alone():
    storage = MeasuredStorage()
    player = open_player(storage)
    for seed in (1, 2):
        player.archive.apply_import(player.archive.preview_import(largest_export(seed)))
    assert (len(player.archive.history()), len(player.archive.kept_aside())) == (100, 1)
    assert storage.peak < 1_000_000

    used, read, write = set(), storage.read, storage.write
    storage.read = lambda key: used.add(key) or read(key)
    storage.write = lambda key, text: used.add(key) or write(key, text)
    step(open_player(storage), SOLITAIRE)
    assert used == {"profile", "profile-spare"}
