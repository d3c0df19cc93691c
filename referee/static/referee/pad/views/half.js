// One dupla's half of the screen: its names, its score, and a button for all that it can do now.

import { h } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { gamesWon, kindOf, outcomes, sideOf } from "../reducer.js";
import { queue, record } from "../scoring.js";
import { closeDialog } from "../screen.js";
import { reseat, seatNames } from "../seating.js";
import { capitalised, sideName } from "../words.js";
import { icon } from "./icons.js";

export function half(sheet, side, place) {
  return h("section.half", { key: `half-${side}`, class: `side-${side} ${place}`, "aria-label": sideName(sheet, side) },
    tally(sheet, side),
    h("div.acts", {}, acts(sheet, side)));
}

export function entryName({ name, number }) {
  return [number && h("span.number", {}, number), h("span.name", {}, name)];
}

const marks = (count, filled) => Array.from({ length: count }, (_, index) => h("i", { class: index < filled && "won" }));

function tally(sheet, side) {
  const { state, table } = sheet;
  const shown = state.result && !state.score.some(Boolean) ? (state.games[state.games.length - 1] ?? state.score) : state.score;
  const [points, won] = [shown[side], gamesWon(state)[side]];
  const games = gettext("Games won: {count}", { count: won });
  return h("div.tally", {},
    h("h2", {}, entryName(sheet.match.sides[side])),
    h("p.players", {}, playersText(sheet, side)),
    h("output.score", { key: `score-${side}`, "aria-label": sideName(sheet, side) }, points),
    h("div.beans", { "aria-hidden": true }, marks(table.target, points)),
    table.games_to_win > 1 && h("div.games", { key: `games-${side}`, role: "img", "aria-label": games }, h("span", {}, pgettext("pad", "Games")), marks(table.games_to_win, won)));
}

/** Nothing for a dupla that is called by its players' names. */
function playersText(sheet, side) {
  const players = seatNames(sheet).filter((_, seat) => sideOf(seat) === side);
  return players.every((name) => sideName(sheet, side).includes(name)) ? "" : players.join(" · ");
}

function acts(sheet, side) {
  if (sheet.playing) return sheet.kept.depth === "cards" ? calls(sheet, side) : outcomeButtons(sheet, side);
  if (!sheet.writable || sheet.state.started || sheet.state.result || sheet.table.players === 2) return [];
  return h("button.plain", { key: `reseat-${side}`, onclick: () => reseat(sheet, side) }, icon("swap"), gettext("Swap seats"));
}

export function outcomeButtons(sheet, side) {
  const open = outcomes(sheet.table, sheet.state).filter(({ winner }) => winner === side);
  return open.map((outcome, index) => {
    const onclick = () => {
      closeDialog();
      record(sheet, { type: "hand", ...outcome });
    };
    return h("button.points", { key: `hand-${side}-${outcome.points}`, class: index < 2 && "common", onclick },
      h("span.spoken", {}, sideName(sheet, side)), h("b", {}, `+${outcome.points}`), h("small", {}, caption(sheet, outcome)));
  });
}

function caption(sheet, { points }) {
  const { table, state, briefing } = sheet;
  const kind = kindOf(table, state);
  if (kind === "plain") return briefing.words.calls[points] ?? gettext("plain hand");
  return points > table.kinds[kind].stake || kind === "iron" ? gettext("won the hand") : gettext("the others did not play");
}

/** From the engine's last word. A tap made before its next one is matched to the moves that it then allows. */
function calls(sheet, side) {
  const { moves = [], hand } = sheet.kept.judged?.state ?? {};
  if (!hand || !sheet.state.open || (sheet.link !== "up" && !sheet.judged)) return [];
  const allowed = ({ type, play }) => moves.some(({ event }) => event.type === type && event.play === play && (event.side ?? sideOf(event.seat)) === side);
  return [
    { name: "accept", type: "accept", label: pgettext("call", "Accepts") },
    { name: "run", type: "run", label: pgettext("call", "Runs") },
    { name: "raise", type: "raise", label: `${capitalised(sheet.briefing.words.calls[hand.next_call] ?? "")}!` },
    { name: "cover", type: "cover", label: pgettext("call", "Covered") },
    { name: "play", type: "eleven", play: true, label: gettext("Plays it") },
    { name: "decline", type: "eleven", play: false, label: gettext("Does not play") },
  ].filter(allowed).map(({ name, type, play, label }) =>
    h("button.call", { key: `${name}-${side}`, class: name, onclick: () => queue(sheet, { type, side, play }) }, label));
}
