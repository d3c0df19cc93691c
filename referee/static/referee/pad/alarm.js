// A sound and a buzz that carry in a loud hall.

let audio = null;

/** Browsers let a page make sound only once it has been touched. */
export function allowSound() {
  audio ??= window.AudioContext ? new AudioContext() : null;
  if (audio?.state === "suspended") audio.resume();
}

export function alarm() {
  navigator.vibrate?.([250, 100, 250]);
  for (const delay of audio ? [0, 0.35] : []) {
    const tone = audio.createOscillator();
    tone.type = "square";
    tone.frequency.value = 1320;
    tone.connect(audio.destination);
    tone.start(audio.currentTime + delay);
    tone.stop(audio.currentTime + delay + 0.25);
  }
}
