// The sound and the flash when time is up.

import { say } from "./say.js";

const RINGING_MS = 2000;
/** @type {AudioContext} */
let audio;

// Phones allow sound only after a tap, and take that back when they sleep.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= window.AudioContext && new AudioContext();
    audio?.resume();
  });
}

export function ring() {
  const look = { className: "flash", role: "alert", textContent: say.play.pensDown };
  const flash = document.body.appendChild(Object.assign(document.createElement("div"), look));
  flash.onanimationend = () => flash.remove();
  navigator.vibrate?.([300, 120, 300]);
  if (audio?.state !== "running") return;
  ignoreSilentSwitch();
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

/** An iPhone cannot vibrate. This also stops any music that it plays, so it is only for the ring. */
function ignoreSilentSwitch() {
  const session = navigator.audioSession;
  if (!session) return;
  session.type = "playback";
  setTimeout(() => (session.type = "auto"), RINGING_MS);
}
