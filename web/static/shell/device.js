// The device's features: saving a file, copying, printing, staying awake and installing.
import { NAME } from "./database.js";
import { banner, toast, wording } from "./notices.js";
import { interrupt } from "./sheets.js";

const TYPES = { json: "application/json", md: "text/markdown" };
const WAKE = `${NAME}wake`;

let retry;

/** Returns the GM's own date, as 2030-01-31. */
export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Runs an action that Safari allows only just after a tap. If Python took too long for that, asks for another. */
async function needingATap(action) {
  try {
    await action();
  } catch (error) {
    if (error.name === "AbortError") return toast(wording("not-shared"));
    retry = action;
    interrupt("one-more-tap");
  }
}

/** Saves a file, and then calls `onHandedOver`, unless the GM closes the share sheet. */
export function download(name, parts, onHandedOver) {
  const file = new File(parts, name, { type: TYPES[name.split(".").at(-1)] ?? "text/plain" });
  // A download link does nothing in an installed iOS app.
  if (navigator.standalone && navigator.canShare?.({ files: [file] })) {
    return needingATap(() => navigator.share({ files: [file] }).then(onHandedOver));
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  onHandedOver?.();
}

export function copy(text) {
  return needingATap(async () => {
    if (navigator.clipboard) return navigator.clipboard.writeText(text);
    // Plain HTTP has no navigator.clipboard.
    const fill = (event) => (event.preventDefault(), event.clipboardData.setData("text/plain", text));
    addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", fill);
    if (!isCopied) throw new Error("Not copied");
  });
}

let wantsWake = false;
let wakeLock;
let isAsking = false;
try {
  wantsWake = localStorage.getItem(WAKE) === "true";
} catch {
  // Blocked storage has its own banner.
}

/** Takes or releases the wake lock. A hidden page loses it, and WebKit grants it only during a tap. */
async function keepAwake() {
  if (wantsWake && !document.hidden && !isAsking && (!wakeLock || wakeLock.released)) {
    isAsking = true;
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => {});
    isAsking = false;
  }
  if (wantsWake) return;
  wakeLock?.release();
  wakeLock = undefined;
}

let installPrompt;
let isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;

/** Sets the install buttons and the wake switch. The app can't know their state, so this follows each paint. */
export function showDeviceControls() {
  for (const button of document.querySelectorAll("[data-install]")) button.hidden = isInstalled;
  for (const input of document.querySelectorAll("input[data-wake]")) {
    input.checked = wantsWake;
    (input.closest("label") ?? input).hidden = !navigator.wakeLock;
  }
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
});
addEventListener("appinstalled", () => {
  isInstalled = true;
  showDeviceControls();
});

addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  if (target.closest("[data-retry]")) {
    banner("one-more-tap", false);
    needingATap(retry);
  }
  const installer = target.closest("button")?.closest("[data-install]");
  if (installer) {
    if (installPrompt) installPrompt.prompt();
    else if (!target.closest("[data-open]")) toast(wording("install-by-hand"));
    installPrompt = undefined;
  }
});

addEventListener("change", ({ target }) => {
  if (!target.matches("[data-wake]")) return;
  wantsWake = target.checked;
  keepAwake();
  localStorage.setItem(WAKE, wantsWake);
});

document.addEventListener("visibilitychange", keepAwake);
addEventListener("click", keepAwake);
keepAwake();
