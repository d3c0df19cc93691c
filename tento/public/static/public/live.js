// Keeps a page up to date. Each poll asks only for the live scores; the page is fetched again when more has changed.

import { now, setClocks, tick } from "./clocks.js";
import { morph } from "./morph.js";

const PATIENCE = 6000;
const MISSES_BEFORE_STALE = 2;

const meta = document.querySelector("meta[name=tento-live]");
export const settings = meta.dataset;

/** Asks conditionally, and gives the text only when it is new. */
function resource() {
  let [held, etag] = [];
  return async (address) => {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), PATIENCE);
    try {
      const headers = etag && held === address ? { "If-None-Match": etag } : {};
      const sent = Date.now();
      const response = await fetch(address, { headers, cache: "no-store", signal: controller.signal });
      const version = response.headers.get("X-Version");
      if (version === null) throw new Error(`Not an answer of Tento's: ${response.status}`);
      const time = Number(response.headers.get("X-Time"));
      if (address === meta.content) setClocks(time, sent);
      const text = response.status === 304 ? null : await response.text();
      [held, etag] = [address, response.headers.get("ETag")];
      return { text, version };
    } finally {
      clearTimeout(timer);
    }
  };
}

function showScores(scores) {
  for (const card of document.querySelectorAll("[data-live-match]")) {
    const score = scores[card.dataset.liveMatch];
    if (!score) continue;
    const [tentos, games, until, paused] = score;
    card.querySelectorAll("[data-tentos]").forEach((slot, side) => (slot.textContent = tentos[side]));
    card.querySelectorAll("[data-games]").forEach((slot, side) => (slot.textContent = games?.[side] ?? ""));
    for (const clock of card.querySelectorAll("[data-until]")) Object.assign(clock.dataset, { until, paused: paused ?? "" });
  }
}

function showFragment(text) {
  const template = document.createElement("template");
  template.innerHTML = text;
  for (const region of [...template.content.children]) morph(document.getElementById(region.id), region);
}

/**
 * Polls every `interval` ms while the page is in view, and returns a function that polls at once.
 * `query()` adds to the page's own query; `changed()` runs after each refresh; `contact(time)` after each good poll.
 */
export function follow({ interval, query = () => ({}), changed = () => {}, contact = () => {} }) {
  const [askScores, askPage] = [resource(), resource()];
  const banner = document.querySelector("[data-offline]");
  let shown = { version: settings.version, address: addressOf({}) };
  let [scores, misses, busy, again, timer] = [{}, 0, false, false];

  function addressOf(more) {
    const own = Object.fromEntries(new URLSearchParams(location.search));
    return `${location.pathname}?${new URLSearchParams({ ...own, ...more, fragment: 1 })}`;
  }

  async function update() {
    const pulse = await askScores(meta.content);
    if (pulse.text) scores = JSON.parse(pulse.text);
    const address = addressOf(query());
    if (pulse.version !== shown.version || address !== shown.address || "followsTaps" in settings) {
      const { text, version } = await askPage(address);
      shown = { version, address };
      if (text) {
        showFragment(text);
        changed();
      }
    }
    if (!("followsTaps" in settings)) showScores(scores);
    tick();
  }

  async function poll() {
    again = busy;
    if (busy) return;
    busy = true;
    clearTimeout(timer);
    try {
      if (!document.hidden) {
        await update();
        misses = 0;
        contact(now());
      }
    } catch {
      misses += 1;
    }
    banner.hidden = misses < MISSES_BEFORE_STALE;
    busy = false;
    timer = setTimeout(poll, again ? 0 : interval * (0.9 + Math.random() / 5)); // so that phones do not ask in step
  }

  document.addEventListener("visibilitychange", poll);
  window.addEventListener("online", poll);
  poll();
  return poll;
}
