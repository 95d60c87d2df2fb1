// One request's exchange with the app: the records that it needs, and the slices of its job.
import { today } from "./device.js";
import { pageReader } from "./pages.js";
import * as python from "./python.js";
import * as records from "./records.js";
import { showing } from "./screen.js";
import { wide } from "./sheets.js";

const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * Yields the app's response to each slice. The last has no `working`, and has besides: the records that were `read`,
 * the `batches` of records that the slices staged, and the `parts` of its download. Both are Blobs, which can go to disk.
 */
export async function* ask({ form, stamp = showing.stamp }, { blob, ...files } = {}) {
  const entropy = hex(crypto.getRandomValues(new Uint8Array(16)));
  const request = { form, ...files, stamp, entropy, now: Date.now(), today: today(), wide: wide.matches };
  for (let keys = []; ; ) {
    const [read, nextPage, batches, parts] = [await records.readWithWatched(keys), pageReader(blob), [], []];
    let response = await python.call({ ...request, records: read });
    for (;;) {
      if (response.staged) batches.push(new Blob([JSON.stringify(response.staged)]));
      if (response.staged_text) parts.push(new Blob([response.staged_text]));
      if (!response.working) break;
      yield response;
      response = await python.call({ resume: entropy, records: response.page && (await nextPage(response.page)) });
    }
    if (!response.need) return yield { ...response, read, batches, parts };
    if (response.need.every((key) => key in read)) throw new Error(`Asked again for ${response.need}`);
    keys = [...keys, ...response.need];
  }
}
