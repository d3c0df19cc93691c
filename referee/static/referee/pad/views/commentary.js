// A line or two on what has just happened and why, and on what applies now.

import { matchClock } from "../clocks.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { kindOf, outcomes } from "../reducer.js";
import { seatNames } from "../seating.js";
import { capitalised, linkText, outcomeText, reasonText, scoreText, sideName, tapText } from "../words.js";

export function commentary(sheet, byCards) {
  const special = !sheet.state.started || kindOf(sheet.table, sheet.state) !== "plain";
  const [headline, detail] = lines(sheet, byCards);
  return h("div.commentary", { class: special && "special", role: "status" }, h("b", {}, headline), h("span", {}, detail));
}

/** A headline, and the detail under it. */
function lines(sheet, byCards) {
  const { state } = sheet;
  if (!state.started) return [gettext("Tap whoever deals first"), gettext("That starts the match and its clock.")];
  if (!byCards) return byHands(sheet);
  if (sheet.link !== "up") return [linkText(sheet), waitingText(sheet) || gettext("Close the hand by its outcome, or go on hand by hand.")];
  return state.open ? inHand(sheet) : beforeTheVira(sheet);
}

function byHands(sheet) {
  const [[kind, rule], [told, why]] = [whatApplies(sheet), lastTold(sheet)];
  if (kind) return [kind, why || rule];
  const hint = sheet.match.refereeing ? gettext("For a penalty, tap the player.") : gettext("Tap what each hand was worth, on its winners' side.");
  return [told, why || hint];
}

function beforeTheVira(sheet) {
  const [[kind, rule], [told, why]] = [whatApplies(sheet), lastTold(sheet)];
  const next = sheet.judged?.blind ? "" : gettext("Tap the vira.");
  if (why) return [[told, kind].filter(Boolean).join(" · "), `${why} ${next}`];
  return kind ? [kind, `${rule} ${next}`] : [told, next];
}

function waitingText(sheet) {
  const { waiting } = sheet.kept;
  return waiting.length > 0 && gettext("Waiting: {taps}. You can close the hand by its outcome.", { taps: waiting.map((tap) => tapText(sheet, tap)).join(" ") });
}

/** What the last tap did, and a sentence on why, if there is more to say. */
function lastTold(sheet) {
  const { ended, games, before, step, dealer } = sheet.state;
  const reason = ended && reasonText(sheet, ended);
  const why = reason ? `${capitalised(reason)}.` : "";
  if (games.length > before.games.length) return [gettext("Game {number} ended {score}", { number: games.length, score: scoreText(sheet, games[games.length - 1]) }), why];
  if (ended) return [outcomeText(sheet, ended), why];
  if (step.event.type === "infraction") return [tapText(sheet, step.event), ""];
  return [gettext("{name} deals", { name: seatNames(sheet)[dealer] }), ""];
}

function whatApplies(sheet) {
  const { table, state, briefing } = sheet;
  const kind = kindOf(table, state);
  if (kind === "iron") {
    const blind = briefing.rules.iron_hand === "blind";
    return [briefing.words.kinds.iron, blind ? gettext("In the dark: the vira is turned after the first trick. No truco.") : gettext("Whoever wins it takes the game. No truco; on a tie, deal again (Art. 20).")];
  }
  if (kind === "plain") return matchClock(sheet).phase === "up" ? [gettext("Time is up"), gettext("The hand in progress is played out (Art. 22).")] : [];
  const mayTie = outcomes(table, { ...state, open: null }).some(({ winner }) => winner === null);
  const rule = mayTie ? gettext("They play it for 3, or give away 1. No truco (Art. 21).") : gettext("They play it for 3, or give away 1. No truco, and a tie loses (Art. 20, 21).");
  return [`${briefing.words.kinds.eleven}: ${sideName(sheet, Number(kind === "eleven_1"))}`, rule];
}

function inHand(sheet) {
  const hand = sheet.kept.judged?.state.hand;
  const names = seatNames(sheet);
  if (!hand) return ["…", ""];
  if (hand.awaits === "decision") return whatApplies(sheet);
  if (hand.awaits === "vira") return [gettext("Tap the vira."), gettext("It settles the first trick.")];
  if (!hand.call) return [gettext("{name} to play", { name: names[hand.turn] }), trickText(sheet, hand)];
  const call = capitalised(sheet.briefing.words.calls[hand.call.value]);
  const how = hand.call.exposed ? gettext("Called on an exposed card.") : gettext("Called in the dark.");
  return [gettext("{call} by {name}", { call, name: names[hand.call.seat] }), `${how} ${gettext("{side} to answer.", { side: sideName(sheet, hand.answering_side) })}`];
}

function trickText(sheet, { tricks, table, tie_holder: holder }) {
  const last = tricks[tricks.length - 1];
  if (last?.winner === null && holder !== null && tricks.every(({ winner }) => winner === null)) return gettext("Tied so far. Three ties would go to {side}.", { side: sideName(sheet, holder) });
  if (!last || table.length) return "";
  return last.winner === null ? gettext("Trick {number} tied.", { number: tricks.length }) : gettext("Trick {number} to {side}.", { number: tricks.length, side: sideName(sheet, last.winner) });
}
