// Ending a hand by its outcome, and confirming a tap that ends a game.

import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { ahead, outcomes } from "../reducer.js";
import { record } from "../scoring.js";
import { dismissDialog, showDialog } from "../screen.js";
import { gamesText, winnerText } from "../views/covers.js";
import { entryName, outcomeButtons } from "../views/half.js";
import { capitalised, outcomeText, reasonText, scoreText, sideName, sidesInView } from "../words.js";
import { choice, choices } from "./frame.js";

export function confirmEnd(sheet, after, commit, declined) {
  const { result, games, ended } = after;
  const game = games[games.length - 1];
  const title = result ? winnerText(sheet, result.winner) : gettext("{side} wins the game", { side: sideName(sheet, ahead(game)) });
  const body = [
    h("p.figure", {}, result ? gamesText(sheet, after) : scoreText(sheet, game)),
    ended && h("p.centred", {}, [outcomeText(sheet, ended), capitalised(reasonText(sheet, ended))].filter(Boolean).join(". ")),
    result && result.ending !== "games" && h("p.centred", {}, sheet.briefing.words.endings[result.ending]),
    choices(h("button", { key: "cancel", onclick: dismissDialog }, gettext("No, go back")), choice("confirm", gettext("Confirm"), commit, "primary")),
  ];
  showDialog(() => ({ title, body }), declined);
}

export function tieButton(sheet, classes = "") {
  const tie = outcomes(sheet.table, sheet.state).find(({ winner }) => winner === null);
  return tie && choice("tie", gettext("Tied hand"), () => record(sheet, { type: "hand", ...tie }), `tie ${classes}`);
}

export function showClosing(sheet) {
  const side = (number) =>
    h("section", { class: `side-${number}` }, h("h3", {}, entryName(sheet.match.sides[number])), h("div.acts", {}, outcomeButtons(sheet, number)));
  showDialog(() => ({
    title: gettext("Close the hand by its outcome"),
    body: [
      sheet.kept.waiting.length > 0 && h("p", {}, gettext("The cards that are still waiting to be sent are dropped.")),
      h("div.both", {}, sidesInView(sheet).map(side)),
      tieButton(sheet),
    ],
  }));
}
