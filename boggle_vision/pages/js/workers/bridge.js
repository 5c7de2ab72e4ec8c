// Python cannot await, so its worker sleeps until another thread puts the answer in shared memory.
//
// The memory holds [is answered, length of the JSON], the JSON, and then as many of the answer's
// bytes as fit. The rest are asked for in turn.

const [HEAD, SIZE] = [8, 4_000_000];

export const sharedMemory = () => new SharedArrayBuffer(SIZE);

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
  const [head, body] = [new Int32Array(shared, 0, 2), new Uint8Array(shared, HEAD)];
  let lastService;
  function wait(call, transfer) {
    Atomics.store(head, 0, 0);
    post(call, transfer);
    while (!Atomics.load(head, 0)) Atomics.wait(head, 0, 0);
  }
  function call(service, json, data, transfer = []) {
    lastService = service;
    wait({ service, json, data }, transfer);
    return new TextDecoder().decode(body.slice(0, head[1]));
  }
  return {
    call,
    ask(service, json, bytes) {
      const data = bytes && withBytes(bytes, (view) => view.slice());
      return call(service, json, data, data ? [data.buffer] : []);
    },
    receive: (into) =>
      withBytes(into, (view) => {
        for (let from = 0; from < view.length; ) {
          if (from) wait({ service: lastService, from }, []);
          const piece = body.subarray(head[1], head[1] + view.length - from);
          view.set(piece, from);
          from += piece.length;
        }
      }),
  };
}

/** The answering end. A service is given its arguments and any bytes, and gives { value, bytes }. */
export function answerer(shared, services) {
  const [head, body] = [new Int32Array(shared, 0, 2), new Uint8Array(shared, HEAD)];
  let unsent;
  function write(json, bytes, from) {
    const text = new TextEncoder().encode(json);
    const end = from + body.length - text.length;
    body.set(text);
    body.set(bytes.subarray(from, end), text.length);
    unsent = end < bytes.length ? bytes : null;
    head[1] = text.length;
    Atomics.store(head, 0, 1);
    Atomics.notify(head, 0);
  }
  return async ({ service, json, data, from }) => {
    if (from) return write("", unsent, from);
    try {
      const { value, bytes } = (await services[service](...JSON.parse(json), data)) ?? {};
      write(JSON.stringify({ value }), bytes ?? new Uint8Array(), 0);
    } catch (error) {
      const failure = { name: error?.name ?? "Error", message: String(error?.message ?? error) };
      write(JSON.stringify({ failure }), new Uint8Array(), 0);
    }
  };
}
