// The latest hands, newest first.

import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { history } from "../reducer.js";
import { infractionOf, outcomeText, scoreText } from "../words.js";
import { icon } from "./icons.js";

const SHOWN = 12;

export function recentHands(sheet) {
  const ended = history(sheet.state).filter((state) => state.ended).slice(-SHOWN).reverse();
  const { title, number } = sheet.match;
  return h("div.recent", {},
    h("ol", { "aria-label": gettext("Recent hands") }, ended.map((state) => hand(sheet, state.ended))),
    h("p", {}, `${gettext("Match {number}", { number })} · ${title}`));
}

function hand(sheet, ended) {
  const { winner, points, score, infraction } = ended;
  const toTheLeft = winner === Number(sheet.kept.swapped);
  return h("li", { class: winner === null ? "nobody" : `side-${winner}` },
    h("span.spoken", {}, outcomeText(sheet, ended), infraction && ` (${infractionOf(sheet, infraction).name})`),
    h("b", { "aria-hidden": true }, winner === null ? "=" : toTheLeft ? `◂\u200a${points}` : `${points}\u200a▸`),
    infraction && icon("flag"),
    h("span", {}, scoreText(sheet, score).replaceAll(" ", "")));
}
