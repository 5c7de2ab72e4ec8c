// One request to the laptop.

import { ApiError } from "./api.js";
import { byId } from "./html.js";
import { say, spoken } from "./say.js";
import { token } from "./session.js";

const PATIENCE_MS = 15_000;

/** @type {import("./setting.js").Send} */
export async function overHttp(method, path, body, options) {
  const request = await answered(method, path, body, options);
  Object.assign(byId("offline"), { textContent: say.common.offline, hidden: Boolean(request) });
  if (!request) throw new ApiError("offline", say.common.unreachable);
  if (request.status >= 400) throw await refusal(request);
  const warnings = JSON.parse(request.getResponseHeader("Boggle-Warnings") ?? "[]");
  return { reply: request.response, warnings };
}

/** Resolves with null where no answer comes.
 * @type {(...sent: Parameters<import("./setting.js").Send>) => Promise<XMLHttpRequest | null>} */
function answered(method, path, body, { onProgress, isSlow, type = "json" }) {
  return new Promise((resolve) => {
    // fetch cannot report an upload's progress.
    const request = new XMLHttpRequest();
    const isFile = body instanceof Blob;
    request.open(method, `/api${path}`);
    request.responseType = type;
    request.timeout = isFile || isSlow || type === "blob" ? 0 : PATIENCE_MS;
    request.setRequestHeader("Authorization", `Bearer ${token(path)}`);
    request.setRequestHeader("Accept-Language", spoken());
    if (body)
      request.setRequestHeader("Content-Type", `application/${isFile ? "octet-stream" : "json"}`);
    if (onProgress) request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    request.onerror = request.ontimeout = () => resolve(null);
    request.onload = () => resolve(request);
    request.send(isFile ? body : body ? JSON.stringify(body) : null);
  });
}

/** @param {XMLHttpRequest} request */
async function refusal({ response }) {
  const body =
    response instanceof Blob ? await new Response(response).json().catch(() => null) : response;
  return new ApiError(body?.error?.code, body?.error?.message ?? say.common.failed);
}
