// The page takes each newer version of itself in place, so that what is being typed, ticked or read there stays.

import { morph } from "../public/morph.js";
import { pressing } from "./pointer.js";

const polled = document.querySelector("#polled");

polled.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.shouldSwap && !pressing) {
    morph(polled, new DOMParser().parseFromString(detail.serverResponse, "text/html").getElementById(polled.id));
    polled.dispatchEvent(new Event("desk:refreshed", { bubbles: true }));
  }
  detail.shouldSwap = false;
});
