// Hands a long job its records or its file a page at a time, so that Python never holds more than it needs.
import * as records from "./records.js";

const PAGE_BYTES = 100_000;
const FILE = "file/";

async function* pagesOf(blob) {
  const decoder = new TextDecoder();
  for (let at = 0; at < blob.size; at += PAGE_BYTES) {
    const bytes = await blob.slice(at, at + PAGE_BYTES).arrayBuffer();
    const text = decoder.decode(bytes, { stream: at + PAGE_BYTES < blob.size });
    if (text) yield { [FILE]: text };
  }
}

/** Returns a function that resolves to the next page under a prefix: an empty one at the end, and then the first again. */
export function pageReader(file) {
  const open = new Map();
  return async (prefix) => {
    if (!open.has(prefix)) open.set(prefix, prefix === FILE ? pagesOf(file) : records.pagesUnder(prefix));
    const { value = {}, done } = await open.get(prefix).next();
    if (done) open.delete(prefix);
    return value;
  };
}
