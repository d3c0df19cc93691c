// What stays in view until somebody settles it.

import { showLink, showParked } from "../dialogs/link.js";
import { h } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { storing } from "../store.js";
import { icon } from "./icons.js";

export function notices(sheet) {
  const found = mostPressing(sheet);
  return found && h("aside.notice", { "aria-label": gettext("Needs attention") }, h("button", { key: "notice", onclick: () => found.show(sheet) }, icon("alert"), found.text));
}

function mostPressing(sheet) {
  const { match, kept, link } = sheet;
  const onTheirWay = kept.errands.filter(({ route }) => route === "parked").flatMap(({ fields }) => fields.events);
  const parked = onTheirWay.length + match.parked.flatMap(({ taps }) => taps).length;
  const refusal = kept.errands.find((errand) => errand.refusal)?.refusal;
  if (link === "locked") return { show: showLink, text: gettext("Access has lapsed. Scan the QR code again: no tap is lost.") };
  if (link === "gone") return { show: showLink, text: gettext("That match is no longer in the draw.") };
  if (link === "full") return { show: showLink, text: gettext("The desk's computer cannot save: its disk is full. Tell the desk; no tap is lost.") };
  if (!storing) return { show: showLink, text: gettext("This browser is storing nothing. Keep this tab open.") };
  if (refusal) return { show: showLink, text: refusal };
  if (!parked) return null;
  return { show: showParked, text: ngettext("{count} refused tap awaits the desk", "{count} refused taps await the desk", parked) };
}
