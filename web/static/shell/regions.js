// Morphs new HTML into the page, keeping what the GM is in the middle of.
import { Idiomorph } from "idiomorph";
import { moveNotices } from "./notices.js";
import { placeNotices, present } from "./sheets.js";

const lastHtml = new Map();
const edited = new Set();
const toggled = new WeakSet();

addEventListener("input", ({ target }) => edited.add(target), true);
addEventListener("click", ({ target }) => target.closest("summary") && toggled.add(target.closest("details")));

export const isShowing = (element) => element.isConnected && !element.closest("dialog:not([open])");

/** Puts the edited fields that `isDone` picks back to what their HTML says. */
export function resetFields(isDone) {
  const fields = [...edited].filter((field) => !field.isConnected || isDone(field));
  for (const field of fields) edited.delete(field);
  // A field named "reset" would hide the form's own method.
  for (const form of new Set(fields.map((field) => field.form))) if (form) HTMLFormElement.prototype.reset.call(form);
}

// A form that shows what is in force mustn't open again with what was typed and never sent.
const forget = ({ target }) =>
  resetFields((field) => !target.open && target.contains(field) && field.closest("[data-as-it-stands]"));
addEventListener("close", forget, true);

function rememberTyping(region) {
  const fields = [...edited].filter((field) => region.contains(field) && isShowing(field) && field.type !== "file");
  const restorers = fields.map((field) => {
    const { name, type, value, checked, selectionStart, selectionEnd } = field;
    const sheet = field.closest("dialog");
    const isChoice = type === "checkbox" || type === "radio";
    const isSame = (other) => other.name === name && other.type === type && (!isChoice || other.value === value);
    return () => {
      // Morphing may have given the element to another field, if fields came or went above it.
      const now = field.isConnected && isSame(field) ? field : [...(sheet?.querySelectorAll("[name]") ?? [])].find(isSame);
      edited.delete(field);
      if (!now) return;
      edited.add(now);
      if (isChoice) now.checked = checked;
      else if (now.value !== value) now.value = value;
      if (selectionStart != null && now === document.activeElement) now.setSelectionRange(selectionStart, selectionEnd);
    };
  });
  return () => restorers.forEach((restore) => restore());
}

function beforeAttributeUpdated(name, element) {
  if (element.localName === "dialog") return name !== "open" && !(name === "class" && element.open);
  return !(name === "open" && toggled.has(element));
}

function morph(region, html) {
  const restoreTyping = rememberTyping(region);
  Idiomorph.morph(region, html, { morphStyle: "innerHTML", callbacks: { beforeAttributeUpdated } });
  restoreTyping();
}

// The sheets that the GM has left for others, as they were left. They last until one is closed, or its job is done.
const drafts = new Map();
let isFinishing = false;
// A form's main button is the one that names no op of its own.
addEventListener("submit", ({ submitter }) => (isFinishing = submitter?.name !== "op"), true);

const draftOf = (root) => root.querySelector("[data-draft]")?.dataset.draft;

/** Sets the sheet's HTML. The same sheet keeps its scroll and focus, and one that is gone back to is as it was left. */
function setSheet(region, html) {
  const identity = (root) => draftOf(root) ?? root.querySelector("h1, h2")?.textContent;
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  const open = region.querySelector("dialog[open]");
  if (open && identity(open) === identity(content)) {
    resetFields((field) => region.contains(field) && !field.matches("[data-filter]"));
    return morph(region, html);
  }
  const fields = [...edited].filter((field) => region.contains(field));
  for (const field of fields) edited.delete(field);
  if (open && !isFinishing) drafts.set(draftOf(open) ?? lastHtml.get("sheet"), { sheet: open, top: open.scrollTop, fields });
  else drafts.clear();
  const draft = drafts.get(draftOf(content) ?? html);
  drafts.delete(draftOf(content) ?? html);
  open?.close();
  region.replaceChildren(draft?.sheet ?? content);
  if (open && region.querySelector("dialog")) present(region.querySelector("dialog"), { follows: true });
  for (const field of draft?.fields ?? []) edited.add(field);
  draft?.sheet.scrollTo(0, draft.top);
}

/** Sets each region's HTML outright, keeping nothing. */
export function replace(regions) {
  for (const [id, html] of Object.entries(regions)) {
    document.getElementById(id).innerHTML = html;
    lastHtml.set(id, html);
  }
}

/** Morphs each region into its new HTML, and returns those that changed. */
export function paint(regions) {
  const changed = [];
  for (const [id, html] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (!region || (id !== "sheet" && lastHtml.get(id) === html)) continue;
    if (region.querySelector("#toast")) moveNotices(document.body);
    if (id === "sheet") setSheet(region, html);
    else if (region.hasChildNodes()) morph(region, html);
    else region.innerHTML = html;
    for (const other of lastHtml.keys()) {
      const element = document.getElementById(other);
      if (!element || region.contains(element) || element.contains(region)) lastHtml.delete(other);
    }
    lastHtml.set(id, html);
    changed.push(region);
  }
  placeNotices();
  return changed;
}
