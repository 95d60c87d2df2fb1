// Runs requests one at a time, the GM's taps first: read the records, ask Python, store, and only then show.
import { download } from "./device.js";
import { ask } from "./exchange.js";
import { banner, cannotStart, hasFailedToStart, toast, wording } from "./notices.js";
import { beginProgress, endProgress, showProgress } from "./progress.js";
import * as python from "./python.js";
import * as records from "./records.js";
import { isShowing } from "./regions.js";
import { refreshPreviews, screenAfter, show, showing } from "./screen.js";
import { interrupt, openSheet } from "./sheets.js";

const taps = [];
let running;
let preview;
let background = [];
let isReady = false;
const awaitingQuiet = [];
let hasAskedToPersist = false;

/** Stores a response's records and screen. Resolves to the outcome, as `records.write` names it. */
async function store(response, cancel) {
  const screen = screenAfter(response);
  if (!response.writes && !records.hasUnsaved()) {
    if (screen !== showing) await records.writeScreen(screen);
    return "saved";
  }
  const outcome = await records.write(response, screen, (done) => {
    cancel.throwIfAborted();
    showProgress({ label: wording("saving"), done });
  });
  if (outcome === "dropped") return outcome;
  banner("unsaved", outcome === "unsaved");
  banner("diverged", outcome === "diverged");
  if (outcome === "saved") banner("update-unsaved", false);
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
  return outcome;
}

/** Runs a request to its end, or until the GM cancels it. */
async function run(job) {
  job.cancel = beginProgress();
  const files = await ("files" in job ? job.files : {});
  if (!files) return;
  let response;
  for await (response of ask(job, files)) {
    job.cancel.throwIfAborted();
    if (response.working) showProgress(response.working);
  }
  const outcome = await store(response, job.cancel);
  endProgress();
  if (outcome === "overtaken") return run({ form: { op: ["catch_up"] } });
  if (outcome === "dropped") return job.cancel.throwIfAborted(), toast(wording("no-room"));
  job.isStored = true;
  if (response.watch) records.watch(response.watch, { ...response.read, ...response.writes });
  if (screenAfter(response).stamp !== showing.stamp) background = background.filter(({ isAgain }) => !isAgain);
  for (const id of ["gone", "disconnected"]) banner(id, false);
  show(response, job);
  followUp(response, job);
}

function followUp({ download: file, parts, then, again = [] }, job) {
  const goOn = () => then && postTap({ form: then, origin: job });
  if (file) download(file.name, [...parts, file.text], goOn);
  else goOn();
  for (const form of again) postInBackground(form, { isAgain: true, sheet: openSheet() });
}

/** Runs one slice of the preview, so that a tap can come between any two. A preview stores nothing itself. */
async function advance(job) {
  // Its form may have been morphed into another while it waited.
  const isWanted = () => preview === job && isShowing(job.source) && job.sheet === openSheet();
  const isFirst = !job.slices;
  const response = isWanted() && (await (job.slices ??= ask(job)).next()).value;
  if (response && isWanted()) show(response, { ...job, isPreview: true, isFirst });
  if (response?.then) postInBackground(response.then);
  if (!response?.working && preview === job) preview = undefined;
}

function fail(job, error) {
  endProgress();
  if (preview === job) preview = undefined;
  if (error?.notice) return interrupt(error.notice);
  if (job.cancel?.aborted && !job.isStored) {
    // The waiting taps were made in the belief that this one would run.
    taps.length = 0;
    // Choosing the same file again is a change only if the field is empty.
    if (!job.submitter) for (const input of job.source?.querySelectorAll("[type=file]") ?? []) input.value = "";
    return toast(wording("cancelled"));
  }
  console.error(error);
  if (job.isTap && !job.isStored) toast(wording("failed"));
  python.start().then(warmUp, cannotStart);
}

async function work() {
  if (!isReady || running) return;
  while ((running = taps.shift() ?? background.shift() ?? preview)) {
    const job = running;
    if (job.isAgain && job.sheet && job.sheet !== openSheet()) continue;
    await (job === preview ? advance(job) : run(job)).catch((error) => fail(job, error));
    job.submitter?.removeAttribute("aria-busy");
    if (taps.length) continue;
    banner("waiting", false);
    delete document.documentElement.dataset.busy;
  }
  for (const done of awaitingQuiet.splice(0)) done();
}

/** Resolves once no request is running or waiting. */
export const quiet = () => new Promise((done) => (running ? awaitingQuiet.push(done) : done()));

const isSameForm = (one, other) => JSON.stringify(one.form) === JSON.stringify(other.form);

/** Returns whether this is the second half of a double tap: the same button on the same screen, before the first has shown. */
function isRepeat(job) {
  const latest = taps.at(-1) ?? running;
  const last = latest?.origin ?? latest;
  return job.submitter && job.submitter === last?.submitter && last.stamp === showing.stamp && isSameForm(job, last);
}

export function postTap(job) {
  if (isRepeat(job)) return;
  if (!isReady) {
    if (taps.length || hasFailedToStart()) return;
    banner("waiting");
    job.submitter?.setAttribute("aria-busy", "true");
  }
  // A preview that hasn't begun would clear the tap's fault.
  if (job.source && !preview?.slices) dropPreview(job.source);
  document.documentElement.dataset.busy = "";
  taps.push({ ...job, isTap: true, stamp: showing.stamp });
  work();
}

export function postPreview(job) {
  preview = { ...job, sheet: openSheet() };
  work();
}

export function dropPreview(source) {
  if (preview?.source === source) preview = undefined;
}

export function postInBackground(form, options) {
  if (!background.some((job) => isSameForm(job, { form }))) background.push({ form, ...options });
  work();
}

/** Loads the library for odds, and then shows them. */
export async function warmUp() {
  if (!(await python.addOdds())) return;
  postInBackground({ op: ["warm"] });
  refreshPreviews();
}

/** Runs the first request. Until it is answered, one tap may wait. */
export async function open() {
  await run({ form: { op: ["open"] } });
  isReady = true;
  work();
}
