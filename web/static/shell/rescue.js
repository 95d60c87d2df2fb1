// Offers a rescue file, and warns before unsaved play is closed.
import { download, today } from "./device.js";
import { toast, wording } from "./notices.js";
import { beginProgress, endProgress, showProgress } from "./progress.js";
import { carryOver, hasUnsaved } from "./records.js";
import { rescueFile } from "./rescue-file.js";

const warn = (event) => hasUnsaved() && event.preventDefault();
addEventListener("beforeunload", warn);

/** Reloads without the warning about unsaved play. Only for buttons that themselves say what is lost. */
export function reloadWithoutWarning() {
  removeEventListener("beforeunload", warn);
  location.reload();
}

let hasBeenRescued = false;

async function rescue() {
  const cancel = beginProgress();
  const onProgress = (done) => {
    cancel.throwIfAborted();
    showProgress({ label: wording("saving"), done });
  };
  try {
    const { parts, leftOut } = await rescueFile(Number(wording("backup-bytes")), onProgress).finally(endProgress);
    download(`ordeal-rescue-${today()}.json`, parts, () => (hasBeenRescued = true));
    if (leftOut.some((key) => key.startsWith("journal/"))) toast(wording("rescue-cut"));
  } catch {
    toast(wording(cancel.aborted ? "cancelled" : "no-rescue"));
  }
}

addEventListener("click", ({ target }) => {
  if (target.closest("[data-rescue]")) rescue();
  if (target.closest("[data-discard]")) reloadWithoutWarning();
  if (target.closest("[data-reconnect]")) {
    // Once the file is handed over, the GM has the play that there is no room to carry.
    if (carryOver() || hasBeenRescued) reloadWithoutWarning();
    else toast(wording("rescue-first"));
  }
});
