// Run the networks with onnxruntime-web.

import * as ort from "../../runtime/ort.wasm.min.mjs";
import { discard, inPieces } from "./bridge.js";
import { expanded } from "./rounded.js";

const RUNTIME = new URL("../../runtime/", import.meta.url);
const NETWORKS = {
  readers: ["locator", "faces", "grids", "letters", "accents", "surface"],
  handwriting: ["detector", "recogniser", "words", "kinds"],
};
const ROUNDED = ["detector", "recogniser"];
const sessions = new Map();

// Every browser on an iPhone is WebKit, where the runtime's threads have been seen not to start.
const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
ort.env.wasm.numThreads = isWebKit ? 1 : Math.min(navigator.hardwareConcurrency || 1, 4);
ort.env.wasm.wasmPaths = RUNTIME.href;
ort.env.logLevel = "error";

async function fileOf(name) {
  const isRounded = ROUNDED.includes(name);
  const response = await fetch(new URL(`${name}.onnx${isRounded ? ".rounded" : ""}`, RUNTIME));
  const sent = new Uint8Array(await response.arrayBuffer());
  if (!isRounded) return sent;
  const file = expanded(sent);
  discard(sent);
  return file;
}

export async function loadNetworks(part) {
  for (const name of NETWORKS[part]) {
    const file = await fileOf(name);
    sessions.set(name, await ort.InferenceSession.create(file));
    discard(file);
  }
}

export async function runNetwork(name, shape, bytes) {
  const session = sessions.get(name);
  const input = new ort.Tensor("float32", new Float32Array(bytes.buffer), shape);
  const outputs = await session.run({ [session.inputNames[0]]: input });
  const { dims, data } = outputs[session.outputNames[0]];
  return { value: dims, pieces: inPieces(new Uint8Array(data.buffer)) };
}

export const characters = async () => ({
  value: await (await fetch(new URL("characters.json", RUNTIME))).json(),
});
