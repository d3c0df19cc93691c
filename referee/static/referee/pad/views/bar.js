// The top of a match's screen, as far from the score buttons as the screen allows.

import { showLink } from "../dialogs/link.js";
import { showMenu } from "../dialogs/menu.js";
import { showRules } from "../dialogs/rules.js";
import { h } from "../dom.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { sendErrand, undo } from "../scoring.js";
import { toast } from "../screen.js";
import { sheets } from "../sheets.js";
import { linkText, placeName, tapText } from "../words.js";
import { icon } from "./icons.js";

export function bar(sheet) {
  const { refereeing } = sheet.match;
  return h("header.bar", {},
    refereeing && h("a.tool.home", { key: "lobby", href: "#", "aria-label": gettext("All the matches") }, icon("tables")),
    h("nav.tabs", { "aria-label": gettext("Open matches") }, [...sheets.values()].map((other) => tab(other, other === sheet))),
    undoButton(sheet),
    syncButton(sheet),
    tool("rules", "rules", pgettext("pad", "Rules"), () => showRules(sheet)),
    helpButton(sheet),
    tool("menu", "more", pgettext("pad", "More"), () => showMenu(sheet)));
}

const tool = (key, name, label, onclick, more) => h("button.tool", { key, onclick, class: key, ...more }, icon(name), h("span.label", {}, label));

function tab(sheet, current) {
  const { id } = sheet.kept;
  return h("a.tab", { key: `tab-${id}`, href: `#match=${id}`, "aria-current": current ? "page" : null },
    placeName(sheet.match),
    !current && sheet.unsent > 0 && h("span.count", {}, icon("sending"), sheet.unsent));
}

function undoButton(sheet) {
  const { waiting } = sheet.kept;
  const last = sheet.writable && (waiting[waiting.length - 1] ?? sheet.state.step?.event);
  return h("button.undo", { key: "undo", disabled: !last, onclick: () => undo(sheet) },
    icon("undo"),
    h("span.lines", {}, h("b", {}, gettext("Undo")), last && h("small", {}, tapText(sheet, last))));
}

/** It says "saved" only when the server has acknowledged everything, and the link holds. */
function syncButton(sheet) {
  const { unsent, link } = sheet;
  const mood = link !== "up" ? "alert" : unsent ? "sending" : "saved";
  const idle = link === "up" ? pgettext("pad", "Saved") : linkText(sheet);
  const label = unsent ? ngettext("{count} unsent", "{count} unsent", unsent) : idle;
  return h("button.tool.sync", { key: "sync", class: mood, onclick: () => showLink(sheet) },
    icon(mood), h("span.label", {}, label), unsent > 0 && h("span.brief", { "aria-hidden": true }, unsent));
}

const calling = (sheet) => sheet.kept.errands.some(({ route }) => route === "help");

export function callOrganiser(sheet) {
  if (!calling(sheet)) sendErrand(sheet, "help");
  toast(sheet.link === "up" ? gettext("Calling the organiser to this table.") : gettext("No connection: the call goes as soon as there is one. If it is urgent, send somebody."));
}

function helpButton(sheet) {
  const called = sheet.match.help_called;
  const label = called ? pgettext("organiser", "Called") : calling(sheet) ? gettext("Calling…") : pgettext("organiser", "Call");
  return tool("help", "bell", label, () => callOrganiser(sheet), { "aria-pressed": called, title: gettext("Call the desk") });
}
