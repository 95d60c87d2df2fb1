// Offers every record as a file, with no help from Python, and warns before unsaved play is closed.
import { download, today } from "./device.js";
import { toast, wording } from "./notices.js";
import { carryOver, hasUnsaved, readAll } from "./records.js";

const warn = (event) => hasUnsaved() && event.preventDefault();
addEventListener("beforeunload", warn);

/** For buttons that stand beside the offer of the file, and say what is lost. */
export function reloadWithoutWarning() {
  removeEventListener("beforeunload", warn);
  location.reload();
}

let hasBeenRescued = false;

async function rescue() {
  const text = JSON.stringify({ ordeal_backup: 1, records: await readAll() });
  download(`ordeal-rescue-${today()}.json`, [text], () => (hasBeenRescued = true));
}

addEventListener("click", ({ target }) => {
  if (target.closest("[data-rescue]")) rescue().catch(() => toast(wording("no-rescue")));
  if (target.closest("[data-discard]")) reloadWithoutWarning();
  if (target.closest("[data-reconnect]")) {
    // Once the file is handed over, the GM has the play that there is no room to carry.
    if (carryOver() || hasBeenRescued) reloadWithoutWarning();
    else toast(wording("rescue-first"));
  }
});
