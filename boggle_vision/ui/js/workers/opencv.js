// Call OpenCV.js for `browser/opencv.py`, and free every Mat that the call makes.
//
// A table takes thousands of calls, so arrays are named by their address in Python's memory.

async function start() {
  const binary = new URL("../../runtime/opencv.wasm", import.meta.url);
  const [script, module] = await Promise.all([
    import("../../runtime/opencv.js"),
    WebAssembly.compileStreaming(fetch(binary)),
  ]);
  const instantiateWasm = (imports, done) => done(new WebAssembly.Instance(module, imports));
  return script.default({ instantiateWasm });
}

/** `memory()` gives Python's, which moves as it grows. */
export async function loadOpenCV(memory) {
  const cv = await start();
  let [made, written] = [[], []];

  function own(mat) {
    made.push(mat);
    return mat;
  }
  function free() {
    for (const mat of made) mat.delete();
    [made, written] = [[], []];
  }
  function copyOf([address, rows, columns, channels, depth]) {
    const mat = own(new cv.Mat(rows, columns, depth + (channels - 1) * cv.CV_8UC2));
    const { data } = mat;
    data.set(memory().subarray(address, address + data.length));
    return mat;
  }
  const matsIn = (output) =>
    output instanceof cv.Mat
      ? output
      : Array.from({ length: output.size() }, (_, at) => own(output.get(at)));

  return {
    /** Answers with the function's value and the forms of its outputs, which must then be taken. */
    call(name, json) {
      const outputs = [];
      const toArgument = (given) => {
        if (!given?.in && !given?.out) return given;
        const mat = given.in ? copyOf(given.in) : own(new cv[given.out]());
        if (given.out) outputs.push(mat);
        return mat;
      };
      free();
      try {
        const value = cv[name](...JSON.parse(json).map(toArgument));
        const isMat = value instanceof cv.Mat;
        written = isMat ? [own(value)] : outputs.flatMap(matsIn);
        const forms = written.map((mat) => [mat.rows, mat.cols, mat.channels(), mat.depth()]);
        return JSON.stringify([isMat ? null : value, forms]);
      } catch (error) {
        throw error instanceof Error ? error : new Error(`OpenCV's ${name} failed.`);
      }
    },
    take(...addresses) {
      for (const [at, address] of addresses.entries()) memory().set(written[at].data, address);
    },
  };
}
