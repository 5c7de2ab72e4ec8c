// Paper cannot be read without handwriting: offer its download, and read the photos that waited.

import { call } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html, redraw } from "../lib/html.js";
import { say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { button, explain, progress, toast } from "./controls.js";

const words = say.models;
/** @type {string | null} */
let doing = null;
let hasCaughtUp = false;
/** The offer that Family shows, which a download begun on another screen ends too.
 * @type {Fetched<Api["Handwriting"]> | undefined} */
let known;

/** The referee downloads what it lacks, and reads every photo that it has kept.
 * @param {string} text for meanwhile @param {Action} [afterwards] */
export async function getHandwriting(text = words.getting, afterwards = undefined) {
  if (doing) return;
  doing = text;
  redraw();
  try {
    const { notes } = await call("POST /handwriting", { isSlow: true });
    remember("catching-up", null);
    if (notes.length) toast(notes.join(" "));
    await Promise.all([afterwards?.(), known?.refresh()]);
  } finally {
    doing = null;
    redraw();
  }
}

/** For when handwriting has come by another way, or just before the app closed. If this itself
 * is cut short it may be what closed the app, so the next time it waits to be asked.
 * @param {Action} [afterwards] */
export function catchUp(afterwards) {
  if (hasCaughtUp || doing || recall("catching-up")) return;
  hasCaughtUp = true;
  remember("catching-up", true);
  getHandwriting(words.reading, afterwards).catch((error) => {
    remember("catching-up", null);
    explain(error);
  });
}

export const isGettingHandwriting = () => doing !== null;

/** @param {View} text @param {View} remedy */
const box = (text, remedy) => html`
  <div class="notice stack paper-problem">
    <p role="status">${doing ?? text}</p>
    ${doing ? progress(null) : remedy}
  </div>`;

/** @param {Api["PaperProblem"]} problem @param {string} detail @param {Action} [afterwards] */
const offer = ({ notice, remedy, megabytes }, detail, afterwards = undefined, style = "") =>
  box(
    html`<strong>${notice}</strong> ${remedy ?? detail}`,
    megabytes !== null &&
      button(words.get({ megabytes }), () => getHandwriting(words.getting, afterwards), style),
  );

/** Wherever paper is wanted. @param {Live} live @returns {View} */
export function paperProblem(live) {
  const { paper_problem: problem, unread_photos: count, is_host: isHost } = live.game;
  const refresh = () => live.refresh();
  if (problem) {
    const whatNow = isHost ? words.needsDownload : words.typeOrSnap;
    return offer(problem, count ? words.kept({ count }) : whatNow, refresh, count ? "primary" : "");
  }
  if (!count) return null;
  if (isHost) queueMicrotask(() => catchUp(refresh));
  const read = () => getHandwriting(words.reading, refresh);
  return box(words.waiting({ count }), isHost && button(words.readNow, read, "primary"));
}

/** The same outside a game, for the host. @returns {() => View} */
export function handwritingOffer() {
  known = new Fetched(() => call("GET /handwriting"));
  return () => {
    const problem = known?.value?.problem;
    return problem && offer(problem, words.needsDownload);
  };
}
