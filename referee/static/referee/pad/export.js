// What the pad has not sent, as a file that the desk can take in. It holds no access code.

import { tapsOf } from "./courier.js";
import { profile } from "./profile.js";
import { sheets } from "./sheets.js";

function part(sheet) {
  const { id, match, errands } = sheet.kept;
  const sentTo = (wanted) => errands.filter(({ route }) => route === wanted).map(({ fields }) => fields);
  const which = { tournament: match.tournament, match: id, number: match.number, by_players: !match.refereeing };
  return { ...which, ...tapsOf(sheet), refused: sentTo("parked"), incidents: sentTo("incidents") };
}

export function exportUnsent() {
  const matches = [...sheets.values()].filter((sheet) => sheet.unsent).map(part);
  const content = { format: "tento-outbox", version: 1, device: profile.device, name: profile.name, matches };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(content, null, 1)], { type: "application/json" }));
  link.download = `tento-${matches.map(({ number }) => number).join("-")}.json`;
  link.click();
}
