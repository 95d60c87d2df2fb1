// Shows the app's responses, and knows what the page is showing.
import { applyConditions, applyFilters } from "./controls.js";
import { copy, showDeviceControls } from "./device.js";
import { clearFault, showFault } from "./faults.js";
import { announce, toast } from "./notices.js";
import { isShowing, paint, resetFields } from "./regions.js";
import { remember } from "./session.js";
import { openSheet, showSheet } from "./sheets.js";

const STORED_REGIONS = ["table", "dock", "scenes", "sheets"];

export let showing = { stamp: "", regions: {} };

export const campaignOf = ({ stamp }) => stamp.split(":")[1];

/** Returns the screen as it will be after this response: what a return visit paints before Python is up. */
export function screenAfter({ stamp = showing.stamp, regions = {} }) {
  const changed = STORED_REGIONS.filter((id) => id in regions && regions[id] !== showing.regions[id]);
  if (stamp === showing.stamp && !changed.length) return showing;
  return { stamp, regions: { ...showing.regions, ...Object.fromEntries(changed.map((id) => [id, regions[id]])) } };
}

/** Works out the open sheet's preview again, since what it rests on has changed. */
export const refreshPreviews = () => openSheet()?.dispatchEvent(new Event("shown", { bubbles: true }));

/** Shows a response. A preview may come in several, of which one `isFirst`. */
export function show(response, { source, isPreview = false, isFirst = false } = {}) {
  const hasMovedOn = (response.stamp ?? showing.stamp) !== showing.stamp;
  const hasSucceeded = source && !isPreview && !response.fault;
  const isClosing = "open" in response && response.open !== source?.closest("dialog")?.id;
  showing = screenAfter(response);
  if (hasMovedOn) remember("campaign", campaignOf(showing));

  if (hasMovedOn) resetFields((field) => !isShowing(field));
  if (hasSucceeded && (hasMovedOn || isClosing)) resetFields((field) => field.form === source);
  const changed = paint(response.regions ?? {});
  if ("open" in response) showSheet(response.open);
  applyFilters();
  applyConditions();
  showDeviceControls();
  if (isFirst) clearFault(source);
  if (!isPreview) for (const region of changed) region.dispatchEvent(new Event("shown", { bubbles: true }));
  if (hasMovedOn) refreshPreviews();

  const preview = source?.querySelector("[data-preview]");
  if (preview && "preview" in response) preview.innerHTML = response.preview;
  if (response.fault) showFault(source, response.fault, { isTyping: isPreview });
  document.getElementById(response.reveal)?.scrollIntoView({ block: "nearest" });
  if (response.toast) toast(response.toast);
  if (response.announce) announce(response.announce);
  if (response.copy) copy(response.copy);
}
