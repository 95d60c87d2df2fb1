// Start-up: paint the stored screen, start Python, and leave the rest for idle time.
import { changes } from "./database.js";
import "./forms.js";
import { readCachedCards } from "./cached-cards.js";
import { banner, cannotStart } from "./notices.js";
import * as python from "./python.js";
import { hasUnsaved, readScreen } from "./records.js";
import { replace } from "./regions.js";
import { open, postInBackground, quiet, warmUp } from "./requests.js";
import { campaignOf, show } from "./screen.js";
import { recall } from "./session.js";
import { wide } from "./sheets.js";
import { watchForUpdates } from "./updates.js";

const STORAGE_STALL_MS = 5000;
const ODDS_PATIENCE_MS = 3000;
const canRunPython = Boolean(self.DecompressionStream && self.WebAssembly);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const idle = () => pause(100).then(quiet);

// Resolves once a frame is on screen, which is when the next begins. A hidden tab has no frames, hence the timeout.
const afterPaint = () =>
  new Promise((done) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)));
    setTimeout(done, 200);
  });

async function paintStoredScreen() {
  const first = Object.fromEntries(["table", "dock"].map((id) => [id, document.getElementById(id).innerHTML]));
  const blocked = () => {
    banner("blocked");
    for (const id of ["loading", "cannot-start"]) banner(id, false);
  };
  const stall = setTimeout(blocked, STORAGE_STALL_MS);
  // The stored screen is the last that any tab showed. After a reload, a tab with another campaign waits for its own.
  const own = recall("campaign");
  const ifOwn = (screen) => (screen && (!own || own === campaignOf(screen)) ? screen : undefined);
  const cached = ifOwn(readCachedCards());
  if (own && !cached) replace({ table: "" });
  if (cached) replace(cached.regions);
  if (cached) show({ stamp: cached.stamp });
  try {
    const [screen] = await Promise.all([readScreen(), cached && afterPaint()]);
    if (!screen && (cached || own)) replace(first);
    else if (cached && !ifOwn(screen)) replace({ table: "", dock: "" });
    show(ifOwn(screen) ?? { stamp: screen ? `:${own}:` : "" });
    banner("blocked", false);
    return true;
  } catch {
    blocked();
    return false;
  } finally {
    clearTimeout(stall);
  }
}

function catchUp() {
  if (!document.hidden && !hasUnsaved()) postInBackground({ op: ["open"] });
}

async function start() {
  banner("loading");
  // On a first visit the download comes first; on a return visit, the cards do. `open` reports any failure.
  const isReturn = Boolean(navigator.serviceWorker?.controller);
  if (!isReturn && canRunPython) python.start().catch(() => {});
  if (!(await paintStoredScreen())) return;
  if (!canRunPython) return banner("loading", false), banner("too-old");
  changes.onmessage = wide.onchange = catchUp;
  document.addEventListener("visibilitychange", catchUp);
  try {
    await open();
    for (const id of ["loading", "cannot-start"]) banner(id, false);
    document.documentElement.dataset.ready = "";
    addEventListener("online", warmUp);
    // One thing at a time, so that none of it holds up the first tap.
    await idle();
    await Promise.race([warmUp(), pause(ODDS_PATIENCE_MS)]);
  } catch (error) {
    cannotStart(error);
  }
  // Even when Python can't start: the update may be the cure.
  await idle();
  watchForUpdates();
}

start();
