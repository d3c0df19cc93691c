// Makes clocks tick. They follow the server's time, which `data-now` gives, as this machine's may be wrong.

let ahead = 0;

function figures(milliseconds) {
  const total = Math.max(Math.round(milliseconds / 1000), 0);
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  const two = (figure) => String(figure).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

function tick() {
  const stamp = document.querySelector("[data-now]");
  if (stamp) {
    ahead = Number(stamp.dataset.now) - Date.now();
    delete stamp.dataset.now;
  }
  const now = Date.now() + ahead;
  for (const clock of document.querySelectorAll("[data-until], [data-since]")) {
    const { until, since } = clock.dataset;
    clock.textContent = figures(until ? until - now : now - since);
  }
}

tick();
setInterval(tick, 1000);
for (const type of ["htmx:afterSwap", "desk:refreshed"]) document.addEventListener(type, tick);
