// What a tap does to a sheet.

import { confirmEnd } from "./dialogs/ending.js";
import { gettext } from "./i18n.js";
import { serverNow } from "./profile.js";
import { sideOf } from "./reducer.js";
import { screen, toast } from "./screen.js";
import { courierOf } from "./sheets.js";

const CLEARS_THE_TABLE = ["adjust", "game", "forfeit"];

/** Record events that the reducer can judge. Those that end a game are confirmed first. */
export function record(sheet, ...events) {
  recordSteps(sheet, events.map((event) => ({ event })));
}

export function recordSteps(sheet, steps, changes = {}) {
  const prepared = sheet.prepare(steps);
  const cardsAreMoot = prepared.state.ended || steps.some(({ event }) => CLEARS_THE_TABLE.includes(event.type));
  propose(sheet, prepared, () => ({ ...changes, ...(cardsAreMoot && { waiting: [] }) }));
}

function propose(sheet, { steps, state }, changes, declined) {
  const seen = lastTap(sheet);
  const commit = () => {
    if (lastTap(sheet) !== seen || !sheet.writable) return toast(gettext("The match has changed. Look at the score and tap again."));
    sheet.change({ outbox: [...sheet.kept.outbox, ...steps], timeConfirmed: Boolean(state.result), ...changes() });
    courierOf(sheet).run();
  };
  const endsGame = state.result || state.games.length > sheet.state.games.length;
  if (endsGame) confirmEnd(sheet, state, commit, declined);
  else commit();
}

const lastTap = ({ kept: { saved, outbox } }) => (outbox[outbox.length - 1] ?? saved[saved.length - 1])?.event.id;

/** The `start` of a match, and the instant from which it counts: now, unless the desk already runs its clock. */
export function opening(sheet, dealer) {
  const { order, match } = sheet.kept;
  const { seated_at: seated, time_up_at: timeUp } = match.desk_clock ?? {};
  const byDesk = timeUp && sheet.table.time_limit ? Date.parse(timeUp) - sheet.table.time_limit * 1000 : Date.parse(seated);
  return { event: { type: "start", dealer, ...(order && { note: { order } }) }, origin: Math.min(byDesk || Infinity, serverNow()) };
}

export function start(sheet, dealer) {
  const { event, origin } = opening(sheet, dealer);
  recordSteps(sheet, [{ event }], { origin });
}

export function undo(sheet) {
  const { waiting, outbox } = sheet.kept;
  if (waiting.length) return sheet.change({ waiting: waiting.slice(0, -1) });
  sheet.change({ outbox: [...outbox, ...sheet.prepare([{ event: { type: "undo" } }]).steps] });
  courierOf(sheet).run();
}

/** An incident or a call for help. */
export function sendErrand(sheet, route, fields = {}) {
  sheet.change({ errands: [...sheet.kept.errands, { route, fields }] });
  courierOf(sheet).run();
}

/** A card ({card}) or a call ({type, side}). Whose it is depends on the tap before, so it waits for the server's word. */
export function queue(sheet, tap) {
  sheet.change({ waiting: [...sheet.kept.waiting, { ...tap, at: sheet.now }] });
  playWaiting(sheet);
  courierOf(sheet).run();
}

/** Turn the first waiting tap into the legal move that it means. */
export function playWaiting(sheet) {
  const [tap] = sheet.kept.waiting;
  if (!tap || !sheet.judged || screen.dismissed) return;
  const drop = () => sheet.change({ waiting: [] });
  const move = moveFor(sheet.judged, tap);
  if (move) return propose(sheet, sheet.prepare([move], tap.at), () => ({ waiting: sheet.kept.waiting.slice(1) }), drop);
  drop();
  toast(gettext("That tap did not fit the hand, and was not recorded. Check the table and tap again."));
}

/** A side answers as one; the record names the first of its players after the caller. */
function moveFor({ moves, hand }, { card, type, side, play }) {
  if (card) return moves.find(({ event }) => (event.card ?? event.vira) === card);
  const bySide = (event) => side === undefined || (event.side ?? sideOf(event.seat)) === side;
  const fitting = moves.filter(({ event }) => event.type === type && event.play === play && bySide(event));
  return fitting.find(({ event }) => event.seat > hand?.call?.seat) ?? fitting[0];
}
