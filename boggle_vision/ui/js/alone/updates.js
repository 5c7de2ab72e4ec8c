// Fetch a new version in the background, and move to it once it is whole and no round is live.

import { ESSENTIALS } from "./downloads.js";
import {
  download,
  dropAllBut,
  fetchLatest,
  keepRelease,
  recallRelease,
  shortfall,
  wholeParts,
} from "./files.js";

/** @typedef {import("./referee.js").LocalReferee} Referee */

const CHECK_MS = 3600_000;
let [isUntouched, checkedAt, isAtWork] = [true, 0, false];

for (const gesture of ["pointerdown", "keydown"])
  addEventListener(gesture, () => (isUntouched = false), true);

/** Whether a reload would interrupt nothing that a person is doing. */
const isIdle = () =>
  !document.querySelector("dialog[open]") && (isUntouched || ["", "#/"].includes(location.hash));

/** @param {Referee} referee */
export function keepUpToDate(referee) {
  async function attempt() {
    if (isAtWork || document.hidden) return;
    isAtWork = true;
    await update(referee).catch(() => {}); // offline, or out of room: this version goes on
    isAtWork = false;
  }
  for (const moment of ["hashchange", "visibilitychange", "online"])
    addEventListener(moment, attempt);
  attempt();
}

/** @param {Referee} referee */
async function update(referee) {
  const installed = referee.release;
  if (Date.now() - checkedAt > CHECK_MS) await noteLatest(installed).catch(() => {});
  const next = await recallRelease("next");
  if (!next || next.id === installed.id) return;
  await download(next, [...ESSENTIALS, ...(await wholeParts(installed))]);
  if (!(isIdle() && (await mayBeReplaced(referee)) && isIdle())) return;
  await keepRelease("installed", next);
  location.reload();
}

/** @param {import("./files.js").Release} installed */
async function noteLatest(installed) {
  const latest = await fetchLatest();
  await keepRelease("next", latest);
  await dropAllBut(installed, latest);
  checkedAt = Date.now();
}

/** A version that never arrived whole, or that cannot start, must not keep out the next.
 * @param {Referee} referee */
async function mayBeReplaced(referee) {
  if ((await shortfall(referee.release, ["referee"])).left) return true;
  const asking = referee.send("GET", "/between-rounds", null, {});
  return (await asking.catch(() => ({ reply: true }))).reply;
}
