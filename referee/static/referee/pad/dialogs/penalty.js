// A penalty in three taps: who, what, and a button that states the consequence.

import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { choiceOf, history, penalties, sideOf } from "../reducer.js";
import { recordSteps } from "../scoring.js";
import { showDialog } from "../screen.js";
import { seatNames } from "../seating.js";
import { infractionOf, sideName } from "../words.js";
import { choice, choices } from "./frame.js";

/** In an open hand the server knows best. Without its word, only what does not depend on the cards is offered. */
function penaltiesOpen(sheet) {
  const offline = penalties(sheet.table, sheet.state);
  if (!sheet.state.open) return offline;
  return sheet.judged?.penalties ?? offline.filter(({ code }) => !infractionOf(sheet, code).depends_on_cards);
}

const penaltyFor = (sheet, seat, code) => penaltiesOpen(sheet).find((open) => open.code === code && open.seats.includes(seat));

export function infractionButtons(infractions, pick) {
  return h("div.infractions", {}, infractions.map(({ code, name, article }) =>
    h("button", { key: code, onclick: () => pick(code) }, h("b", {}, name), h("small", {}, article))));
}

export function showPenalty(sheet, seat) {
  showDialog(() => ({
    title: gettext("Penalty for {name}", { name: seatNames(sheet)[seat] }),
    wide: true,
    body: infractionButtons(sheet.briefing.infractions.filter(({ code }) => penaltyFor(sheet, seat, code)), (code) => showSanctions(sheet, seat, code)),
  }));
}

/** A shot clock has run out. The engine names the player if it follows the cards; if not, the referee does. */
export function showExpiry(sheet, { infraction, seat, side }) {
  const seats = [...seatNames(sheet).keys()].filter((other) => penaltyFor(sheet, other, infraction));
  if (side !== undefined) return showSanctions(sheet, seat ?? seats[0] ?? side, infraction);
  const button = (other) => h("button", { key: `offender-${other}`, onclick: () => showSanctions(sheet, other, infraction) }, seatNames(sheet)[other]);
  showDialog(() => ({ title: infractionOf(sheet, infraction).name, body: seats.length ? [h("p", {}, gettext("Who was it?")), choices(seats.map(button))] : notNow() }));
}

const notNow = () => h("p", {}, gettext("That penalty does not apply at this point."));

function showSanctions(sheet, seat, code) {
  const infraction = infractionOf(sheet, code);
  const button = ({ fields, sanction, points }, index) =>
    choice(`${sanction}-${points}`, consequence(sheet, sanction, points, fields.stake), () => impose(sheet, { type: "infraction", code, seat, ...fields }), `sanction ${index ? "" : "primary"}`);
  showDialog(() => ({
    title: `${infraction.name}: ${seatNames(sheet)[seat]}`,
    wide: penaltyFor(sheet, seat, code)?.choices.length > 5,
    body: [ruleAndRecord(sheet, infraction, sideOf(seat)), h("div.sanctions", {}, penaltyFor(sheet, seat, code)?.choices.map(button) ?? notNow())],
  }));
}

export function consequence(sheet, sanction, points, stake) {
  const { sanctions, consequences } = sheet.briefing.words;
  const worth = stake ? ` · ${gettext("hand worth {points}", { points: stake })}` : "";
  return [h("b", {}, sanctions[sanction], worth), h("small", {}, consequences[sanction][points])];
}

/** A burn in an open hand is one of the engine's moves, as the card that it lays may end the hand. */
function impose(sheet, event) {
  const move = sheet.moves("infraction").find((burn) => burn.event.code === event.code && burn.event.seat === event.seat);
  recordSteps(sheet, [move ?? { event }]);
}

export function ruleAndRecord(sheet, { rule, article, open }, side) {
  return [h("p.rule", {}, article && h("b", {}, `${article}. `), rule), open && earlierWarnings(sheet, side)];
}

/** Those of the whole tournament as the server last told them, and this match's as this device has them. */
function earlierWarnings(sheet, side) {
  const { offences, number } = sheet.match;
  const told = offences.filter((offence) => !offence.in_this_log);
  const unsent = sheet.kept.errands.filter(({ route }) => route === "incidents").map(({ fields }) => ({ ...fields, match: number }));
  const warnings = [...told, ...unsent, ...offencesHere(sheet)].filter((offence) => offence.side === side && offence.sanction === "warning");
  const line = ({ code, player, match }) => h("li", {}, [infractionOf(sheet, code).name, player, gettext("Match {number}", { number: match })].filter(Boolean).join(" · "));
  const name = sideName(sheet, side);
  if (!warnings.length) return h("p.warnings.none", {}, gettext("{side} has no warning in this tournament.", { side: name }));
  return h("div.warnings", {}, h("b", {}, gettext("Earlier warnings of {side}: {count}", { side: name, count: warnings.length })), h("ul.earlier", { tabindex: 0 }, warnings.reverse().map(line)));
}

function offencesHere(sheet) {
  return history(sheet.state).filter(({ step }) => step.event.type === "infraction").map((state) => {
    const { event } = state.step;
    const sanction = choiceOf(sheet.table, state.before, event)?.sanction;
    return { side: sideOf(event.seat), code: event.code, sanction, player: seatNames(sheet, state)[event.seat], match: sheet.match.number };
  });
}
