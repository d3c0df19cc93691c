// The "test a tablet" page. A browser too old for the pad's syntax never gets as far as passing itself.

import { alarm, allowSound } from "./pad/alarm.js";

const CALLS = 5;
const QUICK = 700; // ms

const CHECKS = {
  browser: () => Boolean(window.HTMLDialogElement && window.SubmitEvent && CSS.supports("aspect-ratio", "1")),
  storage: () =>
    new Promise((resolve) => {
      const request = indexedDB.open("tento-check");
      request.onsuccess = request.onerror = ({ type }) => resolve(type === "success");
    }),
  async network() {
    const { health } = document.querySelector("[data-health]").dataset;
    for (let call = 0; call < CALLS; call++) {
      const asked = performance.now();
      if (!(await fetch(health)).ok || performance.now() - asked > QUICK) return false;
    }
    return true;
  },
};

for (const [name, check] of Object.entries(CHECKS)) {
  const row = document.querySelector(`[data-check="${name}"]`);
  Promise.resolve().then(check).catch(() => false).then((passed) => {
    row.querySelector("[data-good]").hidden = !passed;
    row.querySelector("[data-bad]").hidden = passed;
  });
}

document.querySelector("[data-alarm]").addEventListener("click", () => {
  allowSound();
  alarm();
});
