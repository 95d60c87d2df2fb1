// Turns the page's forms into requests.
import { clearFault, showFault } from "./faults.js";
import { filesOf } from "./files.js";
import { isShowing } from "./regions.js";
import { dropPreview, postInBackground, postPreview, postTap } from "./requests.js";

const PREVIEW_DELAY_MS = 150;

function fieldsOf(form, submitter) {
  const fields = {};
  for (const [name, value] of new FormData(form, submitter)) {
    if (typeof value === "string") (fields[name] ??= []).push(value);
  }
  return fields;
}

/** Returns the button that names the `op` of a form that posts itself: its first, unless a field names it. */
function defaultButton(form) {
  return form.querySelector("input[name=op]") ? null : form.querySelector("button[name=op]");
}

function submit(form, submitter) {
  clearTimeout(previewTimers.get(form));
  clearFault(form);
  const files = filesOf(form).catch((fault) => showFault(form, fault));
  postTap({ source: form, submitter, form: fieldsOf(form, submitter), files });
}

const previewTimers = new WeakMap();

function preview(form, delay) {
  const post = () => postPreview({ source: form, form: { ...fieldsOf(form, defaultButton(form)), preview: ["1"] } });
  dropPreview(form);
  clearTimeout(previewTimers.get(form));
  previewTimers.set(form, setTimeout(() => isShowing(form) && post(), delay));
}

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if ((submitter?.getAttribute("formmethod") ?? form.getAttribute("method")) === "dialog") return;
  event.preventDefault();
  submit(form, submitter);
});

const isField = (target) => target.form && !target.matches("[data-filter], [data-wake]");

addEventListener("change", ({ target }) => {
  if (isField(target) && target.form.matches("[data-auto]")) submit(target.form, defaultButton(target.form));
});

addEventListener("input", ({ target }) => {
  if (isField(target) && target.form.matches("[data-live]")) preview(target.form, PREVIEW_DELAY_MS);
});

// A command's form can have its folds put into words again.
function restate({ target: fold }) {
  const form = fold.closest("form.command");
  if (form && !fold.open && fold.querySelector("[name]")) postInBackground({ ...fieldsOf(form), op: ["forms.restate"] });
}
addEventListener("toggle", restate, true);

addEventListener("shown", ({ target }) => {
  for (const form of target.querySelectorAll("form[data-live]")) preview(form, 0);
});
