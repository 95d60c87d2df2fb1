// The app's records, and the last screen. What couldn't be stored stays in memory, laid over what could.
import { changes, transaction } from "./database.js";
import { keepGlimpse } from "./glimpse.js";

let unsaved = new Map();
// What the stored records must still be for the unsaved ones to be stored over them.
let expected = {};

export const hasUnsaved = () => unsaved.size > 0;

const isPrefix = (key) => key.endsWith("/");
const covers = (key, other) => key === other || (isPrefix(key) && other.startsWith(key));
const range = (key) => (isPrefix(key) ? IDBKeyRange.bound(key, `${key.slice(0, -1)}0`, false, true) : key);

function overlay(records, key, text) {
  if (isPrefix(key)) for (const other of records.keys()) if (covers(key, other)) records.delete(other);
  records.set(key, text);
}

async function readStored(queries) {
  const { store } = await transaction("records");
  const found = await Promise.all(queries.map((query) => Promise.all([store.getAllKeys(query), store.getAll(query)])));
  return new Map(found.flatMap(([keys, texts]) => keys.map((key, index) => [key, texts[index]])));
}

export async function read(keys) {
  const records = keys.length ? await readStored(keys.map(range)) : new Map();
  for (const [key, text] of unsaved) {
    if (isPrefix(key) || keys.some((wanted) => covers(wanted, key))) overlay(records, key, text);
  }
  const present = [...records].filter(([, text]) => text !== null);
  return Object.fromEntries([...keys.map((key) => [key, null]), ...present]);
}

export async function readAll() {
  // Unsaved play is worth rescuing even if the database has gone.
  const records = await readStored([undefined]).catch((error) => (hasUnsaved() ? new Map() : Promise.reject(error)));
  for (const [key, text] of unsaved) overlay(records, key, text);
  return Object.fromEntries([...records].filter(([, text]) => text !== null));
}

export async function readScreen() {
  return (await transaction("screen")).store.get("last");
}

export async function writeScreen(screen) {
  if (!hasUnsaved()) await store([], {}, screen).catch(() => {});
}

async function store(writes, expect, screen) {
  const batch = await transaction(["records", "screen"], "readwrite");
  const records = batch.objectStore("records");
  // Each request's failure is also the transaction's, which is the one that is awaited.
  const quietly = (request) => request.catch(() => {});
  quietly(batch.done);
  const matches = Object.entries(expect).map(async ([key, text]) => ((await records.get(key)) ?? null) === text);
  if ((await Promise.all(matches)).includes(false)) return "overtaken";
  try {
    for (const [key, text] of writes) quietly(text === null ? records.delete(range(key)) : records.put(text, key));
    quietly(batch.objectStore("screen").put(screen, "last"));
  } catch (error) {
    batch.abort();
    throw error;
  }
  batch.commit?.();
  await batch.done;
  keepGlimpse(screen);
  return "saved";
}

/** Resolves to "saved"; "overtaken" by another tab, and dropped; or kept in memory, as "unsaved" or "diverged". */
export async function write(writes, expect, screen) {
  const earlier = [...unsaved.keys()];
  const fresh = Object.entries(expect).filter(([key]) => !earlier.some((written) => covers(written, key)));
  const allExpected = { ...Object.fromEntries(fresh), ...expected };
  const allWrites = new Map(unsaved);
  for (const [key, text] of Object.entries(writes)) overlay(allWrites, key, text);

  const outcome = await store(allWrites, allExpected, screen).catch(() => "unsaved");
  if (outcome === "saved") {
    [unsaved, expected] = [new Map(), {}];
    changes.postMessage("written");
  } else if (outcome === "unsaved" || hasUnsaved()) {
    [unsaved, expected] = [allWrites, allExpected];
    return outcome === "overtaken" ? "diverged" : outcome;
  }
  return outcome;
}
