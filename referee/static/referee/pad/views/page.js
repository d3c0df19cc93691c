// The whole screen.

import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { leased } from "../lease.js";
import { screen } from "../screen.js";
import { placeName, sidesInView } from "../words.js";
import { bar } from "./bar.js";
import { centre } from "./centre.js";
import { half } from "./half.js";
import { lobbyPage, namePage, needsName, welcome } from "./lobby.js";
import { notices } from "./notices.js";
import { recentHands } from "./recent.js";

export function page(takeUp) {
  const toast = h("div.toast", { role: "alert" }, screen.toast && h("p", {}, screen.toast.text));
  if (!leased()) return [elsewhere(takeUp), toast];
  if (needsName()) return [namePage(), toast];
  return [screen.sheet ? matchPage(screen.sheet) : lobbyPage(), toast];
}

function elsewhere(takeUp) {
  return welcome(
    gettext("The pad is open in another tab"),
    h("button.primary", { key: "take-up", onclick: takeUp }, gettext("Use it here")),
  );
}

function matchPage(sheet) {
  const [left, right] = sidesInView(sheet);
  const depth = sheet.playing ? sheet.kept.depth : "hands";
  return h("div.match", { key: `match-${sheet.kept.id}`, class: `by-${depth}` },
    bar(sheet),
    notices(sheet),
    h("main.board", {},
      h("h1.spoken", {}, `${placeName(sheet.match)} · ${sheet.match.title}`),
      half(sheet, left, "left"),
      centre(sheet),
      half(sheet, right, "right"),
      recentHands(sheet)));
}
