// Sounds, made in the browser. They are off until the learner chooses them.

let isOn = false;
let audio;
try {
  isOn = localStorage.sound === "on";
} catch {
  // A browser that blocks cookies refuses storage too. The choice then lasts for one page.
}

export function showSoundChoice(root) {
  root.querySelector('[data-does="sound"]')?.setAttribute("aria-checked", isOn);
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest('[data-does="sound"]')) return;
  isOn = !isOn;
  for (const root of document.querySelectorAll("[data-exercise], [data-demo]")) showSoundChoice(root);
  play("hop");
  try {
    if (isOn) localStorage.sound = "on";
    else delete localStorage.sound;
  } catch {
    // As above.
  }
});

/** Each note is its delay in seconds, its pitch, how long it rings, and how loud it is. */
const SOUNDS = {
  hop: [[0, 900, 0.04, 0.2]],
  hit: [[0, 190, 0.14, 0.5]],
  dice: [0, 0.05, 0.12, 0.16, 0.25].map((delay, n) => [delay, 1300 + 230 * (n % 3), 0.03, 0.12]),
  right: [[0, 523, 0.25, 0.18], [0.12, 784, 0.4, 0.18]],
  finished: [[0, 523, 0.25, 0.18], [0.14, 659, 0.25, 0.18], [0.28, 784, 0.6, 0.18]],
  refused: [[0, 196, 0.35, 0.18]],
};

export function play(name, milliseconds = 0) {
  // Browsers keep a page silent until it has been touched, and would then play all at once.
  if (!isOn || (!audio && !isTouched)) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [delay, frequency, length, gain] of SOUNDS[name]) {
    const start = audio.currentTime + delay + milliseconds / 1000;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(gain, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

let isTouched = false;
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => (isTouched = true), true);
