// The sound and the flash when time is up.

import { h } from "./dom.js";

let audio;

// Phones allow sound only after a tap, and take that back when they sleep.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    // Otherwise an iPhone's silent switch mutes the alarm, and it cannot vibrate.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    audio ??= window.AudioContext && new AudioContext();
    audio?.resume();
  });
}

export function ring() {
  const flash = h(
    "div.flash",
    { role: "alert", onanimationend: () => flash.remove() },
    "Pens down!",
  );
  document.body.append(flash);
  navigator.vibrate?.([300, 120, 300]);
  if (audio?.state !== "running") return;
  [880, 880, 1175].forEach((frequency, beat) => {
    const start = audio.currentTime + beat * 0.25;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0.6 });
    volume.gain.setTargetAtTime(0, start + 0.12, 0.03 + 0.1 * Math.max(beat - 1, 0));
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1);
  });
}
