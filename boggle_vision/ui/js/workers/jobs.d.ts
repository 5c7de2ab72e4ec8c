// What the page uses of `jobs.js`.

import type { Call } from "./bridge.js";

export type Run = {
  <Result>(job: string, given: object, transfer?: unknown[]): Promise<Result>;
  end(): void;
};

export function startWorker(url: URL, onCall?: (call: Call) => void): Run;
