// Starts Python in a PyScript worker, calls it, and gives up on it when it hangs.
import { NAME } from "./database.js";
import { cannotStart } from "./notices.js";
import { unpack } from "./unpack.js";

const STALL_MS = 20_000;
const HANG_MS = 60_000;
const HANG_MS_PER_CHARACTER = 0.005;

const address = (name) => new URL(name, location).href;
let running;

async function launch() {
  const news = new BroadcastChannel(`${NAME}${Math.random()}`);
  const bar = document.querySelector("#loading progress");
  // A stall is reported but not fatal: on a bad connection the download may still get there.
  const watch = () => setTimeout(cannotStart, STALL_MS, "");
  let stall = watch();
  const failure = new Promise((_, reject) => {
    news.onmessage = ({ data }) => {
      if (data.error) return reject(data.error);
      clearTimeout(stall);
      stall = watch();
      bar.value = data.progress;
    };
  });
  // Otherwise each of PyScript's files is asked for only when the one before has arrived.
  for (const href of SITE.runtime.filter((name) => name.startsWith(SITE.pyscript))) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  const started = import(address(`${SITE.pyscript}core.js`)).then(({ PyWorker }) =>
    PyWorker(URL.createObjectURL(new Blob([SITE.entry])), {
      version: `${address(SITE.start)}#${new URLSearchParams({ news: news.name, touch: navigator.maxTouchPoints })}`,
      config: { sync_main_only: true },
    }),
  );
  try {
    return await Promise.race([started, failure]);
  } finally {
    clearTimeout(stall);
    news.close();
  }
}

export const start = () => (running ??= launch());

export async function call(request) {
  const worker = await start();
  const text = JSON.stringify(request);
  let timer;
  const hang = new Promise((_, reject) => {
    timer = setTimeout(reject, HANG_MS + text.length * HANG_MS_PER_CHARACTER, new Error("Python didn't answer"));
  });
  try {
    return JSON.parse(new TextDecoder().decode(await Promise.race([worker.sync.handle(text), hang])));
  } catch (error) {
    // The app catches its own exceptions, so this worker is past saving. The next call starts another.
    worker.terminate();
    running = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

let withOdds;

/** Resolves to whether the odds' library was added just now. */
export async function addOdds() {
  const worker = await start();
  if (withOdds === worker) return false;
  withOdds = worker;
  try {
    await worker.sync.add_odds(await unpack(await fetch(SITE.odds)));
    return true;
  } catch {
    withOdds = undefined;
    return false;
  }
}
