// Clocks that tell the server's time, whatever this device believes it to be.

let offset = null;

export const now = () => Date.now() + (offset ?? 0);

/** The server said `time` somewhere between `sent` and now. */
export function setClocks(time, sent) {
  offset = time - (sent + Date.now()) / 2;
}

export function tick() {
  if (offset === null) return;
  for (const clock of document.querySelectorAll("[data-until]")) {
    const { until, paused, over, stopped } = clock.dataset;
    const seconds = Math.ceil((until - (paused || now())) / 1000);
    const text = seconds <= 0 ? over : paused ? `${countdown(seconds)} ${stopped}` : countdown(seconds);
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("running-out", seconds <= 120);
  }
}

function countdown(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (figure) => String(figure).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

setInterval(tick, 500);
