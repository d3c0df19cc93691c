// Keeping the cached pad current, and making the most of HTTPS where there is any.

import { screen } from "./screen.js";
import { allUnsent } from "./sheets.js";

const TRIED = "tento-pad-release";

/** Fetching the shell renews it in the cache. If it names another release, load that, at a moment when nothing is lost. */
export async function renewShell() {
  const response = await fetch(location.pathname, { cache: "reload" }).catch(() => null);
  const version = response?.headers.get("Pad-Version");
  if (!version || version === document.documentElement.dataset.version || sessionStorage.getItem(TRIED) === version) return;
  await response.text();
  if (allUnsent() || screen.dialog) return;
  sessionStorage.setItem(TRIED, version);
  location.reload();
}

export function useSecureFeatures() {
  navigator.serviceWorker?.register("worker.js").catch(() => null);
  navigator.storage?.persist?.();
}

export function stayAwake() {
  navigator.wakeLock?.request("screen").catch(() => null);
}
