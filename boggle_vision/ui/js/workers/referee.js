// The worker in which the referee runs. `alone/referee.js` is the other end.

import { asker } from "./bridge.js";
import { openDatabaseFile } from "./database-file.js";
import { serveJobs } from "./jobs.js";
import { openJpeg } from "./jpeg/decode.js";
import { loadOpenCV } from "./opencv.js";
import { addPackages, startPython } from "./python.js";
import { Download, Upload } from "./transfers.js";

export const starting = startPython();
const loaded = new Set();
let [python, worker, openCV, failures, handwriting] = [];

const letOthersIn = () => new Promise((resolve) => setTimeout(resolve));

const jobs = {
  async open({ shared, pages }) {
    python = await starting;
    const bridge = asker(shared, (call, transfer) => postMessage({ call }, transfer));
    python.registerJsModule("browser_services", {
      ...bridge,
      ...openDatabaseFile(python.FS, pages, bridge),
      openJpeg,
      callOpenCV: (...given) => openCV.call(...given),
      takeFromOpenCV: (...addresses) => openCV.take(...addresses),
      isLoaded: (part) => loaded.has(part),
      handwritingMegabytes: () => handwriting,
      failureToFetch: (part) => failures?.[part],
    });
    worker = python.pyimport("boggle_vision.browser.worker").Worker();
  },

  /** `unfetched` says, for each part that the request has needed in vain, what went wrong.
   * `megabytes` are those of handwriting: still to be fetched, and in all. */
  request({ request, language, text, file, unfetched, megabytes }) {
    const download = new Download();
    [failures, handwriting] = [unfetched, megabytes];
    const answer = JSON.parse(worker.answer(request, language, text, new Upload(file), download));
    return { ...answer, download: download.blob };
  },

  /** A part that is only files. */
  async add({ part }) {
    if (!loaded.has(part)) await addPackages(python, part);
    loaded.add(part);
  },

  async load({ part, megabytes }) {
    handwriting = megabytes;
    if (part === "readers")
      [openCV] = await Promise.all([
        loadOpenCV(() => python._module.HEAPU8),
        addPackages(python, part),
      ]);
    loaded.add(part);
    for (const _ of worker.reader.warm_up(part)) await letOthersIn();
  },
};

serveJobs(jobs);
