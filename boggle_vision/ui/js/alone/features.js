// What this browser is, and what it lacks of the things that the app can do without.

import { canStayAwake } from "../lib/awake.js";
import { say } from "../lib/say.js";
import { isOnHomeScreen } from "./home-screen.js";

/** @type {Record<keyof typeof say.features, () => unknown>} */
const TESTS = {
  camera: async () =>
    (await navigator.mediaDevices.enumerateDevices()).some(({ kind }) => kind === "videoinput"),
  takePhoto: () => ImageCapture.prototype.takePhoto,
  videoFrames: () => HTMLVideoElement.prototype.requestVideoFrameCallback,
  imageDecoder: () => ImageDecoder,
  share: () => navigator.canShare({ files: [new File(["a"], "a.csv", { type: "text/csv" })] }),
  wakeLock: canStayAwake,
  persistent: () => navigator.storage.persisted(),
  threads: () => crossOriginIsolated && navigator.hardwareConcurrency > 1,
  vibration: () => navigator.vibrate,
  audioSession: () => navigator.audioSession,
  voice: () => speechSynthesis.getVoices().some((voice) => voice.localService),
};

/** @param {() => unknown} test */
const passes = (test) =>
  Promise.resolve()
    .then(test)
    .then(Boolean, () => false);

/** In lines for the check's report. */
export async function describeBrowser() {
  const names = /** @type {(keyof typeof TESTS)[]} */ (Object.keys(TESTS));
  const found = await Promise.all(names.map((name) => passes(TESTS[name])));
  const listed = (/** @type {boolean} */ isThere) =>
    names.flatMap((name, at) => (found[at] === isThere ? say.features[name] : [])).join(", ");
  const { usage = 0, quota = 0 } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  const words = say.phoneCheck;
  return [
    words.browser({ agent: navigator.userAgent }),
    isOnHomeScreen() ? words.onHomeScreen : words.inTab,
    words.hardware({
      screen: `${screen.width}×${screen.height}×${devicePixelRatio}`,
      cores: navigator.hardwareConcurrency,
      gigabytes: Object(navigator).deviceMemory ?? "?",
    }),
    words.storage({ used: Math.round(usage / 1e6), quota: Math.round(quota / 1e6) }),
    words.has({ features: listed(true) || words.nothing }),
    words.lacks({ features: listed(false) || words.nothing }),
  ];
}
