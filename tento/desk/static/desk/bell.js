// Rings when a table calls the desk, and again every so often until the call is answered.

const AGAIN_MS = 30000;
const NOTES_HZ = [988, 784, 988, 784];
const NOTE_S = 0.3;
const title = document.title;
let audio = null;

function ring() {
  NOTES_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_S;
    const [note, loudness] = [new OscillatorNode(audio, { frequency, type: "triangle" }), new GainNode(audio)];
    loudness.gain.setValueAtTime(0.8, start).exponentialRampToValueAtTime(0.01, start + NOTE_S);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_S);
  });
}

const waiting = () => [...document.querySelectorAll("[data-call]")].map((call) => `rang-${call.dataset.call}`);

// When each call last rang is kept for the tab, so that going from page to page does not ring it again.
const isDue = (call) => Date.now() - sessionStorage.getItem(call) >= AGAIN_MS;

async function listen() {
  document.title = waiting().length ? `(${waiting().length}) ${title}` : title;
  if (!waiting().some(isDue)) return;
  audio ??= new AudioContext();
  await audio.resume(); // a browser holds this back until its user has touched the page
  if (!waiting().some(isDue)) return;
  for (const call of waiting()) sessionStorage.setItem(call, Date.now());
  ring();
}

listen();
setInterval(listen, 1000);
