// The match clock and the shot clocks. They warn and they offer; they never record anything.

import { alarm } from "./alarm.js";
import { elapsed } from "./reducer.js";

const NEAR_THE_END = 300; // seconds
const shots = new WeakMap();
const phases = new WeakMap();

/** Seconds left, or played if there is no limit, and a phase: "running", "ending", "up" or "paused". */
export function matchClock(sheet) {
  const { state } = sheet;
  const played = state.started ? elapsed(state, state.result ? state.at : sheet.now) : 0;
  const left = state.timeUp ? 0 : (state.limit ?? Infinity) - played;
  const phase = left <= 0 ? "up" : left <= NEAR_THE_END ? "ending" : "running";
  return { seconds: state.limit === null ? Math.floor(played) : left, phase: state.pausedAt === null ? phase : "paused" };
}

/** The shot clock that runs, as {clock, left, infraction, seat, side}, or null. */
export function shotClock(sheet) {
  const shot = shots.get(sheet);
  const runs = shot && sheet.playing && sheet.state.pausedAt === null && (shot.turn ? sheet.state.open : shot.step === sheet.state.step?.event.id);
  return runs ? { ...shot, left: Math.max(shot.seconds - (Date.now() - shot.since) / 1000, 0) } : null;
}

/** Hand by hand, the referee starts one, and it stops at the next tap on it or on the score. */
export function toggleShotClock(sheet, { clock, seconds, infraction }) {
  if (shotClock(sheet)?.clock === clock) shots.delete(sheet);
  else shots.set(sheet, { clock, seconds, infraction, since: Date.now(), step: sheet.state.step.event.id });
}

/** Card by card, the engine says which clock runs. It starts again whenever the turn is another. */
export function followTurn(sheet) {
  const { judged, kept, state, match } = sheet;
  const shot = shots.get(sheet);
  if (kept.depth !== "cards" || !match.refereeing) return shot?.turn && shots.delete(sheet);
  if (!judged) return sheet.link !== "up" && shots.delete(sheet);
  if (!judged.shot_clock) return shots.delete(sheet);
  const { tricks, table, call, awaits } = judged.hand;
  const turn = JSON.stringify([judged.hands.length, tricks.length, table.length, call, awaits, state.pausedFor]);
  if (shot?.turn !== turn) shots.set(sheet, { ...judged.shot_clock, turn, since: Date.now() });
}

/** Once as a shot clock runs out, and once as the match clock nears its end and reaches it. */
export function soundAlarms(sheet) {
  if (!sheet.playing) return;
  const shot = shotClock(sheet);
  if (shot?.left === 0 && !shot.sounded) {
    shots.get(sheet).sounded = true;
    alarm();
  }
  const [before, { phase }] = [phases.get(sheet), matchClock(sheet)];
  if (phase === "paused") return;
  if (before && before !== phase && phase !== "running") alarm();
  phases.set(sheet, phase);
}
