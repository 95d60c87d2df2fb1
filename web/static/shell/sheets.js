// Opens and closes the <dialog> sheets, one at a time. Back closes the open one.
import { banner, moveNotices } from "./notices.js";

// Where the style sheet has room for a column beside the party.
export const wide = matchMedia("(min-width: 48rem) and (min-height: 30rem)");

export const openSheet = () => document.querySelector("dialog[open]");
export const placeNotices = () => moveNotices(openSheet() ?? document.body);

/** Opens a sheet: beside the party if there is room, so that the table stays in reach, or else over the page. */
export function present(sheet, { follows }) {
  sheet.classList.toggle("follows", follows);
  if (wide.matches && document.querySelector(".table")) sheet.show();
  else sheet.showModal();
}

/** Opens the sheet that has this id. An empty id closes whichever is open. */
export function showSheet(id) {
  const [wanted, open] = [id ? document.getElementById(id) : null, openSheet()];
  if (wanted !== open) {
    open?.close();
    if (wanted) present(wanted, { follows: Boolean(open) });
    // The entry outlives its sheet and is used again: going back at each close would race with opening the next.
    if (wanted && history.state !== "sheet") history.pushState("sheet", "");
    wanted?.dispatchEvent(new Event("shown", { bubbles: true }));
  }
  placeNotices();
}

/** Unfolds the one part of the open sheet that has this name, if any, and brings it into view. */
function showPart(name) {
  openSheet()?.scrollTo(0, 0);
  for (const part of openSheet()?.querySelectorAll("details[data-part]") ?? []) {
    part.open = part.dataset.part === name;
    if (part.open) part.scrollIntoView({ block: "nearest" });
  }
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
    const show = () => (showSheet(opener.dataset.open), showPart(opener.dataset.part));
    // On a return visit the cards are painted a moment before their sheets.
    if (document.getElementById(opener.dataset.open)) show();
    else document.getElementById("sheets").addEventListener("shown", show, { once: true });
  } else if (event.target.closest("[data-close]") || (pressedBackdrop && isOnBackdrop(event))) {
    showSheet("");
  }
});

addEventListener("close", placeNotices, true);
// The browser does this only for a sheet that is over the page.
addEventListener("keydown", ({ key }) => key === "Escape" && openSheet()?.matches(":not(:modal)") && showSheet(""));
wide.addEventListener("change", () => {
  const open = openSheet();
  open?.close();
  if (open) present(open, { follows: true });
});

history.scrollRestoration = "manual";
addEventListener("popstate", () => {
  if (history.state === "sheet" || location.hash) return;
  if (openSheet()) showSheet("");
  else history.back();
});
