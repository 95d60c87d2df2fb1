// Runs requests one at a time, the GM's taps first: read the records, ask Python, store, and only then show.
import { banner, cannotStart, hasFailedToStart, toast, wording } from "./notices.js";
import * as python from "./python.js";
import * as records from "./records.js";
import { screenAfter, show, showing, wide } from "./screen.js";

const taps = [];
let background = [];
let watched = [];
let isReady = false;
let isBusy = false;
const awaitingQuiet = [];
let hasAskedToPersist = false;

const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

async function ask({ form, stamp = showing.stamp }, files) {
  const entropy = hex(crypto.getRandomValues(new Uint8Array(16)));
  const request = { form, files, stamp, entropy, now: Date.now(), wide: wide.matches };
  for (let keys = watched; ; ) {
    const response = await python.call({ ...request, records: await records.read(keys) });
    if (!response.need) return response;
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

async function run(job) {
  const files = await ("files" in job ? job.files : []);
  if (!files) return;
  const response = await ask(job, files);
  watched = response.watch ?? watched;
  if (!(await store(response))) return run({ form: { op: ["catch_up"] } });
  if (screenAfter(response).stamp !== showing.stamp) background = background.filter(({ isAgain }) => !isAgain);
  // A preview's form may have been morphed into another while the preview waited.
  if (job.isPreview && job.sheet !== job.source.closest("dialog[open]")) return;
  show(response, job);
  for (const form of response.again ?? []) postInBackground(form, { isAgain: true });
}

async function work() {
  if (!isReady || isBusy) return;
  isBusy = true;
  for (let job; (job = taps.shift() ?? background.shift()); ) {
    try {
      await run(job);
    } catch (error) {
      console.error(error);
      toast(wording("failed"));
      python.start().then(warmUp, cannotStart);
    }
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
  background = background.filter(({ source }) => source !== job.source);
  document.documentElement.dataset.busy = "";
  taps.push({ ...job, stamp: showing.stamp });
  work();
}

export function postPreview(job) {
  const preview = { ...job, isPreview: true, sheet: job.source.closest("dialog[open]") };
  background = [preview, ...background.filter(({ source }) => source !== job.source)];
  work();
}

export function postInBackground(form, options) {
  if (!background.some((job) => JSON.stringify(job.form) === JSON.stringify(form))) background.push({ form, ...options });
  work();
}

export async function warmUp() {
  if (await python.addOdds()) postInBackground({ op: ["warm"] });
}

/** The first request. Until it is answered, one tap may wait. */
export async function open() {
  await run({ form: { op: ["open"] } });
  isReady = true;
  work();
}
