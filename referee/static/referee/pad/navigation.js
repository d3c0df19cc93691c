// Signing in and moving between matches. All is in the fragment, as a new path or query would need the server.

import { askLobby, tell, unanswered } from "./api.js";
import { reported } from "./courier.js";
import { gettext } from "./i18n.js";
import { leased } from "./lease.js";
import { profile, updateProfile } from "./profile.js";
import { playWaiting } from "./scoring.js";
import { dismissDialog, redraw, screen, toast } from "./screen.js";
import { Sheet } from "./sheet.js";
import { addSheet, courierOf, doneWith, dropSheet, sheets } from "./sheets.js";
import { missingOpenings, restock, strike, takeOpening } from "./shelf.js";

/** `link` is "asking", "up", "down", or "locked" for a device that is not signed in. */
export const lobby = { link: "asking", member: null, opening: null };

export async function refreshLobby() {
  let [key, reply] = [profile.key, await askLobby(profile.key)];
  if (key && reply.status === 401) [key, reply] = [null, await askLobby()];
  if (!leased()) return;
  lobby.link = unanswered(reply) ? "down" : reply.status === 200 ? "up" : "locked";
  if (lobby.link === "up") signedIn(key, reply.body);
  if (lobby.link === "locked") restock({ tournaments: [] });
  redraw();
  if (lobby.link === "up") await fetchOpenings(key);
}

async function fetchOpenings(key) {
  const missing = missingOpenings().filter((id) => !sheets.has(id));
  const reply = missing.length > 0 && (await askLobby(key, missing));
  if (reply.status === 200 && leased()) restock(reply.body);
}

/** Sheets that waited under a revoked code or an expired session go on under this one. */
function signedIn(key, { member, tournaments }) {
  lobby.member = member;
  restock({ tournaments });
  if (member && profile.key) updateProfile({ key: null });
  for (const sheet of sheets.values()) {
    const covered = tournaments.some(({ slug }) => slug === sheet.match.tournament);
    if (covered && sheet.kept.secret !== key) sheet.change({ secret: key });
    if (covered && sheet.link !== "up") courierOf(sheet).run();
  }
}

/** Secrets come in the address once. They are stored, and wiped from it and from the history. */
export async function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [id, key, sheetSecret] = [Number(asked.get("match")) || null, secretIn(asked, "key"), secretIn(asked, "sheet")];
  if (key) await updateProfile({ key });
  if (!sheetSecret || sheets.has(id)) wipeAddress(id);
  if (sheetSecret && sheets.get(id)?.match.refereeing === false) sheets.get(id).change({ secret: sheetSecret });
  show(sheets.get(id) ?? (key || sheetSecret ? null : fromShelf(id)));
  lobby.opening = screen.sheet ? null : id;
  if (key || !screen.sheet || screen.sheet.link === "locked") await refreshLobby();
  if (id && lobby.opening === id) await openMatch(id, sheetSecret);
}

const secretIn = (asked, name) => asked.get(name)?.match(/^[\w-]+/)?.[0];
const wipeAddress = (id) => history.replaceState(null, "", id ? `#match=${id}` : location.pathname);

function show(sheet = null) {
  screen.sheet = sheet;
  for (const done of [...sheets.values()].filter((other) => other !== sheet && doneWith(other))) {
    dropSheet(done);
    if (done.match.result) strike(done.kept.id);
  }
  if (sheet) courierOf(sheet).run({ contact: true });
  dismissDialog();
}

/** As a referee if this device is one; or else as the players, with the code on their scoresheet. */
async function openMatch(id, sheetSecret) {
  let [secret, reply] = [profile.key, lobby.link === "locked" ? { status: 401 } : await tell(id, "contact", profile.key, {})];
  if (sheetSecret && reply.status >= 400) [secret, reply] = [sheetSecret, await tell(id, "contact", sheetSecret, {})];
  if (lobby.opening !== id || sheets.has(id) || !leased()) return;
  if (unanswered(reply)) return enter(fromShelf(id)); // if it is not there, the next tick of the lobby tries again
  lobby.opening = null;
  if (reply.status !== 200) return sheetSecret ? location.replace(`watch/${id}/`) : refuse(reply);
  takeOpening(id);
  enter(newSheet(id, secret, reported(reply.body)));
}

function fromShelf(id) {
  const opening = takeOpening(id);
  return opening && newSheet(id, profile.key, opening);
}

function newSheet(id, secret, fields) {
  const sheet = Sheet.blank(id, secret);
  sheet.change(fields);
  addSheet(sheet, playWaiting);
  return sheet;
}

function enter(sheet) {
  if (!sheet) return redraw();
  lobby.opening = null;
  wipeAddress(sheet.kept.id);
  show(sheet);
}

function refuse({ status }) {
  wipeAddress();
  toast(status === 404 ? gettext("That match is no longer in the draw.") : gettext("Scan the referees' QR code to open a match."));
}
