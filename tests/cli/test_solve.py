from tests.cli.running import answer, complaint, output, record_file


def test_both_lines_replay_to_their_scores(tmp_path, capsys):
    solved = answer(capsys, "solve", "--deal", 104)
    assert (solved["best"], solved["exact"]) == (160, True)
    for score, moves in (("best", "moves"), ("par", "par_moves")):
        file = record_file(tmp_path, {"game": "solitaire", "deal": 104, "moves": solved[moves]})
        replayed = answer(capsys, "replay", file)
        assert (replayed["net"], replayed["legal"]) == (solved[score], [])
    assert answer(capsys, "solve", file) == solved


def test_a_search_cut_short_says_at_least(capsys):
    assert "Best: at least +" in output(capsys, "solve", "--deal", 104, "--positions", 1)


def test_a_record_brings_its_own_rules_and_must_be_a_solitaire(tmp_path, capsys):
    file = record_file(tmp_path, {"game": "casino"})
    assert "casino shoe" in complaint(capsys, "solve", file)
    assert "its own rules" in complaint(capsys, "solve", file, "--rule", "decks=2")
    assert "its own rules and deal" in complaint(capsys, "solve", file, "--deal", 1)
