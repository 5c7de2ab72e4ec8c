// Make an ONNX file of what `sitebuild/rounded.py` has packed.

export function expanded(packed) {
  let at = packed.indexOf(10) + 1;
  const { size, terms, tensors } = JSON.parse(new TextDecoder().decode(packed.subarray(0, at)));
  function take(count) {
    at += count;
    return packed.subarray(at - count, at);
  }
  const floats = (count) => new Float32Array(new Uint8Array(take(4 * count)).buffer);
  const file = new Uint8Array(size);
  let end = 0;
  for (const [start, height, width, depth] of tensors) {
    const count = height * width * depth;
    file.set(take(start - end), end);
    const weights = new DataView(file.buffer, start, 4 * count);
    for (let term = 0; term < terms; term++)
      addTerm(weights, floats(height), floats(width), take(count), depth);
    end = start + 4 * count;
  }
  file.set(packed.subarray(at), end);
  return file;
}

function addTerm(weights, rows, columns, steps, depth) {
  for (let row = 0, at = 0; row < rows.length; row++)
    for (let column = 0; column < columns.length; column++)
      for (const end = at + depth; at < end; at++) {
        const term = ((steps[at] << 24) >> 24) * rows[row] * columns[column];
        weights.setFloat32(4 * at, weights.getFloat32(4 * at, true) + term, true);
      }
}
