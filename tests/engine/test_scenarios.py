import json
from pathlib import Path

import pytest

from game.cli.main import main

CASES = json.loads((Path(__file__).parents[1] / "data" / "scenarios.json").read_text())["cases"]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_scenario(case, tmp_path, capsys):
    file = tmp_path / "record.json"
    file.write_text(json.dumps(case["record"]))
    assert main(["replay", str(file), "--json"]) == 0
    result, expected = json.loads(capsys.readouterr().out), case["result"]
    assert {**result, "legal": sorted(result["legal"])} == {**expected, "legal": sorted(expected["legal"])}
