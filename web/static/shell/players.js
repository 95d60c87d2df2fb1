// The players' window: shows the record that the app wrote for it, and nothing else.
import { Idiomorph } from "idiomorph";
import { changes, transaction } from "./database.js";

const view = document.getElementById("players");
const empty = view.innerHTML;

async function follow() {
  const html = await (await transaction("records")).store.get("players");
  Idiomorph.morph(view, html || empty, { morphStyle: "innerHTML" });
}

changes.onmessage = follow;
document.addEventListener("visibilitychange", follow);
follow();
