// Say words aloud, only ever with a voice that is on this device: others send the text away.

import { recall, remember } from "./storage.js";

/** @param {string} language */
const voiceFor = (language) =>
  globalThis.speechSynthesis
    ?.getVoices()
    .filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language)
    .sort((a, b) => rank(b) - rank(a))[0];

/** @param {SpeechSynthesisVoice} voice */
const rank = (voice) => 2 * Number(voice.default) + Number(voice.lang === navigator.language);

/** @param {string} language */
export const canSpeak = (language) => Boolean(voiceFor(language));

export const wantsVoice = () => Boolean(recall("voice"));

export const hush = () => globalThis.speechSynthesis?.cancel();

export function toggleVoice() {
  remember("voice", wantsVoice() ? null : true);
  hush();
}

/** It cuts short whatever is being said. @param {string} text @param {string} language */
export function speak(text, language) {
  const voice = wantsVoice() && voiceFor(language);
  if (!voice) return;
  hush();
  if (text)
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
    );
}
