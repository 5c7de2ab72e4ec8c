// Call a worker's functions from the page, and get promises back.

/** In the worker. */
export function serveJobs(jobs) {
  self.onmessage = async ({ data: { id, job, given } }) => {
    try {
      postMessage({ id, result: await jobs[job](given) });
    } catch (error) {
      postMessage({ id, failure: String(error?.message ?? error) });
    }
  };
}

/** In the page: gives run(job, given, transfer). `onCall` gets what Python asks of the browser. */
export function startWorker(url, onCall) {
  const worker = new Worker(url, { type: "module" });
  const waiting = new Map();
  let [count, ending] = [0, null];
  function end(error) {
    ending = error;
    worker.terminate();
    for (const { reject } of waiting.values()) reject(error);
    waiting.clear();
  }
  worker.onerror = (event) => end(new Error(event.message ?? "A worker could not start."));
  worker.onmessage = ({ data: { id, call, result, failure } }) => {
    if (call) return onCall(call);
    if (failure === undefined) waiting.get(id)?.resolve(result);
    else waiting.get(id)?.reject(new Error(failure));
    waiting.delete(id);
  };
  const run = (job, given, transfer = []) =>
    new Promise((resolve, reject) => {
      if (ending) return reject(ending);
      waiting.set(++count, { resolve, reject });
      worker.postMessage({ id: count, job, given }, transfer);
    });
  return Object.assign(run, { end: () => end(new Error("The worker was ended.")) });
}
