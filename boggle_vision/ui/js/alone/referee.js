// The referee on this phone: its two workers, and the requests that the screens send to it.

import { ApiError, codeOf } from "../lib/api.js";
import { sizeOf } from "../lib/photos.js";
import { say, spoken } from "../lib/say.js";
import { answerer, sharedMemory } from "../workers/bridge.js";
import { startWorker } from "../workers/jobs.js";
import { setActivity, watchers } from "./activity.js";
import { fetchAtLast, fetchPart, stock, takeStock } from "./downloads.js";
import { wholeParts } from "./files.js";
import { readPages, storageServices } from "./saved.js";

/** @typedef {import("../workers/jobs.js").Run} Run */
/** With `needs`, that part must be loaded and the request sent again.
 * @typedef {{ reply: { warnings?: string[] }, download?: Blob, needs?: string,
 *   error?: { code: string, message: string } }} Answer */

/** @param {string} name */
const workerAt = (name) => new URL(`../workers/${name}.js`, import.meta.url);

/** A language's words, or the referee's sentences in it. @param {string} part */
const isOfLanguage = (part) => /^(words|sentences)-/.test(part);

const megabytes = () => [stock.handwriting.left, stock.handwriting.total];

/** @param {Uint8Array<ArrayBuffer>} file */
const measurePicture = async (file) => ({ value: await sizeOf(new Blob([file])) });

export class LocalReferee {
  isOpen = false;
  #shared = sharedMemory();
  /** @type {Map<string, Promise<void>>} */
  #loading = new Map();
  #python;
  /** @type {Promise<void> | undefined} */
  #warming;
  /** @type {Promise<Run> | undefined} */
  #helper;
  /** The parts whose networks the helper has, or has once it is started again. @type {Set<string>} */
  #networks = new Set();
  /** What may be using the helper. @type {Set<Promise<unknown>>} */
  #atWork = new Set();
  #startMs = 0;
  #onFailure;

  /** @param {import("./files.js").Release} release
   * @param {(error: Error) => void} onFailure for where it cannot start, or cannot go on */
  constructor(release, onFailure) {
    this.release = release;
    this.#onFailure = onFailure;
    this.#python = this.#open();
    this.#python.catch(onFailure);
  }

  /** @type {import("../lib/setting.js").Send} */
  async send(method, path, body, { onStep, isSlow }) {
    const file = body instanceof Blob ? body : null;
    const text = file || !body ? "" : JSON.stringify(body);
    if (onStep) watchers.add(onStep);
    try {
      const { reply, error, download } = await this.#noting(
        this.#answer(`${method} ${path}`, text, file),
      );
      if (error) throw new ApiError(error.code, error.message);
      return download ? { reply: download, warnings: reply.warnings } : { reply };
    } catch (error) {
      if (error instanceof ApiError) throw error;
      console.error(error);
      // "Fatal" is what Pyodide calls its own end.
      if (error instanceof Error && /fatal/i.test(error.message)) this.#onFailure(error);
      throw Object.assign(new ApiError("unforeseen", say.alone.unforeseen), { cause: error });
    } finally {
      if (onStep) watchers.delete(onStep);
      if (file || isSlow) setActivity("request", null);
    }
  }

  /** Start whichever readers are on the phone, before anyone waits for them. */
  warmUp() {
    this.#warming ??= (async () => {
      await this.load("readers");
      const { left, total } = stock.handwriting;
      if (total && !left) await this.load("handwriting");
    })().catch(() => {}); // whoever sends the first photo is told
  }

  /** Fetch a part where need be, and start it. @param {string} part */
  load(part) {
    const loading = this.#loading.get(part) ?? this.#noting(this.#load(part));
    loading.catch(() => this.#loading.delete(part));
    this.#loading.set(part, loading);
    return loading;
  }

  /** Ahead of the game that will need it, which says so if this has failed. @param {string} code */
  fetchLanguage(code) {
    if (code !== "en") this.load(`words-${code}`).catch(() => {});
  }

  /** Free the networks' memory. They are started again when they are next called. */
  async shrink() {
    while (this.#atWork.size) await Promise.allSettled(this.#atWork);
    this.#helper?.then((helper) => helper.end()).catch(() => {});
    this.#helper = undefined;
  }

  /** How long Python took to start, with no download. It rejects where that failed. */
  async startMs() {
    await this.#python;
    return this.#startMs;
  }

  /** @template T @param {Promise<T>} work */
  #noting(work) {
    this.#atWork.add(work);
    return work.finally(() => this.#atWork.delete(work));
  }

  /** @param {string} request @param {string} text @param {Blob | null} file */
  async #answer(request, text, file) {
    /** @type {Record<string, string>} */
    const unfetched = {};
    for (;;) {
      if (file) setActivity("request", say.upload.reading);
      const [python, language] = [await this.#python, spoken()];
      if (language !== "en") await this.load(`sentences-${language}`).catch(() => {});
      /** @type {Answer} */
      const answer = await python("request", {
        request,
        language,
        text,
        file,
        unfetched,
        megabytes: megabytes(),
      });
      const part = answer.needs;
      if (!part) return answer;
      await this.load(part).catch((error) => {
        if (codeOf(error) === "not-fetched")
          return Object.assign(unfetched, { [part]: error.message });
        console.error(error);
        throw new ApiError("cannot-read", say.alone.cannotRead);
      });
    }
  }

  async #open() {
    setActivity("start", say.starting.starting);
    await takeStock(this.release);
    await fetchAtLast(this.release, "referee");
    fetchAtLast(this.release, "readers").then(() => fetchAtLast(this.release, "pages"));
    const start = performance.now();
    const services = { ...storageServices, measurePicture };
    const answer = answerer(this.#shared, services);
    const python = startWorker(workerAt("referee"), (call) => {
      if (call.service in services) answer(call);
      else
        this.#startedHelper()
          .then((helper) => helper("call", call, call.data && [call.data.buffer]))
          .catch(this.#onFailure);
    });
    await python("open", { shared: this.#shared, pages: await readPages() });
    // A past game shows meanings from any pack that is here, but never asks for one.
    for (const part of (await wholeParts(this.release)).filter(isOfLanguage))
      await python("add", { part });
    this.isOpen = true;
    this.#startMs = performance.now() - start;
    setActivity("start", null);
    return python;
  }

  /** @param {string} part @returns {Promise<void>} */
  async #load(part) {
    const python = await this.#python;
    if (part === "handwriting") await this.load("readers");
    await fetchPart(this.release, part);
    if (isOfLanguage(part)) return python("add", { part });
    await (await this.#startedHelper())("load", { part });
    this.#networks.add(part);
    await python("load", { part, megabytes: megabytes() });
  }

  #startedHelper() {
    this.#helper ??= (async () => {
      const helper = startWorker(workerAt("helper"));
      await helper("open", { shared: this.#shared });
      for (const part of this.#networks) await helper("load", { part });
      return helper;
    })();
    return this.#helper;
  }
}
