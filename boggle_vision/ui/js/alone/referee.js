// The referee on this phone: its two workers, and the requests that the screens send to it.

import { ApiError } from "../lib/api.js";
import { answerer, sharedMemory } from "../workers/bridge.js";
import { startWorker } from "../workers/jobs.js";
import { setActivity, watchers } from "./activity.js";
import { fetchAtLast, fetchPart } from "./downloads.js";
import { shortfall } from "./files.js";
import { readPages, storageServices } from "./saved.js";

const workerAt = (name) => new URL(`../workers/${name}.js`, import.meta.url);

async function measurePicture(file) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file]));
  await new Promise((resolve, reject) => {
    image.onload = resolve; // which needs only the header
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
  return { value: [image.naturalWidth, image.naturalHeight] };
}

const showPage = (number, count) =>
  setActivity("request", `Reading page ${number} of ${count}…`, (number - 0.5) / count);

function cannotRead({ message }) {
  const cause = `This browser could not start reading photos (${message}).`;
  return new ApiError("cannot-read", `${cause} Reload the page, or type it in.`);
}

export class LocalReferee {
  #shared = sharedMemory();
  #loading = new Map();
  #opened;
  #warming;
  #python;
  #helper;
  #onFailure;

  /** `onFailure(error)` is called where it cannot start, or cannot go on. */
  constructor(release, onFailure) {
    this.release = release;
    this.#onFailure = onFailure;
    this.#opened = this.#open();
    this.#opened.catch(onFailure);
  }

  /** As `setting.send`. */
  async send(method, path, body, { onStep }) {
    const file = body instanceof Blob ? body : null;
    const text = file || !body ? "" : JSON.stringify(body);
    if (onStep) watchers.add(onStep);
    try {
      const { reply, error, download } = await this.#answer(`${method} ${path}`, text, file);
      if (error) throw new ApiError(error.code, error.message);
      return download ? { reply: download, warnings: reply.warnings } : { reply };
    } catch (error) {
      if (error instanceof ApiError) throw error;
      console.error(error);
      if (/fatal/i.test(error.message)) this.#onFailure(error); // as Pyodide calls its own end
      throw new ApiError("unforeseen", "That did not work. Try again, or reload the page.");
    } finally {
      watchers.delete(onStep);
      if (file) setActivity("request", null);
    }
  }

  /** Start whichever readers are on the phone, before anyone waits for them. */
  warmUp() {
    this.#warming ??= (async () => {
      await this.load("readers");
      const { left, total } = await shortfall(this.release, ["handwriting"]);
      if (total && !left) await this.load("handwriting");
    })().catch(() => {}); // whoever sends the first photo is told
  }

  /** Fetch a part where need be, and start it. */
  load(part) {
    if (!this.#loading.has(part)) {
      const loading = this.#load(part);
      loading.catch(() => this.#loading.delete(part));
      this.#loading.set(part, loading);
    }
    return this.#loading.get(part);
  }

  async #answer(request, text, file) {
    const unfetched = {};
    for (;;) {
      if (file) setActivity("request", "Reading…");
      await this.#opened;
      const answer = await this.#python("request", { request, text, file, unfetched });
      if (!answer.needs) return answer;
      await this.load(answer.needs).catch((error) => {
        if (error.code !== "not-fetched") throw cannotRead(error);
        unfetched[answer.needs] = error.message;
      });
    }
  }

  async #open() {
    setActivity("start", "Starting…");
    await fetchAtLast(this.release, "referee");
    fetchAtLast(this.release, "readers").then(() => fetchAtLast(this.release, "pages"));
    const services = { ...storageServices, measurePicture, showPage };
    const answer = answerer(this.#shared, services);
    this.#python = startWorker(workerAt("referee"), (call) => {
      if (call.service in services) answer(call);
      else this.#helper("call", call, call.data && [call.data.buffer]).catch(this.#onFailure);
    });
    const hasHandwriting = (await shortfall(this.release, ["handwriting"])).total > 0;
    const pages = await readPages();
    await this.#python("open", { shared: this.#shared, pages, hasHandwriting });
    setActivity("start", null);
  }

  async #load(part) {
    await (part === "handwriting" ? this.load("readers") : this.#opened);
    await fetchPart(this.release, part);
    if (!this.#helper) {
      this.#helper = startWorker(workerAt("helper"));
      await this.#helper("open", { shared: this.#shared });
    }
    await this.#helper("load", { part });
    await this.#python("load", { part });
  }
}
