// What takes the table's place when there is nothing to score: the match is over, or is not this device's to write.

import { showIncident } from "../dialogs/incident.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { toast } from "../screen.js";
import { courierOf } from "../sheets.js";
import { capitalised, reasonText, scoreText, sideName } from "../words.js";

export function cover(sheet) {
  const { match, state } = sheet;
  if (match.access === "settled") return panel(sheet, winnerText(sheet, match.winner, match.result), match.result, gettext("The desk has settled this match. Only the desk can change it."));
  if (match.access === "not_ready") return panel(sheet, gettext("This match cannot be played now"), null, gettext("Ask at the desk."));
  if (state.result) return finished(sheet);
  if (match.access === "refereed") return panel(sheet, gettext("A referee is keeping the score"), null, gettext("You can follow it here."));
  return match.access === "held" ? held(sheet) : null;
}

function panel(sheet, title, figure, text, ...buttons) {
  const { refereeing, access } = sheet.match;
  const incident = refereeing && access !== "not_ready" && h("button", { key: "incident", onclick: () => showIncident(sheet) }, gettext("Log an incident"));
  const onward = refereeing && !buttons.some(Boolean) && h("a.button.primary", { key: "onward", href: "#" }, gettext("Choose another match"));
  return h("section.panel", { key: "panel" }, h("h2", {}, title), figure && h("p.figure", {}, figure), h("p", { role: "status" }, text), buttons, onward, incident);
}

export function winnerText(sheet, winner, decided = true) {
  return winner === null || !decided ? gettext("The match is over") : gettext("{side} wins the match", { side: sideName(sheet, winner) });
}

export function gamesText(sheet, { games, score }) {
  return [...games, ...(score.some(Boolean) ? [score] : [])].map((game) => scoreText(sheet, game).replaceAll(" ", "\u00a0")).join(" · ");
}

function finished(sheet) {
  const { state, match, briefing } = sheet;
  const why = state.result.ending === "games" ? state.ended && reasonText(sheet, state.ended) : briefing.words.endings[state.result.ending];
  const standing = match.result ? gettext("The result is confirmed.") : gettext("The result counts once the desk confirms it.");
  const text = [why && capitalised(why), sheet.unsent ? gettext("Not sent yet: keep this device on until it is.") : standing].filter(Boolean).join(". ");
  return panel(sheet, winnerText(sheet, state.result.winner), gamesText(sheet, state), text, match.access === "held" && takeOverButton(sheet, "", gettext("Take over to correct it")));
}

function held(sheet) {
  const title = gettext("{name} is keeping the score on another device", { name: sheet.match.holder });
  const label = gettext("Take over at {score}", { score: scoreText(sheet, sheet.state.score) });
  return panel(sheet, title, null, gettext("If you take over, its later taps go to the desk for review."), takeOverButton(sheet, "primary", label));
}

function takeOverButton(sheet, classes, label) {
  const onclick = async () => (await courierOf(sheet).takeOver()) || toast(sheet.trouble ?? gettext("Taking over needs a connection. Try again."));
  return h("button", { key: "take-over", class: classes, onclick }, label);
}
