// Runs requests one at a time, the GM's taps first: read the records, ask Python, store, and only then show.
import { banner, cannotStart, hasFailedToStart, toast, wording } from "./notices.js";
import { pageReader } from "./pages.js";
import { beginProgress, endProgress, sayCancelled, showProgress } from "./progress.js";
import * as python from "./python.js";
import * as records from "./records.js";
import { isShowing } from "./regions.js";
import { refreshPreviews, screenAfter, show, showing, wide } from "./screen.js";
import { openSheet } from "./sheets.js";

const taps = [];
let preview;
let background = [];
let watched = [];
let isReady = false;
let isBusy = false;
const awaitingQuiet = [];
let hasAskedToPersist = false;

const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Yields the app's response to each slice of a request. The last has no `working`. */
async function* ask({ form, stamp = showing.stamp }, files = []) {
  const entropy = hex(crypto.getRandomValues(new Uint8Array(16)));
  const request = { form, files, stamp, entropy, now: Date.now(), wide: wide.matches };
  for (let keys = watched; ; ) {
    const nextPage = pageReader();
    let response = await python.call({ ...request, records: await records.read(keys) });
    while (response.working) {
      yield response;
      response = await python.call({ resume: entropy, records: response.page && (await nextPage(response.page)) });
    }
    if (!response.need) return yield response;
    if (response.need.every((key) => keys.includes(key))) throw new Error(`Asked again for ${response.need}`);
    keys = [...new Set([...keys, ...response.need])];
  }
}

/** Resolves to false if another tab got there first. */
async function store(response) {
  const screen = screenAfter(response);
  if (!Object.keys(response.writes ?? {}).length) {
    if (screen !== showing) await records.writeScreen(screen);
    return true;
  }
  const outcome = await records.write(response.writes, response.expect ?? {}, screen);
  banner("unsaved", outcome === "unsaved");
  banner("diverged", outcome === "diverged");
  if (outcome === "saved") banner("update-unsaved", false);
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
  return outcome !== "overtaken";
}

/** Runs a request to its end, or until the GM cancels it. */
async function run(job) {
  job.cancel = beginProgress();
  const files = await ("files" in job ? job.files : []);
  if (!files) return;
  let response;
  for await (response of ask(job, files)) {
    job.cancel.throwIfAborted();
    if (response.working) showProgress(response.working);
  }
  endProgress();
  watched = response.watch ?? watched;
  if (!(await store(response))) return run({ form: { op: ["catch_up"] } });
  job.isStored = true;
  if (screenAfter(response).stamp !== showing.stamp) background = background.filter(({ isAgain }) => !isAgain);
  show(response, job);
  for (const form of response.again ?? []) postInBackground(form, { isAgain: true, sheet: openSheet() });
}

/** Runs one slice of the preview, so that a tap can come between any two. A preview stores nothing. */
async function advance(job) {
  // Its form may have been morphed into another while it waited.
  const isWanted = () => preview === job && isShowing(job.source) && job.sheet === openSheet();
  const isFirst = !job.slices;
  const response = isWanted() && (await (job.slices ??= ask(job)).next()).value;
  if (response && isWanted()) show(response, { ...job, isPreview: true, isFirst });
  if (!response?.working && preview === job) preview = undefined;
}

function fail(job, error) {
  endProgress();
  if (job.cancel?.aborted) {
    // They were made in the belief that this one would run.
    taps.length = 0;
    return sayCancelled();
  }
  console.error(error);
  if (preview === job) preview = undefined;
  if (job.isTap && !job.isStored) toast(wording("failed"));
  python.start().then(warmUp, cannotStart);
}

async function work() {
  if (!isReady || isBusy) return;
  isBusy = true;
  for (let job; (job = taps.shift() ?? background.shift() ?? preview); ) {
    if (job.isAgain && job.sheet && job.sheet !== openSheet()) continue;
    await (job === preview ? advance(job) : run(job)).catch((error) => fail(job, error));
    job.submitter?.removeAttribute("aria-busy");
    if (taps.length) continue;
    banner("waiting", false);
    delete document.documentElement.dataset.busy;
  }
  isBusy = false;
  for (const done of awaitingQuiet.splice(0)) done();
}

/** Resolves once no request is running or waiting. */
export const quiet = () => new Promise((done) => (isBusy ? awaitingQuiet.push(done) : done()));

export function postTap(job) {
  if (!isReady) {
    if (taps.length || hasFailedToStart()) return;
    banner("waiting");
    job.submitter?.setAttribute("aria-busy", "true");
  }
  // One that hasn't begun would clear the tap's fault.
  if (!preview?.slices) dropPreview(job.source);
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
  if (!background.some((job) => JSON.stringify(job.form) === JSON.stringify(form))) background.push({ form, ...options });
  work();
}

export async function warmUp() {
  if (!(await python.addOdds())) return;
  postInBackground({ op: ["warm"] });
  refreshPreviews();
}

/** The first request. Until it is answered, one tap may wait. */
export async function open() {
  await run({ form: { op: ["open"] } });
  isReady = true;
  work();
}
