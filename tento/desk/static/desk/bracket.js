// The Bracket tab takes each newer version of itself in place, so that the reader keeps their round and their scroll.

import { morph } from "../public/morph.js";

const boards = document.querySelector("#boards");

boards.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.shouldSwap) {
    morph(boards, new DOMParser().parseFromString(detail.serverResponse, "text/html").getElementById(boards.id));
  }
  detail.shouldSwap = false;
});
