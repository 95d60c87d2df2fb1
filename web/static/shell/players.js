// The players' window: shows the record that the app wrote for it, and nothing else.
import { Idiomorph } from "idiomorph";
import { changes, withDatabase } from "./database.js";

const view = document.getElementById("players");
const empty = view.innerHTML;

async function follow() {
  const html = await withDatabase((database) => database.get("records", "players"));
  Idiomorph.morph(view, html || empty, { morphStyle: "innerHTML" });
}

// An installed iOS app opens this in its only window, which has no Back button.
document.getElementById("way-back").hidden = !navigator.standalone;

changes.onmessage = follow;
document.addEventListener("visibilitychange", follow);
follow();
