// Banners, toasts and announcements. Their wording is in page.html, or comes from the app.

const TOAST_MS = 4000;
const TOAST_MS_PER_CHARACTER = 40;

const byId = (id) => document.getElementById(id);
const [toaster, announcer, progress] = ["toast", "announce", "working"].map(byId);
let toastTimer;

export const wording = (name) => byId("wording").getAttribute(`data-${name}`);

const clearToast = () => toaster.replaceChildren();

export function toast(text) {
  toaster.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, TOAST_MS + text.length * TOAST_MS_PER_CHARACTER);
}

// The GM has moved on, and it would lie over the next sheet's title.
addEventListener("click", clearToast, true);

export function announce(text) {
  // Screen readers miss a change to a live region that has only just been moved.
  announcer.replaceChildren();
  setTimeout(() => (announcer.textContent = text), 50);
}

export function banner(id, isShown = true) {
  const element = byId(id);
  const text = element.querySelector("p").textContent;
  if (isShown && element.hidden && toaster.closest("dialog")) toast(text);
  if (!isShown && toaster.textContent === text) clearToast();
  element.hidden = !isShown;
}

export const hasFailedToStart = () => ["cannot-start", "blocked", "too-old"].some((id) => !byId(id).hidden);

export function cannotStart(cause) {
  byId("cause").textContent = String(cause).trim().split("\n").at(-1);
  banner("loading", false);
  banner("waiting", false);
  if (byId("blocked").hidden) banner("cannot-start");
}

/** Moves the toast, announcements and progress into `host`, since everything outside an open sheet is inert. */
export function moveNotices(host) {
  if (toaster.parentNode !== host) host.append(toaster, announcer, progress);
}
