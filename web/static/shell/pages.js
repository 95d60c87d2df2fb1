// Hands a long job its records a page at a time, so that Python never holds more than it needs.
import * as records from "./records.js";

const PAGE_CHARACTERS = 500_000;

async function* pagesUnder(prefix) {
  const found = await records.read([prefix]);
  delete found[prefix];
  let [page, size] = [{}, 0];
  for (const key of Object.keys(found).sort()) {
    page[key] = found[key];
    size += found[key].length;
    if (size < PAGE_CHARACTERS) continue;
    yield page;
    [page, size] = [{}, 0];
  }
  if (size) yield page;
}

/** Returns a function that resolves to the next page under a prefix: an empty one at the end, and then the first again. */
export function pageReader() {
  const open = new Map();
  return async (prefix) => {
    if (!open.has(prefix)) open.set(prefix, pagesUnder(prefix));
    const { value = {}, done } = await open.get(prefix).next();
    if (done) open.delete(prefix);
    return value;
  };
}
