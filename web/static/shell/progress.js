// Shows that a tap's job is under way, once it has taken long enough to notice, and offers to cancel it.

const PATIENCE_MS = 300;

const panel = document.getElementById("working");
const [label, bar, cancel] = ["p", "progress", "button"].map((tag) => panel.querySelector(tag));
let began, timer, stopper;

/** Returns a signal that is aborted if the GM cancels. */
export function beginProgress() {
  began = performance.now();
  stopper = new AbortController();
  return stopper.signal;
}

export function showProgress({ label: text, done }) {
  if (label.textContent !== text) label.textContent = text;
  bar.value = done;
  timer ??= setTimeout(reveal, began + PATIENCE_MS - performance.now());
}

function reveal() {
  panel.hidden = false;
  panel.firstElementChild.focus({ preventScroll: true });
}

export function endProgress() {
  timer = clearTimeout(timer);
  panel.hidden = true;
}

cancel.addEventListener("click", () => stopper.abort());
