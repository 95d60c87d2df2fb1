// A copy of the stored screen's cards, kept where it can be read at once: the database takes two frames to open.
// It is only ever painted, and the stored screen follows it, so losing it loses nothing.
import { NAME } from "./database.js";

// Named as earlier builds stored it.
const KEY = `${NAME}:glimpse`;

export function readCachedCards() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}

export function cacheCards({ stamp, regions: { table, dock } }) {
  try {
    localStorage.removeItem(KEY);
    if (table) localStorage.setItem(KEY, JSON.stringify({ stamp, regions: { table, dock } }));
  } catch {
    // Full or blocked: the next visit waits for the database instead.
  }
}
