"""The records in a page's database, read and changed behind the app's back."""

import json

READ = """async () => {
  const ask = request => new Promise(done => request.onsuccess = () => done(request.result));
  const database = await ask(indexedDB.open("ordeal:/ordeal/"));
  const store = database.transaction("records").objectStore("records");
  const [keys, texts] = await Promise.all([ask(store.getAllKeys()), ask(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}"""
PUT = """async records => {
  const request = indexedDB.open("ordeal:/ordeal/");
  await new Promise(done => request.onsuccess = done);
  const batch = request.result.transaction("records", "readwrite");
  for (const key in records) batch.objectStore("records").put(records[key], key);
  await new Promise(done => batch.oncomplete = done);
  request.result.close();
}"""
FILL = """() => {
  const put = window.realPut = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...what) {
    const request = put.apply(this, what);
    if (this.name === "screen") this.transaction.abort();
    return request;
  };
}"""


class Storage:
    def __init__(self, page):
        self.page = page

    def read(self, prefix=""):
        return under(prefix, self.page.evaluate(READ))

    def wait_for_text(self, text):
        """Wait until some record holds this text."""
        for _ in range(300):
            if any(text in each for each in self.read().values()):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"No record holds {text}")

    def put(self, records):
        self.page.evaluate(PUT, records)

    def fill(self):
        """Act as a full disk does: accept the writes, and then abort their transaction."""
        self.page.evaluate(FILL)

    def free(self):
        self.page.evaluate("() => { IDBObjectStore.prototype.put = window.realPut }")


def under(prefix, records):
    return {key: text for key, text in records.items() if key.startswith(prefix)}


def records_in(file):
    """Return the records of a backup or a rescue file."""
    saved = json.loads(file.read_text(encoding="utf-8"))
    assert saved["ordeal_backup"] == 1
    return saved["records"]
