// Fetch the parts of the installed version, with their progress shown.

import { ApiError, pause } from "../lib/api.js";
import { setActivity } from "./activity.js";
import { download, shortfall } from "./files.js";

export const ESSENTIALS = ["pages", "referee", "readers"];
export const downloads = new EventTarget(); // "change" whenever one begins or ends
export const RETRY_MS = 4000;
const inProgress = new Map();

export const megabytes = (bytes) => Math.ceil(bytes / 1e6);

export const isFetching = (part) => inProgress.has(part);
const announce = () => downloads.dispatchEvent(new Event("change"));

export function fetchPart(release, part) {
  if (!inProgress.has(part))
    inProgress.set(
      part,
      fetchWithProgress(release, part).finally(() => {
        inProgress.delete(part);
        announce();
      }),
    );
  return inProgress.get(part);
}

/** For a part that the app is no use without. */
export async function fetchAtLast(release, part) {
  for (;;) {
    try {
      await fetchPart(release, part);
      return setActivity("stopped", null);
    } catch (error) {
      setActivity("stopped", `${error.message} It will go on from there.`, 0);
      await pause(RETRY_MS);
    }
  }
}

async function fetchWithProgress(release, part) {
  if (!(await shortfall(release, [part])).left) return;
  const [what, counted] = ESSENTIALS.includes(part) ? ["the app", ESSENTIALS] : [part, [part]];
  let { left, total } = await shortfall(release, counted);
  const soFar = () => `${Math.floor((total - left) / 1e6)} of ${megabytes(total)} MB`;
  const show = (size) => {
    left -= size;
    setActivity(part, `Downloading ${what}: ${soFar()}`, 1 - left / total);
  };
  try {
    show(0);
    announce();
    await download(release, [part], show);
  } catch (error) {
    const isFull = error.name === "QuotaExceededError";
    const why = isFull ? "this phone's storage is full" : "the site cannot be reached";
    throw new ApiError("not-fetched", `The download of ${what} stopped at ${soFar()}: ${why}.`);
  } finally {
    setActivity(part, null);
  }
}
