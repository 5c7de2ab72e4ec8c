// What the page uses of `bridge.js`. The workers themselves are not type-checked.

/** What Python asks of the browser. */
export type Call = { service: string; json?: string; data?: Uint8Array; wantsMore?: boolean };

export function sharedMemory(): SharedArrayBuffer;
export function inPieces(bytes: Uint8Array): Iterator<Uint8Array>;
export function answerer(
  shared: SharedArrayBuffer,
  services: Record<string, (...given: never[]) => unknown>,
): (call: Call) => Promise<void>;
