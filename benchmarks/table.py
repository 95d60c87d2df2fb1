"""Setting a table up in the page, and timing what is posted to it."""

import json
from collections.abc import Mapping, Sequence
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import TAP, Bench, wait_until_idle

POST = """op => {
  const form = document.body.appendChild(document.createElement("form"));
  form.requestSubmit(form.appendChild(Object.assign(document.createElement("button"), {name: "op", value: op})));
  form.remove();
}"""
_TIMED_POST = f"op => ({TAP})({{click: () => ({POST})(op)}})"
ENTRIES = 20_000
_LENGTHEN = """async ([count, entries]) => {
  const ask = request => new Promise(done => request.onsuccess = () => done(request.result));
  const database = await ask(indexedDB.open("ordeal:/ordeal/"));
  const batch = database.transaction("records", "readwrite"), store = batch.objectStore("records");
  const id = await ask(store.get("current")), head = JSON.parse(await ask(store.get(`head/${id}`)));
  const key = (kind, position) => `${kind}/${id}/${String(position).padStart(8, "0")}`;
  const [state, entry] = await Promise.all(["state", "journal"].map(kind => ask(store.get(key(kind, head.position)))));
  for (let at = head.position + 1; at <= count; at++) store.put(entries[at - 1] ?? entry, key("journal", at));
  for (let at = count - 200; at <= count; at++) store.put(state, key("state", at));
  const longer = {position: count, oldest: count - 200, newest: count, revision: count};
  store.put(JSON.stringify({...head, ...longer}), `head/${id}`);
  await new Promise(done => batch.oncomplete = done);
}"""


def post(page: Page, op: str) -> float:
    """As a button with this `op` would. Milliseconds until the result is stored, shown and laid out."""
    return float(page.evaluate(_TIMED_POST, op))


def command(tag: str, /, **fields: object) -> str:
    """Return the `op` of a button that runs this command."""
    return "commands.do " + json.dumps({"do": tag, **fields})


def do(page: Page, command: Mapping[str, object]) -> float:
    return post(page, f"commands.do {json.dumps(command)}")


def seat_sample(bench: Bench, page: Page, rules: str = "savage", cards: int = 0) -> None:
    """Open a sample party, grown to so many cards."""
    bench.visit(page)
    post(page, f"start.sample {rules}")
    for number in range(page.locator("[data-card]").count(), cards):
        do(page, {"do": "add_character", "name": f"Walker {number}"})
    wait_until_idle(page)


def four_hours(page: Page, taps: int = 15) -> float:
    """The median tap. Each is undone, so that every one rolls for everybody."""
    times = []
    for _ in range(taps):
        times.append(do(page, {"do": "pass_time", "hours": 4, "halt": True}))
        post(page, "commands.undo")
    return median(times)


def lengthen_journal(page: Page, entries: Sequence[str] = ()) -> None:
    """Fill the journal up with these entries, or else copies of its latest. Playing so many would take ten minutes."""
    page.evaluate(_LENGTHEN, [ENTRIES, entries])
