// Registers the service worker, and offers a newer build when it holds one.
import { banner } from "./notices.js";
import { hasUnsaved } from "./records.js";
import { reloadWithoutWarning } from "./rescue.js";

let newest = SITE.build;
let isUpdating = false;

async function askFor(build) {
  (await navigator.serviceWorker.ready).active?.postMessage(build);
}

export async function watchForUpdates() {
  // Plain HTTP has no service worker, and the app runs without one.
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("service-worker.js").catch(() => {});
  if (!registration) return;
  workers.onmessage = ({ data }) => {
    if (isUpdating) return reloadWithoutWarning();
    newest = data;
    document.documentElement.dataset.offline = "";
    banner("update", newest !== SITE.build);
  };
  workers.oncontrollerchange = () => askFor(SITE.build);
  askFor(SITE.build);
  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  check();
}

/** Fetches the runtime past the browser's cache, which may hold a damaged file, and then reloads. */
async function reloadAfresh() {
  const files = [SITE.start, ...SITE.runtime];
  await Promise.allSettled(files.map(async (name) => (await fetch(name, { cache: "reload" })).blob()));
  location.reload();
}

addEventListener("click", ({ target }) => {
  if (target.closest("[data-reload]")) {
    banner("cannot-start", false);
    banner("loading");
    reloadAfresh();
  }
  const choice = target.closest("[data-update]")?.dataset.update;
  if (!choice) return;
  const isBlocked = choice === "now" && hasUnsaved();
  banner("update", false);
  banner("update-unsaved", isBlocked);
  isUpdating = choice !== "later" && !isBlocked;
  if (isUpdating) askFor(newest);
});
