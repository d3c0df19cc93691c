// Starts the pad, and keeps it drawn.

import { allowSound } from "./alarm.js";
import { followTurn, matchClock, shotClock, soundAlarms } from "./clocks.js";
import { dialogFrame } from "./dialogs/frame.js";
import { patch } from "./dom.js";
import { guardAgainstDoubleTaps } from "./guard.js";
import { language } from "./i18n.js";
import { claim, leased } from "./lease.js";
import { followAddress, lobby, refreshLobby } from "./navigation.js";
import { profile, updateProfile } from "./profile.js";
import { stayAwake, upgrade, useSecureFeatures } from "./release.js";
import { playWaiting } from "./scoring.js";
import { dismissDialog, screen } from "./screen.js";
import { Sheet } from "./sheet.js";
import { addSheet, allUnsent, contactAll, dropSheet, sheets } from "./sheets.js";
import { shelf } from "./shelf.js";
import { load } from "./store.js";
import { page } from "./views/page.js";

const TICK = 250;
const LOBBY_EVERY = 5000;
const SHELF_EVERY = 12; // turns of the lobby: from inside a match, the list is kept fresh once a minute
const [root, dialog] = ["pad", "dialog"].map((id) => document.getElementById(id));

let loading = false;
let clockFaces = null;

function draw() {
  if (loading) return;
  if (screen.sheet) followTurn(screen.sheet);
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  patch(root, page(takeUp));
  const shown = leased() && screen.dialog?.();
  patch(dialog, shown ? dialogFrame(shown) : []);
  if (shown && !dialog.open) dialog.showModal();
  if (!shown && dialog.open) dialog.close();
}

/** Take the lease, and go on from whatever the device has stored. */
async function takeUp() {
  if (loading) return;
  loading = true;
  claim();
  Object.assign(screen, { sheet: null, dialog: null, dismissed: null });
  for (const sheet of [...sheets.values()]) dropSheet(sheet, { keepStored: true });
  const records = await load();
  await updateProfile(records.find(({ id }) => id === profile.id));
  Object.assign(shelf, records.find(({ id }) => id === shelf.id));
  for (const kept of records) if (Number.isInteger(kept.id)) addSheet(new Sheet(kept), playWaiting);
  loading = false;
  await followAddress();
}

function wake() {
  if (document.hidden) return;
  stayAwake();
  if (!leased()) return takeUp();
  contactAll();
  if (!screen.sheet) upgrade();
}

function tick() {
  if (!leased()) return;
  sheets.forEach(soundAlarms);
  const before = clockFaces;
  clockFaces = screen.sheet && [matchClock(screen.sheet).seconds, shotClock(screen.sheet)?.left].map(Math.ceil).join();
  if (clockFaces !== before && !document.hidden) draw();
}

async function watchLobby(turn = 1) {
  if (leased() && !document.hidden) {
    const shelfIsDue = turn % SHELF_EVERY === 0 && screen.sheet?.match.refereeing;
    if (lobby.opening) await followAddress();
    else if (!screen.sheet || screen.sheet.link === "locked" || shelfIsDue) await refreshLobby();
  }
  setTimeout(watchLobby, LOBBY_EVERY, turn + 1);
}

/** With the server away, a reload on plain HTTP ends on the browser's error page. */
function askBeforeLeaving(event) {
  if (leased() && (allUnsent() || screen.sheet?.link === "down")) event.preventDefault();
}

function cancelDialog(event) {
  if (event.target !== dialog) return;
  event.preventDefault();
  dismissDialog();
}

screen.draw = draw;
addEventListener("click", guardAgainstDoubleTaps, true);
addEventListener("click", allowSound, { once: true });
addEventListener("hashchange", () => (leased() ? followAddress() : takeUp()));
addEventListener("online", wake);
addEventListener("storage", draw);
addEventListener("beforeunload", askBeforeLeaving);
document.addEventListener("visibilitychange", wake);
dialog.addEventListener("cancel", cancelDialog);
dialog.addEventListener("click", cancelDialog);
setInterval(tick, TICK);
setTimeout(watchLobby, LOBBY_EVERY);
useSecureFeatures();
stayAwake();
takeUp().then(upgrade);
