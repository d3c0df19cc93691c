// Between the halves: the clocks, the table from above, what applies now, and the cards.

import { matchClock, shotClock, toggleShotClock } from "../clocks.js";
import { showAdjustment } from "../dialogs/adjustment.js";
import { showClock } from "../dialogs/clock.js";
import { showClosing, tieButton } from "../dialogs/ending.js";
import { showIncident } from "../dialogs/incident.js";
import { showExpiry } from "../dialogs/penalty.js";
import { h } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { redraw } from "../screen.js";
import { courierOf } from "../sheets.js";
import { clockText } from "../words.js";
import { commentary } from "./commentary.js";
import { cover } from "./covers.js";
import { deck } from "./deck.js";
import { icon } from "./icons.js";
import { tableView } from "./table.js";

export function centre(sheet) {
  const covered = cover(sheet);
  if (covered) return h("div.centre", {}, h("div.clocks", {}, sheet.state.started && clock(sheet)), covered);
  const byCards = sheet.playing && sheet.kept.depth === "cards";
  return h("div.centre", {},
    h("div.clocks", {}, clock(sheet), sheet.playing && depthButton(sheet), byCards && runningShot(sheet), byCards && closeButton(sheet)),
    tableView(sheet, byCards),
    commentary(sheet, byCards),
    byCards ? deck(sheet) : h("div.tools", {}, sheet.playing ? handTools(sheet) : openingTools(sheet)));
}

function clock(sheet) {
  const { seconds, phase } = matchClock(sheet);
  const words = { paused: pgettext("clock", "Paused"), up: gettext("Time is up"), ending: gettext("Last minutes") };
  const disabled = !sheet.playing || !sheet.match.refereeing;
  return h("button.clock", { key: "clock", class: phase, disabled, onclick: () => showClock(sheet) },
    h("b", {}, clockText(seconds)), h("small", {}, words[phase] ?? (sheet.state.limit === null ? gettext("played") : pgettext("clock", "left"))));
}

export function changeDepth(sheet) {
  sheet.change({ depth: sheet.kept.depth === "cards" ? "hands" : "cards" });
  courierOf(sheet).run({ contact: !sheet.judged });
}

export const otherDepth = (sheet) => (sheet.kept.depth === "cards" ? gettext("Hand by hand") : gettext("Card by card"));

function depthButton(sheet) {
  return h("button.felt.depth", { key: "depth", onclick: () => changeDepth(sheet) }, icon(sheet.kept.depth === "cards" ? "score" : "cards"), otherDepth(sheet));
}

function closeButton(sheet) {
  return h("button.felt.close-hand", { key: "close-hand", class: sheet.link !== "up" && "urgent", onclick: () => showClosing(sheet) }, gettext("Close the hand"));
}

/** Card by card it runs by itself. Tapping it offers the penalty, which the referee may give at any time. */
function runningShot(sheet) {
  const shot = shotClock(sheet);
  return shot && shotButton(shot, shot, () => showExpiry(sheet, shot));
}

function shotButton({ clock: name, seconds }, running, onclick) {
  const names = { first_card: gettext("1st card"), later_card: pgettext("shot clock", "Card"), answer: pgettext("shot clock", "Answer") };
  const expired = running?.left === 0;
  return h("button.felt.shot", { key: `shot-${name}`, class: expired ? "expired" : running && "running", onclick },
    h("b", {}, `${Math.ceil(running?.left ?? seconds)} s`), h("small", {}, expired ? gettext("Penalise?") : names[name]));
}

function handTools(sheet) {
  const [first, later, answer] = (sheet.match.refereeing && sheet.briefing.rules.shot_clocks) || [];
  const clocks = [
    { clock: "first_card", seconds: first, infraction: "slow_play" },
    { clock: "later_card", seconds: later, infraction: "slow_play" },
    { clock: "answer", seconds: answer, infraction: "slow_answer" },
  ];
  return [first && clocks.map((shot) => manualShot(sheet, shot)), tieButton(sheet, "felt")];
}

function manualShot(sheet, shot) {
  const running = shotClock(sheet)?.clock === shot.clock ? shotClock(sheet) : null;
  return shotButton(shot, running, () => {
    toggleShotClock(sheet, shot);
    if (running?.left === 0) showExpiry(sheet, shot);
    else redraw();
  });
}

function openingTools(sheet) {
  return [
    h("button.felt", { key: "adjust", onclick: () => showAdjustment(sheet) }, gettext("Already under way")),
    sheet.match.refereeing && h("button.felt", { key: "incident", onclick: () => showIncident(sheet) }, gettext("Log an incident")),
  ];
}
