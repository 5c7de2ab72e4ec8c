// Call OpenCV.js for `browser/opencv.py`, and free every Mat that the call makes.

import { withBytes } from "./bridge.js";

export async function loadOpenCV() {
  const cv = await (await import("../../runtime/opencv.js")).default();
  let [made, written] = [[], []];

  function own(mat) {
    made.push(mat);
    return mat;
  }
  function free() {
    for (const mat of made) mat.delete();
    [made, written] = [[], []];
  }
  function filled([rows, columns, channels, depth], bytes) {
    const mat = own(new cv.Mat(rows, columns, depth + (channels - 1) * cv.CV_8UC2));
    withBytes(bytes, (view) => mat.data.set(view));
    return mat;
  }
  const matsIn = (output) =>
    output instanceof cv.Mat
      ? output
      : Array.from({ length: output.size() }, (_, at) => own(output.get(at)));

  return {
    /** Answers with the function's value and the forms of its outputs, which must then be taken. */
    call(name, json, ...arrays) {
      const outputs = [];
      const toArgument = (given) => {
        if (!given?.in && !given?.out) return given;
        const mat = given.in ? filled(given.in, arrays.shift()) : own(new cv[given.out]());
        if (given.out) outputs.push(mat);
        return mat;
      };
      try {
        const value = cv[name](...JSON.parse(json).map(toArgument));
        const isMat = value instanceof cv.Mat;
        written = isMat ? [own(value)] : outputs.flatMap(matsIn);
        const forms = written.map((mat) => [mat.rows, mat.cols, mat.channels(), mat.depth()]);
        return JSON.stringify([isMat ? null : value, forms]);
      } catch (error) {
        throw error instanceof Error ? error : new Error(`OpenCV's ${name} failed.`);
      } finally {
        if (!written.length) free();
      }
    },
    take(...arrays) {
      arrays.forEach((into, at) => void withBytes(into, (view) => view.set(written[at].data)));
      free();
    },
  };
}
