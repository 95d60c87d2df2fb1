// Reads the files that a form holds, each only once: Chrome refuses one that has changed since it was chosen.
import { wording } from "./notices.js";

const copies = new WeakMap();

/** Resolves to a copy of the file as a Blob, which the browser is free to keep on disk. */
const copyOf = async (file) => ({ id: String(Math.random()), blob: await new Response(file.stream()).blob() });

/** Resolves to a request's `files` and `paged`, and the paged file's `blob`. Rejects with a fault for its field. */
export async function filesOf(form) {
  const found = { files: [], paged: [] };
  for (const input of form.querySelectorAll("input[type=file]")) {
    const refuse = (message) => Promise.reject({ field: input.name, message });
    // Choosing the same file again is a change only if the field is empty.
    const unreadable = () => ((input.value = ""), refuse(wording("unreadable")));
    for (const file of [...input.files]) {
      if (file.size > Number(input.dataset.maxBytes ?? Infinity)) return refuse(input.dataset.tooLarge);
      if (!copies.has(file)) copies.set(file, copyOf(file));
      const { id, blob } = await copies.get(file).catch(unreadable);
      if ("paged" in input.dataset) Object.assign(found, { paged: [{ id, size: blob.size }], blob });
      else found.files.push({ name: file.name, text: await blob.text() });
    }
  }
  return found;
}
