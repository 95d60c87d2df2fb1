"""The rule cases, played as `ordeal play` plays them."""

import json
from pathlib import Path

import pytest

from ordeal.script import play

FILES = ("savage-trek", "savage-sudden", "chimera", "forecast", "faults", "journeys", "timers")
CASES = [
    pytest.param(case, id=f"{name}: {case['name']}")
    for name in FILES
    for case in json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    steps = [{key: value for key, value in step.items() if not key.startswith("expect")} for step in case["steps"]]
    reports = play({"rules": case["rules"], "party": case["party"], "steps": steps})

    for step, report in zip(case["steps"], reports, strict=True):
        expected = step.get("expect", {})
        assert ("refused" in report) == (expected == "refused"), (step, report)
        if expected == "refused":
            continue
        for name, wanted in expected.items():
            card, values = report["party"][name], {key: wanted[key] for key in wanted.keys() - {"has", "lacks", "down"}}
            assert set(wanted.get("has", ())) <= set(card["states"]), (step, card)
            assert not set(wanted.get("lacks", ())) & set(card["states"]), (step, card)
            assert {key: card[key] for key in values} == values, step
            if "down" in wanted:
                assert card["down"] == pytest.approx(wanted["down"], abs=1e-6)
        for name, state in step.get("expect_traps", {}).items():
            assert report["traps"][name] == state, step
        for section, wanted in step.get("expect_report", {}).items():
            assert {key: report.get(section, {}).get(key) for key in wanted} == wanted, step
