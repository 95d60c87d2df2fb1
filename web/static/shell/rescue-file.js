// Writes the records as a file that can be restored, with no help from Python.
import { snapshot } from "./records.js";

const RECORDS_AT_ONCE = 200;
const SPARE_SAVES = 5; // on each side of a campaign's latest, in case that one is damaged
const [OPENING, CLOSING] = ['{"ordeal_backup":1,"records":{', "}}"];

/** Returns a record's place in the file: campaigns and hazards, then journals from the newest back, then undo history. */
function rank(key, positions) {
  const [kind, id, at] = key.split("/");
  const age = Math.abs(positions[`head/${id}`] - at) || 0;
  if (kind === "journal") return 1 + age;
  return kind === "state" && age > SPARE_SAVES ? Number.MAX_SAFE_INTEGER : 0;
}

/** Resolves to the file's `parts`, of at most `mostBytes`, and the keys that were `leftOut` to keep to that. */
export async function rescueFile(mostBytes, onProgress) {
  const { keys, read } = await snapshot();
  const heads = await read(keys.filter((key) => key.startsWith("head/")));
  const positions = Object.fromEntries(heads.map(([key, text]) => [key, /"position": ?(\d+)/.exec(text)?.[1]]));
  const ranks = new Map(keys.map((key) => [key, rank(key, positions)]));
  keys.sort((one, other) => ranks.get(one) - ranks.get(other));

  const [parts, encoder] = [[OPENING], new TextEncoder()];
  let [room, comma] = [mostBytes - OPENING.length - CLOSING.length, ""];
  for (let at = 0; at < keys.length; at += RECORDS_AT_ONCE) {
    onProgress(at / keys.length);
    const page = [];
    for (const [key, text] of await read(keys.slice(at, at + RECORDS_AT_ONCE))) {
      const bytes = encoder.encode(`${comma}${JSON.stringify(key)}:${JSON.stringify(text)}`);
      if (bytes.length > room) return { parts: [...parts, ...page, CLOSING], leftOut: keys.slice(keys.indexOf(key)) };
      [room, comma] = [room - bytes.length, ","];
      page.push(bytes);
    }
    parts.push(new Blob(page));
  }
  return { parts: [...parts, CLOSING], leftOut: [] };
}
