// Talk to the server. Every change is safe to send twice, so a lost request is simply retried.

import { h } from "./dom.js";
import { token } from "./session.js";

export class ApiError extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

const PATIENCE_MS = 15_000;
const offline = () =>
  new ApiError("offline", "The laptop cannot be reached. Check the Wi-Fi, and try again.");
const banner = () => document.getElementById("offline");

export const isOffline = () => !banner().hidden;
export const isPassing = (error) => ["offline", "too-fast"].includes(error.code);

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function sendOnce(method, path, body, { onProgress, type = "json" }) {
  return new Promise((resolve, reject) => {
    // fetch cannot report an upload's progress.
    const request = new XMLHttpRequest();
    const isFile = body instanceof Blob;
    request.open(method, `/api${path}`);
    request.responseType = type;
    request.timeout = isFile || type === "blob" ? 0 : PATIENCE_MS;
    request.setRequestHeader("Authorization", `Bearer ${token(path)}`);
    if (body)
      request.setRequestHeader("Content-Type", `application/${isFile ? "octet-stream" : "json"}`);
    if (onProgress) request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    request.onerror = request.ontimeout = () => reject(offline());
    request.onload = () => resolve(request);
    request.send(isFile || !body ? body : JSON.stringify(body));
  });
}

async function refusal({ response }) {
  const body =
    response instanceof Blob ? await new Response(response).json().catch(() => null) : response;
  return new ApiError(body?.error?.code, body?.error?.message ?? "That did not work. Try again.");
}

export async function api(method, path, body, options = {}) {
  for (let attempt = 1; ; attempt++) {
    try {
      const request = await sendOnce(method, path, body, options);
      banner().hidden = true;
      if (request.status >= 400) throw await refusal(request);
      return options.whole ? request : request.response;
    } catch (error) {
      if (error.code === "offline") banner().hidden = false;
      if (!isPassing(error) || attempt === 3) throw error;
      await pause(400 * attempt);
    }
  }
}

/** Resolves with the referee's warnings about the file. */
export async function download(path, name) {
  const request = await api("GET", path, null, { type: "blob", whole: true });
  const href = URL.createObjectURL(request.response);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return JSON.parse(request.getResponseHeader("Boggle-Warnings")) ?? [];
}
