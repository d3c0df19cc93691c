// The live room. A match's menu and the result form lie outside the part that refreshes, so no refresh can touch
// them; inside it, everything that takes focus has an id, by which htmx gives the focus back.

import { pressing } from "./pointer.js";

const menu = document.querySelector("#menu");
const MESSAGE_MS = 8000;
let opener = null;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (pressing && detail.target.id === "live") detail.shouldSwap = false;
});

document.addEventListener("htmx:afterSwap", ({ detail, target }) => {
  if (target === menu && !menu.open) {
    opener = detail.requestConfig.elt.id;
    menu.showModal();
  }
  if (target.id === "messages") {
    const good = target.querySelector(".success");
    setTimeout(() => good?.remove(), MESSAGE_MS);
  }
});

document.addEventListener("desk:changed", ({ target }) => {
  if (menu.contains(target)) menu.close();
});
menu.addEventListener("close", () => document.getElementById(opener)?.focus());
menu.addEventListener("click", ({ target }) => target === menu && menu.close());
document.addEventListener("click", ({ target }) => target.closest("#messages .notice")?.remove());
