// The round played back: the shared words fall away, and then each player's own come up.

import { html, keyed } from "../lib/html.js";
import { say } from "../lib/say.js";
import { canSpeak, hush, speak, toggleVoice, wantsVoice } from "../lib/speech.js";
import { answer, button, explain, iconButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { stage, unseen } from "../parts/layout.js";
import { cueReveal, playhead, skipReveal } from "./playhead.js";
import { sceneOf, spokenIn } from "./reveal-scenes.js";
import { scoreboard } from "./scoreboard.js";

/** @param {Live} live @returns {Page} */
export function revealPage(live) {
  const { is_host: isHost, language } = live.game;
  let spoken = "";
  if (isHost && playhead(live).state === "waiting")
    cueReveal(live, "playing", 0, true).catch(explain);

  /** A closer look at a word holds the reveal, which then goes on as it was. @param {Action} look */
  async function holding(look) {
    const { state, step } = playhead(live);
    const holds = isHost && state === "playing";
    if (holds) cueReveal(live, "paused", step).catch(explain);
    await look();
    if (holds && playhead(live).state === "paused")
      await cueReveal(live, "playing", playhead(live).step);
  }

  function view() {
    const [{ state, step }, steps] = [playhead(live), live.round.reveal?.steps ?? []];
    if (state === "waiting" || !steps[step])
      return stage(
        "reveal",
        html`<h2 class="headline drumroll">${say.reveal.coming}</h2><p class="centre quiet">${say.reveal.hostChecks}</p>`,
      );
    const now = `${step} ${wantsVoice()}`;
    if (spoken !== now) speak(spokenIn(live, steps[step]), language);
    spoken = now;
    const { points, seat, seconds } = steps[step];
    const scene = html`
      ${scoreboard(live, points, { active: seat, isClimbing: true })}
      <div class="showing" aria-live=${state === "paused" ? "polite" : "off"}>
        ${keyed(step, html`<div class="moment ${state}" .style=${`--seconds: ${seconds}s`}>${sceneOf(live, steps[step], holding)}</div>`)}
      </div>`;
    const voice = [icon("voice"), unseen(say.reveal.voice)];
    return stage("reveal", scene, [
      html`<progress aria-hidden="true" value=${(step + 1) / steps.length}></progress>`,
      html`
        <div class="row controls">
          ${canSpeak(language) && answer(voice, wantsVoice(), toggleVoice, "square")}
          ${isHost && transport(live, state === "playing", step)}
          ${button(say.reveal.skip, () => skipReveal(live), "plain")}
        </div>`,
    ]);
  }
  return { view, leave: hush };
}

/** None waits for the referee, so that a quick thumb loses no tap.
 * @param {Live} live @param {boolean} isPlaying @param {number} step */
function transport(live, isPlaying, step) {
  const [same, other] = /** @type {("playing" | "paused")[]} */ (
    isPlaying ? ["playing", "paused"] : ["paused", "playing"]
  );
  const cue = (/** @type {typeof same} */ state, /** @type {number} */ to) => () =>
    void cueReveal(live, state, Math.max(to, 0)).catch(explain);
  return html`
    ${iconButton("back", say.reveal.back, cue("paused", step - 1))}
    ${iconButton(isPlaying ? "pause" : "play", isPlaying ? say.reveal.pause : say.reveal.play, cue(other, step))}
    ${button(say.reveal.next, cue(same, step + 1), "primary grow")}`;
}
