// Fetch the parts of the installed version, with their progress shown.

import { ApiError, pause } from "../lib/api.js";
import { redraw } from "../lib/html.js";
import { languageName, say } from "../lib/say.js";
import { setActivity } from "./activity.js";
import { download, isFull, shortfall } from "./files.js";

/** @typedef {import("./files.js").Release} Release */

export const ESSENTIALS = ["pages", "referee", "readers"];
export const RETRY_MS = 4000;
/** What is on the phone, as of the last `takeStock`. Sizes are in megabytes. */
export const stock = { isKnown: false, hasEssentials: false, handwriting: { left: 0, total: 0 } };
/** @type {Map<string, Promise<void>>} */
const inProgress = new Map();

/** @param {number} bytes */
const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/** @param {Release} release */
export async function takeStock(release) {
  const { left, total } = await shortfall(release, ["handwriting"]);
  stock.handwriting = { left: megabytes(left), total: megabytes(total) };
  stock.hasEssentials = !(await shortfall(release, ESSENTIALS)).left;
  stock.isKnown = true;
  redraw();
}

/** @param {Release} release @param {string} part */
export function fetchPart(release, part) {
  const fetching =
    inProgress.get(part) ??
    fetchWithProgress(release, part)
      .finally(() => takeStock(release))
      .finally(() => inProgress.delete(part));
  inProgress.set(part, fetching);
  return fetching;
}

/** For a part that the app is no use without. @param {Release} release @param {string} part */
export async function fetchAtLast(release, part) {
  for (;;) {
    try {
      await fetchPart(release, part);
      return setActivity("stopped", null);
    } catch (error) {
      setActivity("stopped", say.downloads.willGoOn({ why: Object(error).message }), 0);
      await pause(RETRY_MS);
    }
  }
}

/** @param {string} part @param {{ done: number, total: number }} soFar */
function progressText(part, soFar) {
  const [kind, code] = part.split("-");
  if (kind === "sentences") return null; // too small to be seen
  if (kind === "words") return say.downloads.words({ language: languageName(code), ...soFar });
  return say.downloads[part === "handwriting" ? part : "app"](soFar);
}

/** @param {Release} release @param {string} part */
async function fetchWithProgress(release, part) {
  if (!(await shortfall(release, [part])).left) return;
  const isEssential = ESSENTIALS.includes(part);
  let { left, total } = await shortfall(release, isEssential ? ESSENTIALS : [part]);
  const soFar = () => ({ done: Math.floor((total - left) / 1e6), total: megabytes(total) });
  const show = (/** @type {number} */ size) => {
    left -= size;
    setActivity(part, progressText(part, soFar()), 1 - left / total);
  };
  try {
    show(0);
    await download(release, [part], show);
  } catch (error) {
    throw new ApiError(
      "not-fetched",
      say.downloads[isFull(error) ? "full" : "unreachable"](soFar()),
    );
  } finally {
    setActivity(part, null);
  }
}
