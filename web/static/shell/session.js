// What this tab remembers across a reload.
import { NAME } from "./database.js";

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`${NAME}:${name}`));
  } catch {
    return null;
  }
}

/** Stores a value for this tab. Returns whether there was room. */
export function remember(name, value) {
  try {
    sessionStorage.setItem(`${NAME}:${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
