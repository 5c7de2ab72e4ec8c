// The parts of a JPEG as cameras write it: eight bits, grey or YCbCr, in one baseline scan.

const [FRAMES, HUFFMAN, SCAN, QUANTISERS, RESTARTS] = [[0xc0, 0xc1], 0xc4, 0xda, 0xdb, 0xdd];
const [EXIF, ADOBE, ORIENTATION] = [0xe1, 0xee, 274];

export const insist = (isSo) => {
  if (!isSo) throw new RangeError("This is not a plain and whole JPEG.");
};

/** Throws a RangeError for any other kind. */
export function parse(bytes) {
  const file = { quantisers: [], huffman: [], interval: 0 };
  for (let at = 2; !file.scan; ) {
    insist(bytes[at] === 255);
    const [kind, end] = [bytes[at + 1], at + 2 + wordAt(bytes, at + 2)];
    insist(end > at + 3 && end <= bytes.length);
    const body = bytes.subarray(at + 4, end);
    if (FRAMES.includes(kind)) Object.assign(file, frame(body));
    else if (kind === HUFFMAN) addHuffmanTables(file.huffman, body);
    else if (kind === QUANTISERS) addQuantisers(file.quantisers, body);
    else if (kind === RESTARTS) file.interval = wordAt(body, 0);
    else if (kind === EXIF) file.orientation ??= orientation(body);
    else if (kind === ADOBE) insist(body[11] === 1);
    else if (kind === SCAN) {
      giveTables(file, body);
      Object.assign(file, unstuffed(bytes.subarray(end)));
    } else insist(kind >= 0xe0);
    at = end;
  }
  return file;
}

const wordAt = (bytes, at) => (bytes[at] << 8) | bytes[at + 1];

function frame(body) {
  const [height, width, count] = [wordAt(body, 1), wordAt(body, 3), body[5]];
  insist(body[0] === 8 && height && width && (count === 1 || count === 3));
  const components = Array.from({ length: count }, (_, at) => {
    const [id, blocks, table] = body.subarray(6 + 3 * at);
    const [across, down] = count === 1 ? [1, 1] : [blocks >> 4, blocks & 15];
    insist([across, down].every((n) => [1, 2, 4].includes(n)) && id !== "R".charCodeAt());
    return { id, across, down, table };
  });
  return { width, height, components };
}

function addHuffmanTables(tables, body) {
  for (let at = 0; at < body.length; ) {
    const counts = body.slice(at + 1, at + 17);
    const end = at + 17 + counts.reduce((sum, count) => sum + count, 0);
    tables[body[at]] = { counts, symbols: body.slice(at + 17, end) };
    at = end;
  }
}

function addQuantisers(tables, body) {
  for (let at = 0; at < body.length; at += body[at] > 15 ? 129 : 65) {
    const step = (_, k) => (body[at] > 15 ? wordAt(body, at + 1 + 2 * k) : body[at + 1 + k]);
    tables[body[at] & 15] = Int32Array.from({ length: 64 }, step);
  }
}

function giveTables({ components, huffman, quantisers }, body) {
  insist(body[0] === components?.length);
  for (const [at, one] of components.entries()) {
    const [id, tables] = body.subarray(1 + 2 * at);
    one.dc = huffman[tables >> 4];
    one.ac = huffman[16 + (tables & 15)];
    one.quantiser = quantisers[one.table];
    insist(id === one.id && one.dc && one.ac && one.quantiser);
  }
}

/** The scan's bits alone, and the byte at which they go on after each restart marker. */
function unstuffed(bytes) {
  const [scan, restarts] = [new Uint8Array(bytes.length + 4), []];
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 255) scan[length++] = bytes[at];
    else if (bytes[++at] === 0) scan[length++] = 255;
    else if (bytes[at] >> 3 === 0xd0 >> 3) restarts.push(length);
    else break;
  }
  return { scan: new DataView(scan.buffer, 0, length + 4), restarts };
}

function orientation(body) {
  if (String.fromCharCode(...body.subarray(0, 4)) !== "Exif") return;
  try {
    const tiff = new DataView(body.slice(6).buffer);
    const isLittle = tiff.getUint8(0) === "I".charCodeAt();
    const start = tiff.getUint32(4, isLittle);
    for (let left = tiff.getUint16(start, isLittle), at = start + 2; left--; at += 12)
      if (tiff.getUint16(at, isLittle) === ORIENTATION) {
        const isLong = tiff.getUint16(at + 2, isLittle) === 4;
        return isLong ? tiff.getUint32(at + 8, isLittle) : tiff.getUint16(at + 8, isLittle);
      }
  } catch {} // bad metadata spoils no pixels
}
