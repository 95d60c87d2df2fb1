// Reads and writes the app's records and the last screen. A write that fails stays in memory, and reads see it.
import { changes, withDatabase } from "./database.js";
import { cacheCards } from "./cached-cards.js";
import { recall, remember } from "./session.js";

const RECORDS_A_PAGE = 40;

const carried = recall("unsaved");
remember("unsaved", null);
let unsaved = new Map(carried?.unsaved);
// What the stored records must still be for the unsaved ones to be stored over them.
let expected = carried?.expected ?? {};
// The open campaign's records, its index first, as they were when it was last shown.
let watched = {};

/** Returns the error for a request that storage can't serve. `notice` is the id of the banner that says why. */
const storageError = (notice) => Object.assign(new Error(notice), { notice });

/** Keeps unsaved play across the next reload. Returns whether there was room. */
export const carryOver = () => !hasUnsaved() || remember("unsaved", { unsaved: [...unsaved], expected });

export const hasUnsaved = () => unsaved.size > 0;

// Each request's failure is also its transaction's, and only one of the two is awaited.
const quietly = (request) => request.catch(() => {});
const present = (records) => [...records].filter(([, text]) => text !== null);
const isPrefix = (key) => key.endsWith("/");
const covers = (key, other) => key === other || (isPrefix(key) && other.startsWith(key));
const range = (key) => (isPrefix(key) ? IDBKeyRange.bound(key, `${key.slice(0, -1)}0`, false, true) : key);

function overlay(records, key, text) {
  if (isPrefix(key)) for (const other of records.keys()) if (covers(key, other)) records.delete(other);
  records.set(key, text);
}

const readStored = (queries, count) =>
  withDatabase(async (database) => {
    const { store, done } = database.transaction("records");
    quietly(done);
    const get = (query) => Promise.all([store.getAllKeys(query, count), store.getAll(query, count)]);
    const found = await Promise.all(queries.map(get));
    return new Map(found.flatMap(([keys, texts]) => keys.map((key, index) => [key, texts[index]])));
  }).catch(() => Promise.reject(storageError("disconnected")));

async function read(keys) {
  const records = keys.length ? await readStored(keys.map(range)) : new Map();
  for (const [key, text] of unsaved) {
    if (isPrefix(key) || keys.some((wanted) => covers(wanted, key))) overlay(records, key, text);
  }
  return Object.fromEntries([...keys.map((key) => [key, null]), ...present(records)]);
}

/** Yields the records under a prefix in order of key, a few at a time. */
export async function* pagesUnder(prefix) {
  const end = range(prefix).upper;
  for (let after = prefix, last; after !== end; after = last) {
    const records = await readStored([IDBKeyRange.bound(after, end, true, true)], RECORDS_A_PAGE);
    last = [...records.keys()][RECORDS_A_PAGE - 1] ?? end;
    for (const [key, text] of unsaved) if (isPrefix(key) || (after < key && key <= last)) overlay(records, key, text);
    const page = present(records).sort(([one], [other]) => (one < other ? -1 : 1));
    if (page.length) yield Object.fromEntries(page);
  }
}

export function watch(keys, known) {
  watched = Object.fromEntries(keys.map((key) => [key, known[key] ?? null]));
}

export async function readWithWatched(keys) {
  const [index] = Object.keys(watched);
  const records = await read([...new Set([...Object.keys(watched), ...keys])]);
  if (watched[index] && !records[index]) throw storageError("gone");
  return records;
}

/**
 * Resolves to the `keys` of everything that can be rescued, and a function to `read` some of them as [key, text].
 * The campaign on screen is worth having even if the database has gone.
 */
export async function snapshot() {
  const [index] = Object.keys(watched);
  const orNone = (error) => (index || hasUnsaved() ? [] : Promise.reject(error));
  const stored = await withDatabase((database) => database.getAllKeys("records")).catch(orNone);
  // A text is undefined until it is read.
  const known = new Map([...(stored.includes(index) ? [] : Object.entries(watched)), ...stored.map((key) => [key])]);
  for (const [key, text] of unsaved) overlay(known, key, text);
  async function readSome(keys) {
    const wanted = keys.filter((key) => known.get(key) === undefined);
    const found = wanted.length ? await readStored(wanted) : known;
    return present(keys.map((key) => [key, known.get(key) ?? found.get(key) ?? null]));
  }
  return { keys: present(known).map(([key]) => key), read: readSome };
}

export const readScreen = () => withDatabase((database) => database.get("screen", "last"));

export async function writeScreen(screen) {
  if (!hasUnsaved()) await store([], {}, screen).catch(() => {});
}

/** Waits for something else within a transaction, which would commit as soon as it had no request to answer. */
async function keepingOpen(records, promise) {
  let isSettled = false;
  quietly(promise.finally(() => (isSettled = true)));
  do await records.getKey("");
  while (!isSettled);
  return promise;
}

/** Stores it all in one transaction. `batches` are Blobs of more records, as JSON. If `onBatch` throws, nothing is stored. */
async function store(writes, expect, screen, batches = [], onBatch) {
  const transaction = await withDatabase((database) => database.transaction(["records", "screen"], "readwrite"));
  const records = transaction.objectStore("records");
  quietly(transaction.done);
  const matches = Object.entries(expect).map(async ([key, text]) => ((await records.get(key)) ?? null) === text);
  if ((await Promise.all(matches)).includes(false)) return "overtaken";
  try {
    for (const [key, text] of writes) quietly(text === null ? records.delete(range(key)) : records.put(text, key));
    for (const [index, batch] of batches.entries()) {
      onBatch(index / batches.length);
      const more = JSON.parse(await keepingOpen(records, batch.text()));
      for (const key in more) quietly(records.put(more[key], key));
    }
    quietly(transaction.objectStore("screen").put(screen, "last"));
  } catch (error) {
    transaction.abort();
    throw error;
  }
  transaction.commit?.();
  await transaction.done;
  cacheCards(screen);
  return "saved";
}

/**
 * Resolves to "saved"; "overtaken" by another tab, and dropped; or kept in memory, as "unsaved" or "diverged".
 * A write with batches is "dropped" if it fails: kept in memory, it would leave no room for any later one.
 */
export async function write({ writes = {}, expect = {}, batches }, screen, onBatch) {
  const earlier = [...unsaved.keys()];
  const fresh = Object.entries(expect).filter(([key]) => !earlier.some((written) => covers(written, key)));
  const allExpected = { ...Object.fromEntries(fresh), ...expected };
  const allWrites = new Map(unsaved);
  for (const [key, text] of Object.entries(writes)) overlay(allWrites, key, text);

  const isBulky = batches.length > 0;
  const outcome = await store(allWrites, allExpected, screen, batches, onBatch).catch(() => "unsaved");
  if (isBulky && outcome !== "saved") return outcome === "overtaken" ? outcome : "dropped";
  if (outcome === "saved") {
    [unsaved, expected] = [new Map(), {}];
    changes.postMessage("written");
  } else if (outcome === "unsaved" || hasUnsaved()) {
    [unsaved, expected] = [allWrites, allExpected];
    return outcome === "overtaken" ? "diverged" : outcome;
  }
  return outcome;
}
