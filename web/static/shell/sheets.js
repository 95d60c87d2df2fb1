// Opens and closes the <dialog> sheets, one at a time. Back closes the open one.
import { banner, moveNotices } from "./notices.js";

export const openSheet = () => document.querySelector("dialog[open]");
export const placeNotices = () => moveNotices(openSheet() ?? document.body);

/** Opens the sheet that has this id. An empty id closes whichever is open. */
export function showSheet(id) {
  const wanted = id ? document.getElementById(id) : null;
  if (wanted !== openSheet()) {
    openSheet()?.close();
    wanted?.showModal();
    // The entry outlives its sheet and is used again: going back at each close would race with opening the next.
    if (wanted && history.state !== "sheet") history.pushState("sheet", "");
    wanted?.dispatchEvent(new Event("shown", { bubbles: true }));
  }
  placeNotices();
}

/** Shows a banner whose buttons the GM needs now. An open sheet would cover them. */
export function interrupt(id) {
  showSheet("");
  banner(id);
}

function isOnBackdrop({ target, clientX, clientY }) {
  if (!target.matches("dialog")) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

// Dragging a selection out of a field ends in a click on the backdrop too.
let pressedBackdrop = false;
addEventListener("pointerdown", (event) => (pressedBackdrop = isOnBackdrop(event)));

addEventListener("click", (event) => {
  const opener = event.target.closest("[data-open]");
  if (opener) {
    event.preventDefault();
    const show = () => showSheet(opener.dataset.open);
    // On a return visit the cards are painted a moment before their sheets.
    if (document.getElementById(opener.dataset.open)) show();
    else document.getElementById("sheets").addEventListener("shown", show, { once: true });
  } else if (event.target.closest("[data-close]") || (pressedBackdrop && isOnBackdrop(event))) {
    showSheet("");
  }
});

addEventListener("close", placeNotices, true);

history.scrollRestoration = "manual";
addEventListener("popstate", () => {
  if (history.state === "sheet" || location.hash) return;
  if (openSheet()) showSheet("");
  else history.back();
});
