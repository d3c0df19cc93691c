// Pausing the match clock, and giving it more time.

import { matchClock } from "../clocks.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { record } from "../scoring.js";
import { showDialog } from "../screen.js";
import { clockText } from "../words.js";
import { choice, choices } from "./frame.js";

const EXTENSIONS = [1, 5, 10, 15]; // minutes

export function showClock(sheet) {
  const extension = (minutes) => choice(`extend-${minutes}`, `+${minutes} min`, () => record(sheet, { type: "extend", seconds: minutes * 60 }));
  showDialog(() => {
    const { pausedAt, limit, timeUp } = sheet.state;
    const [type, label] = pausedAt === null ? ["pause", gettext("Pause the clock")] : ["resume", gettext("Resume the clock")];
    return {
      title: gettext("Match clock"),
      body: [
        h("p.figure", {}, clockText(matchClock(sheet).seconds)),
        choice(type, label, () => record(sheet, { type }), "primary"),
        limit !== null && !timeUp && h("div.extensions", {}, choices(EXTENSIONS.map(extension))),
      ],
    };
  });
}
