// Offers every record as a file, with no help from Python, and warns before unsaved play is closed.
import { download } from "./device.js";
import { toast, wording } from "./notices.js";
import { hasUnsaved, readAll } from "./records.js";

const warn = (event) => hasUnsaved() && event.preventDefault();
addEventListener("beforeunload", warn);

/** For buttons that stand beside the offer of the file, and say what is lost. */
export function reloadWithoutWarning() {
  removeEventListener("beforeunload", warn);
  location.reload();
}

async function rescue() {
  const text = JSON.stringify({ ordeal_backup: 1, records: await readAll() });
  download({ name: `ordeal-rescue-${new Date().toISOString().slice(0, 10)}.json`, text });
}

addEventListener("click", ({ target }) => {
  if (target.closest("[data-rescue]")) rescue().catch(() => toast(wording("no-rescue")));
  if (target.closest("[data-discard]")) reloadWithoutWarning();
});
