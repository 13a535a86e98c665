from tests.cli.running import SPLIT_ROUND, complaint, output, record_file

DOUBLED = {"game": "solitaire", "cards": "2C 5S TS TH 9S 6S 9H 8H KD", "moves": ["deal", "double"]}


def test_a_settled_round_is_a_table(tmp_path, capsys):
    record = {**SPLIT_ROUND, "rules": {"decks": 3}, "moves": [*SPLIT_ROUND["moves"], "stand"]}
    assert output(capsys, "replay", record_file(tmp_path, record)) == (
        "Casino, deal 0, rules classic with decks=3\n"
        "\n"
        "Round  Hand    Cards     Total  Outcome  Net\n"
        "    1  dealer  6D TC 9D     25\n"
        "       box 1   8S 2D TH     20  win      +10\n"
        "       box 1   8H 9C        17  win      +10\n"
        "\n"
        "Net: +20\n"
        "Bankroll: 1,020\n"
        "Next: bet\n"
    )


def test_cards_that_lie_face_down_are_not_printed(tmp_path, capsys):
    assert "dealer  6D ??\n" in output(capsys, "replay", record_file(tmp_path, SPLIT_ROUND))
    assert "box 1   5S 6S ??\n" in output(capsys, "replay", record_file(tmp_path, DOUBLED))


def test_an_illegal_move_is_named_by_number_with_its_reason(tmp_path, capsys):
    file = record_file(tmp_path, {**SPLIT_ROUND, "moves": ["bet 10 0 0", "split", "double"]})
    assert "move 3 (double) is illegal: You can’t double after a split" in complaint(capsys, "replay", file)
