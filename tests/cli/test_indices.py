import pytest

from burncard.counting.systems import SYSTEMS, read_system
from tests.cli.running import answer, complaint, output, record_file


def test_indices_has_the_promised_keys_most_valuable_first(capsys):
    found = answer(capsys, "indices", "--rules", "strip")
    plays = {(play["hand"], play["up"], play["move"]): play for play in found["indices"]}
    gains = [play["gain_percent"] for play in found["indices"]]
    assert (found["insurance"], gains) == (3, sorted(gains, reverse=True))
    assert (plays["hard 16", "T", "stand"]["index"], plays["pair T", "6", "split"]["otherwise"]) == (0, "stand")
    assert ("soft 19", "6", "double") in plays
    assert ("hard 11", "A", "double") in plays


def test_indices_prints_a_table_with_the_key_count(capsys):
    printed = output(capsys, "indices", "--system", "KO", "--top", "3")
    assert "KO, by the running count" in printed
    assert "the edge is yours from a running count of +2" in printed
    assert printed.count("%") == 4


def test_review_judges_by_the_count(capsys, tmp_path):
    record = {"game": "casino", "cards": "2 5 7 3 4 6 5 T 2 T", "moves": ["bet 10 10 10", "stand", "stand", "stand"]}
    path = record_file(tmp_path, record)  # the third hand is 7,5 against a 3, with five more small cards out

    def best(*words):
        return answer(capsys, "review", path, "--standard", *words)["decisions"][2]["best"]

    assert [best("chart"), best("count"), best("my-count", "--top", "0")] == ["hit", "stand", "hit"]
    assert "Mistakes against my count" in output(capsys, "review", path, "--standard", "count")
    assert "goes with the standard count" in complaint(capsys, "review", path, "--system", "zen")


@pytest.mark.parametrize(("words", "cause"), [(("--system", "hilow"), "hi-lo"), (("--top", "-1"), "whole number")])
def test_bad_input_is_named(capsys, words, cause):
    assert cause in complaint(capsys, "indices", *words)


def test_a_system_may_be_named_as_the_game_prints_it():
    assert [read_system(system.name) for system in SYSTEMS.values()] == list(SYSTEMS.values())
    assert read_system("HiLo") is SYSTEMS["hi-lo"]


def test_systems_shows_how_a_bare_list_was_read(capsys):
    found = answer(capsys, "systems", "--tags", "-1,1,1,1,1,1,1,0,0,-1", "--rules", "strip")
    own, *named = found["systems"]
    assert own | {"system": "ko", "name": "KO"} == named[1]
    assert (len(named), own["start"], own["count_kind"]) == (len(SYSTEMS), -20, "running")
    assert found["effects_of_removal_percent"][4] == max(found["effects_of_removal_percent"])


def test_what_csv_prints_is_taken_back_by_the_flag(capsys, tmp_path):
    path = tmp_path / "indices.csv"
    path.write_text(printed := output(capsys, "indices", "--top", "4", "--rounding", "truncate", "--csv"))
    assert (printed.count("\n"), output(capsys, "indices", "--indices", path, "--csv")) == (6, printed)
    path.write_text(output(capsys, "chart", "--csv"))
    assert "--indices: the file has no header" in complaint(capsys, "indices", "--indices", path)
    assert "not both" in complaint(capsys, "chart", "--csv", "--json")
