import json
from pathlib import Path

import pytest

from burncard.cli.main import main

FILES = [Path(__file__).parents[1] / "data" / name for name in ("scenarios.json", "more_scenarios.json")]
CASES = [case for file in FILES for case in json.loads(file.read_text())["cases"]]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_scenario(case, tmp_path, capsys):
    file = tmp_path / "record.json"
    file.write_text(json.dumps(case["record"]))
    assert main(["replay", str(file), "--json"]) == 0
    result, expected = json.loads(capsys.readouterr().out), case["result"]
    assert {**result, "legal": sorted(result["legal"])} == {**expected, "legal": sorted(expected["legal"])}
