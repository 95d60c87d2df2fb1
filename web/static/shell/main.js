// Start-up: paint the stored screen, start Python, and leave the rest for idle time.
import { changes } from "./database.js";
import "./forms.js";
import { banner, cannotStart } from "./notices.js";
import * as python from "./python.js";
import { hasUnsaved, readScreen } from "./records.js";
import { open, postInBackground, warmUp } from "./requests.js";
import { show, wide } from "./screen.js";
import { watchForUpdates } from "./updates.js";

const STORAGE_STALL_MS = 5000;
// Safari has no requestIdleCallback.
const whenIdle = (task) => (window.requestIdleCallback ? requestIdleCallback(task, { timeout: 500 }) : setTimeout(task, 100));

// A hidden tab has no frames.
const afterPaint = () =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, 200);
  });

async function paintStoredScreen() {
  // Hidden meanwhile, or a return visit would flash the first screen.
  const { body } = document;
  const blocked = () => {
    body.hidden = false;
    banner("blocked");
    for (const id of ["loading", "cannot-start"]) banner(id, false);
  };
  body.hidden = true;
  const stall = setTimeout(blocked, STORAGE_STALL_MS);
  try {
    const screen = await readScreen();
    // Quicker than morphing the first screen into it.
    for (const id in screen?.regions) document.getElementById(id).replaceChildren();
    show(screen ?? {});
    banner("blocked", false);
    body.hidden = false;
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
  if (!isReturn) python.start().catch(() => {});
  if (!(await paintStoredScreen())) return;
  if (isReturn) await afterPaint();
  changes.onmessage = wide.onchange = catchUp;
  document.addEventListener("visibilitychange", catchUp);
  try {
    await open();
    for (const id of ["loading", "cannot-start"]) banner(id, false);
    document.documentElement.dataset.ready = "";
    whenIdle(warmUp);
    addEventListener("online", warmUp);
  } catch (error) {
    cannotStart(error);
  }
  // Even when Python can't start: the update may be the cure.
  whenIdle(watchForUpdates);
}

start();
