// Shows a form's fault at its field.
import { toast } from "./notices.js";
import { isShowing } from "./regions.js";

const MESSAGE_ID = "fault-message";

export function clearFault(form) {
  for (const slot of form.querySelectorAll("[data-fault]")) slot.replaceChildren();
  for (const field of form.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
}

/** Shows a fault. If the GM `isTyping`, it moves neither the page nor the focus. */
export function showFault(form, { field: name, message }, { isTyping = false } = {}) {
  const find = (attribute, value) => form.querySelector(`[${attribute}="${CSS.escape(value)}"]:not([type=hidden])`);
  const slot = form && isShowing(form) && (find("data-fault", name) ?? find("data-fault", ""));
  const field = form && find("name", name);
  field?.setAttribute("aria-invalid", "true");
  if (slot) {
    document.getElementById(MESSAGE_ID)?.removeAttribute("id");
    const text = Object.assign(document.createElement("span"), { id: MESSAGE_ID, textContent: message });
    if (!isTyping) text.setAttribute("role", "alert");
    slot.replaceChildren(text);
    field?.setAttribute("aria-errormessage", MESSAGE_ID);
  }
  if (isTyping) return;
  if (!slot) toast(message);
  for (const details of form?.querySelectorAll("details") ?? []) {
    if (details.contains(field) || details.contains(slot || null)) details.open = true;
  }
  field?.focus({ preventScroll: true });
  (slot || field)?.scrollIntoView({ block: "center" });
}
