// Line icons, on a grid of 24. Each stands beside a label, visible or spoken.

import { h } from "../dom.js";

const PATHS = {
  tables: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  rules: "M12 6c-2-2-5-2-9-2v14c4 0 7 0 9 2 2-2 5-2 9-2V4c-4 0-7 0-9 2v14",
  bell: "M4 18h16l-2-3v-5a6 6 0 0 0-12 0v5zM10 21h4",
  more: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  saved: "m4 13 5 5L20 7",
  sending: "M12 20V5M5 12l7-7 7 7",
  alert: "M12 3 2 21h20zM12 10v5M12 18v.01",
  flag: "M5 21V4h13l-3 4 3 4H5",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  cards: "M10 3h10v15H10zM10 6 3 8l4 13 9-3",
  score: "M5 5v14M10 5v14M15 5v14M20 5v14M2 16 22 8",
  pause: "M8 5v14M16 5v14",
};

export const icon = (name) => h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
