// Python cannot await, so its worker sleeps until another thread puts the answer in shared memory.
//
// The memory holds [is answered, length of the JSON, length of the piece], the JSON, and the first
// piece of the answer's bytes. The other pieces are asked for in turn.

const [LONGEST_JSON, LARGEST_PIECE] = [500_000, 3_000_000];

export const sharedMemory = () => new SharedArrayBuffer(12 + LONGEST_JSON + LARGEST_PIECE);

const viewsOf = (shared) => ({
  head: new Int32Array(shared, 0, 3),
  text: new Uint8Array(shared, 12, LONGEST_JSON),
  piece: new Uint8Array(shared, 12 + LONGEST_JSON),
});

/** Free them now. WebKit lets hundreds of megabytes of such garbage pile up before it collects. */
export function discard(bytes) {
  if (bytes?.byteLength) bytes.buffer.transfer?.(0);
}

/** They are discarded once they have been sent. */
export function* inPieces(bytes) {
  try {
    for (let at = 0; at < bytes.length; at += LARGEST_PIECE)
      yield bytes.subarray(at, at + LARGEST_PIECE);
  } finally {
    discard(bytes);
  }
}

/** Use the bytes of a Python buffer in place. */
export function withBytes(proxy, use) {
  const buffer = proxy.getBuffer("u8");
  try {
    return use(buffer.data);
  } finally {
    buffer.release();
  }
}

/** The asking end. `post(call, transfer)` delivers a call to whoever has that service. */
export function asker(shared, post) {
  const { head, text, piece } = viewsOf(shared);
  let lastService;
  function wait(call, transfer) {
    Atomics.store(head, 0, 0);
    post(call, transfer);
    while (!Atomics.load(head, 0)) Atomics.wait(head, 0, 0);
  }
  function call(service, json, data, transfer = []) {
    lastService = service;
    wait({ service, json, data }, transfer);
    return new TextDecoder().decode(text.slice(0, head[1]));
  }
  return {
    call,
    ask(service, json, bytes) {
      const data = bytes && withBytes(bytes, (view) => view.slice());
      return call(service, json, data, data ? [data.buffer] : []);
    },
    receive: (into) =>
      withBytes(into, (view) => {
        for (let at = 0; at < view.length; at += head[2]) {
          if (at) wait({ service: lastService, wantsMore: true }, []);
          if (!head[2]) throw new Error(`${lastService} gave too few bytes.`);
          view.set(piece.subarray(0, head[2]), at);
        }
      }),
  };
}

/**
 * The answering end. A service is given its arguments and any data, and gives { value, pieces }:
 * JSON, and an iterator of bytes. Both may be left out. It must not keep the data.
 */
export function answerer(shared, services) {
  const { head, text, piece } = viewsOf(shared);
  let pieces;
  return async ({ service, json, data, wantsMore }) => {
    let reply = {};
    try {
      if (!wantsMore) {
        pieces?.return();
        const answer = await services[service](...JSON.parse(json), data);
        [reply, pieces] = [{ value: answer?.value }, answer?.pieces];
      }
      const bytes = pieces?.next().value ?? [];
      piece.set(bytes);
      head[2] = bytes.length;
    } catch (error) {
      reply = { failure: { name: error?.name ?? "Error", message: `${error?.message ?? error}` } };
      head[2] = 0;
    }
    discard(data);
    const encoded = new TextEncoder().encode(JSON.stringify(reply));
    text.set(encoded);
    head[1] = encoded.length;
    Atomics.store(head, 0, 1);
    Atomics.notify(head, 0);
  };
}
