// Controls that work without Python: steppers, fields that follow a choice, and the guard against double taps.
export { applyFilters } from "./search.js";

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 24;

function step(button) {
  const input = button.parentElement.querySelector("input:not([type=hidden])");
  const limit = (name, otherwise) => Number(input.dataset[name] || button.dataset[name] || otherwise);
  const typed = parseFloat(input.value.replace("−", "-").replace(/\s|,(?=\d{3})/g, "").replace(",", ".")) || 0;
  const stepped = Number((typed + Number(button.dataset.step.replace("−", "-"))).toFixed(6));
  input.value = String(Math.min(Math.max(stepped, limit("min", -Infinity)), limit("max", Infinity))).replace("-", "−");
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Shows each field that depends on a choice only while that has one of its values: `data-when="NAME VALUE…"`. */
export function applyConditions() {
  for (const field of document.querySelectorAll("dialog[open] [data-when]")) {
    const [name, ...values] = field.dataset.when.split(" ");
    // A switch's box comes after its hidden "false".
    field.hidden = !values.includes(new FormData(field.closest("form")).getAll(name).at(-1));
  }
}

let lastTap;

function ignoreSecondTap(event) {
  // A click from the keyboard has no place, and a label passes its click on to its field.
  const isPassedOn = event.target !== lastTap?.target && event.target === lastTap?.target.closest("label")?.control;
  if (!event.detail || isPassedOn) return;
  const isSecond =
    lastTap &&
    event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < SAME_SPOT_PX;
  if (isSecond && event.target.closest("[data-once]") && !event.target.closest("[data-step]")) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    lastTap = event;
  }
}

addEventListener("click", ignoreSecondTap, true);
addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-step]");
  if (button) step(button);
});
addEventListener("input", applyConditions);
// What a fold says that it holds is out of date once one of its fields is edited.
addEventListener("input", ({ target }) => target.closest(".fold")?.classList.add("edited"));
addEventListener("reset", ({ target }) => target.querySelectorAll(".edited").forEach((fold) => fold.classList.remove("edited")));
addEventListener("shown", applyConditions);
