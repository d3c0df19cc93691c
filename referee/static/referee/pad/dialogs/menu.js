// The rare things, behind one button.

import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { record } from "../scoring.js";
import { showDialog } from "../screen.js";
import { callOrganiser } from "../views/bar.js";
import { changeDepth, otherDepth } from "../views/centre.js";
import { languageButton } from "../views/lobby.js";
import { infractionOf, placeName, sideName, sidesInView } from "../words.js";
import { showAdjustment } from "./adjustment.js";
import { showClock } from "./clock.js";
import { showDealing } from "./dealing.js";
import { choice, choices } from "./frame.js";
import { showIncident } from "./incident.js";
import { leave } from "./link.js";

export function showMenu(sheet) {
  const opens = (key, label, show) => h("button", { key, onclick: () => show(sheet) }, label);
  showDialog(() => {
    const { playing, match, kept } = sheet;
    const undecided = sheet.writable && !sheet.state.result;
    return {
      title: `${placeName(match)} · ${match.title}`,
      body: [
        choices(
          choice("swap-halves", gettext("Swap the two halves"), () => sheet.change({ swapped: !kept.swapped })),
          playing && choice("change-depth", otherDepth(sheet), () => changeDepth(sheet)),
          playing && opens("show-dealing", gettext("Deck, seats and reserves"), showDealing),
          playing && match.refereeing && opens("show-clock", gettext("Pause or more time"), showClock),
          undecided && opens("show-adjustment", gettext("Correct the score"), showAdjustment),
          undecided && match.refereeing && opens("show-forfeit", gettext("W.O. or withdrawal"), showForfeit),
          match.refereeing && opens("show-incident", gettext("Log an incident"), showIncident),
          choice("call", gettext("Call the desk"), () => callOrganiser(sheet)),
          languageButton(),
          match.refereeing && !sheet.unsent && choice("leave", gettext("Remove from this device"), () => leave(sheet))),
        incidents(sheet),
      ],
    };
  });
}

function incidents(sheet) {
  const here = sheet.match.offences.filter(({ match, in_this_log: logged }) => match === sheet.match.number && !logged);
  const line = ({ code, player, side, sanction }) => h("li", {}, `${infractionOf(sheet, code).name} · ${player || sideName(sheet, side)} · ${sheet.briefing.words.sanctions[sanction]}`);
  return here.length > 0 && h("div.warnings", {}, h("b", {}, gettext("Incidents in this match")), h("ul", {}, here.map(line)));
}

function showForfeit(sheet) {
  const button = (side, label) => choice(`forfeit-${side}`, label, () => record(sheet, { type: "forfeit", side, reason: "walkover" }));
  showDialog(() => ({
    title: gettext("Who loses by W.O.?"),
    body: choices(sidesInView(sheet).map((side) => button(side, sideName(sheet, side))), button(null, gettext("Both duplas"))),
  }));
}
