"""Work that needs no page. It runs both here and, as a script, on the site's own bytecode in Pyodide."""

import json
from importlib import import_module
from time import perf_counter

from jinja2 import ModuleLoader

from ordeal.script import play
from ordeal_web.app import App

CHARACTERS = 12
FOUR_HAZARDS = {"temperature_f": 20, "altitude_ft": 9000, "food": "none", "water": "short"}
SUCCESS = 9


def trek(days: int) -> dict[str, object]:
    """A script in which everyone passes every roll."""
    party = [{"name": f"Walker {n}", "traits": {"vigor": f"d{4 + 2 * (n % 5)}"}} for n in range(CHARACTERS)]
    # Cold and altitude six times a day, hunger once, and thirst three times but for the first day.
    answers = [SUCCESS] * CHARACTERS * (16 * days - 2)
    steps = [{"do": "set_scene", **FOUR_HAZARDS}, {"do": "pass_time", "days": days, "answers": answers}]
    return {"rules": "savage", "party": party, "steps": steps}


def trek_ms(days: int, runs: int) -> float:
    def once() -> float:
        script, start = trek(days), perf_counter()
        assert "party" in play(script)[-1]
        return 1000 * (perf_counter() - start)

    # The median: the page's library has no `statistics`.
    return sorted(once() for _ in range(runs))[runs // 2]


def heap_after_each(thousands: int) -> list[int]:
    """The size of the WebAssembly memory, which holds all of Python's heap, after each thousand commands in the app."""
    app, stamp = App(ModuleLoader("/folder/code.zip/templates"), "build"), ""
    records: dict[str, str | None] = {}

    def post(op: str) -> None:
        nonlocal records, stamp
        request = {"form": {"op": [op]}, "stamp": stamp, "entropy": "5" * 32, "records": records}
        response = json.loads(app.handle(json.dumps(request)))
        while "need" in response or "working" in response:
            records.update(dict.fromkeys(response.get("need", ())))
            response = json.loads(app.handle(json.dumps(request if "need" in response else {"resume": "5" * 32})))
        assert "writes" in response, response
        stamp, records = response["stamp"], {key: response["writes"].get(key) for key in response["watch"]}

    post("start.sample")
    for command in ("end_journey", "stop_supplies"):
        post("commands.do " + json.dumps({"do": command}))
    sizes = []
    for _ in range(thousands):
        for number in range(1000):
            change = {"do": "set_scene", "temperature_f": number % 97 - 20}
            post("commands.do " + json.dumps({"do": "pass_time", "hours": 4} if number % 2 else change))
        sizes.append(import_module("pyodide_js")._module.HEAPU8.length)
    return sizes
