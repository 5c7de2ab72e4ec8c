// A JPEG's blocks of coefficients, from any place in its scan.
//
// They come in units, each with the blocks of all the components for one patch of the picture.

import { insist } from "./file.js";

const QUICK = 10; // bits: codes up to this length are looked up
const STRIDE = 16; // units from one bookmark to the next

/** Each `quick` entry is a code's length × 256 + its symbol. */
function decoding({ counts, symbols }) {
  const quick = new Int32Array(1 << QUICK);
  const [ends, offsets] = [new Int32Array(17), new Int32Array(17)];
  for (let length = 1, code = 0, at = 0; length <= 16; length++, code *= 2) {
    offsets[length] = at - code;
    for (let left = counts[length - 1]; left > 0; left--, code++, at++) {
      const free = QUICK - length;
      if (free >= 0) quick.fill((length << 8) | symbols[at], code << free, (code + 1) << free);
    }
    ends[length] = code;
  }
  return { quick, ends, offsets, symbols };
}

function longEntry({ ends, offsets, symbols }, bits) {
  for (let length = QUICK + 1; length <= 16; length++) {
    const code = bits >>> (32 - length);
    if (code < ends[length]) return (length << 8) | symbols[code + offsets[length]];
  }
  return insist(false);
}

/** Throws a RangeError where the bits are damaged, or run out. */
export class Scan {
  /** The last block's coefficients that are not zero, and their places along the zigzag. */
  values = new Int32Array(64);
  places = new Int32Array(64);
  /** The next bit, and each component's last level. */
  state = new Int32Array(4);
  bookmarks = [];
  unit = 0;

  constructor({ scan, restarts, interval, components }) {
    Object.assign(this, { scan, restarts, interval, components });
    this.tables = components.map(({ dc, ac }) => ({ dc: decoding(dc), ac: decoding(ac) }));
  }

  /** The caller then reads all of that unit's blocks. */
  goTo(unit) {
    if (unit !== this.unit) {
      const mark = Math.min(Math.floor(unit / STRIDE), this.bookmarks.length / 4 - 1);
      if (mark >= 0) this.state.set(this.bookmarks.slice(4 * mark, 4 * mark + 4));
      this.unit = Math.max(mark, 0) * STRIDE;
    }
    for (this.#begin(); this.unit <= unit; this.#begin())
      for (const [at, { across, down }] of this.components.entries())
        for (let left = across * down; left > 0; left--) this.readBlock(at);
  }

  #begin() {
    const { interval, state, bookmarks } = this;
    const unit = this.unit++;
    if (interval && unit && unit % interval === 0) {
      insist(unit / interval <= this.restarts.length);
      state.fill(0)[0] = 8 * this.restarts[unit / interval - 1];
    }
    if (unit === (bookmarks.length / 4) * STRIDE) bookmarks.push(...state);
  }

  /** Returns how many `values` it has. */
  readBlock(component) {
    const { scan, state, values, places } = this;
    const { dc, ac } = this.tables[component];
    let [bit, table, count] = [state[0], dc, 0];
    for (let place = 0; place < 64; place++, table = ac) {
      let bits = scan.getInt32(bit >>> 3) << (bit & 7);
      const entry = table.quick[bits >>> (32 - QUICK)] || longEntry(table, bits);
      const size = entry & 15;
      bit += entry >> 8;
      if (place && !(entry & 255)) break;
      place += (entry >> 4) & 15;
      let value = 0;
      if (size) {
        bits = scan.getInt32(bit >>> 3) << (bit & 7);
        value = (bits >>> (32 - size)) - (~(bits >> 31) & ((1 << size) - 1));
        bit += size;
      }
      if (!place) value = state[1 + component] += value;
      values[count] = value;
      places[count++] = place & 63;
    }
    state[0] = bit;
    return count;
  }
}
