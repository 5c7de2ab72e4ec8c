// Files that Python reads and writes a piece at a time, while the browser holds them.

import { discard, withBytes } from "./bridge.js";

export class Upload {
  #blob;

  constructor(blob) {
    this.#blob = blob ?? new Blob();
    this.size = this.#blob.size;
  }

  readInto(into, at) {
    return withBytes(into, (view) => {
      const part = this.#blob.slice(at, at + view.length);
      const piece = new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
      view.set(piece);
      discard(piece);
      return part.size;
    });
  }
}

export class Download {
  #pieces = [];
  type = null;

  append(bytes) {
    withBytes(bytes, (view) => this.#pieces.push(new Blob([view])));
  }

  get blob() {
    return this.type && new Blob(this.#pieces, { type: this.type });
  }
}
