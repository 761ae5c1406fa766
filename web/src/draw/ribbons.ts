import type { Batch, Sheet } from "../index.ts";
import { Floats } from "./floats.ts";
import type { Projection } from "./projection.ts";
import { frameWidth, type Size } from "./sheet.ts";

/** The offset of each value in a cross-section. The corners are x, y and z, and the colour is premultiplied, from 0 to 1. */
// biome-ignore lint/suspicious/noConstEnum: the build puts in its numbers
export const enum section {
  top = 0,
  bottom = 3,
  color = 6,
  u = 10,
  pixels = 11,
  frame = 12,
  joined = 13,
  /** The entry of the batch. */
  row = 14,
  size = 15,
}

/** The cross-sections of a batch of ribbons, from head to tail, in the world's coordinates. */
export class CrossSections extends Floats {
  /** Three vectors across the ribbon: for the segment before a point, for the one after it, and their mitre. */
  readonly #sides: Float64Array = new Float64Array(9);

  build(batch: Batch, projection: Projection, picture: Size): void {
    const { floats, words, at, length } = batch;
    this.reset(2 * length * section.size);
    for (let start = 0, end = 1; start < length; start = end++) {
      while (end < length && words[at.joined + end]) end++;
      if (floats[at.along + start] <= floats[at.along + end - 1])
        this.#ribbon(batch, projection, picture, start, end, 1);
      else this.#ribbon(batch, projection, picture, end - 1, start - 1, -1);
    }
  }

  #ribbon(batch: Batch, projection: Projection, picture: Size, head: number, end: number, step: number): void {
    const frame = batch.at.frame ? batch.words[batch.at.frame + head] : batch.firstFrame;
    const sides = this.#sides;
    const { floats, at } = batch;
    let i = head;
    if (at.turnX) {
      for (; i !== end; i += step) {
        sides[0] = floats[at.turnX + i];
        sides[1] = floats[at.turnY + i];
        sides[2] = at.turnZ && floats[at.turnZ + i];
        this.#add(batch, projection, picture, frame, i, 0, +(i !== head));
      }
      return;
    }
    for (let next = head + step; next !== end; next += step) {
      if (!this.#side(batch, projection, i, next)) continue;
      const cos = sides[0] * sides[3] + sides[1] * sides[4] + sides[2] * sides[5];
      if (i === head || cos < -0.5) {
        // Where it doubles back a mitre would be a spike, so one strip ends and another starts.
        if (i !== head) this.#add(batch, projection, picture, frame, i, 0, 1);
        this.#add(batch, projection, picture, frame, i, 3, 0);
      } else {
        for (let k = 0; k < 3; k++) sides[6 + k] = (sides[k] + sides[3 + k]) / (1 + cos);
        this.#add(batch, projection, picture, frame, i, 6, 1);
      }
      for (let k = 0; k < 3; k++) sides[k] = sides[3 + k];
      i = next;
    }
    if (i !== head) this.#add(batch, projection, picture, frame, i, 0, 1);
  }

  /** Finds the unit vector across the segment from i to next, and returns false if the segment has no length on screen. */
  #side({ floats, at }: Batch, projection: Projection, i: number, next: number): boolean {
    const x = floats[at.x + i];
    const y = floats[at.y + i];
    const z = at.z && floats[at.z + i];
    const tx = floats[at.x + next] - x;
    const ty = floats[at.y + next] - y;
    const tz = at.z && floats[at.z + next] - z;
    const ex = projection.flat ? 0 : projection.eye[0] - x;
    const ey = projection.flat ? 0 : projection.eye[1] - y;
    const ez = projection.flat ? -1 : projection.eye[2] - z;
    const sx = ey * tz - ez * ty;
    const sy = ez * tx - ex * tz;
    const sz = ex * ty - ey * tx;
    const length = Math.sqrt(sx * sx + sy * sy + sz * sz);
    this.#sides[3] = sx / length;
    this.#sides[4] = sy / length;
    this.#sides[5] = sz / length;
    return (length / Math.sqrt(ex * ex + ey * ey + ez * ez)) * projection.pixels(x, y, z) >= 0.01;
  }

  #add(
    batch: Batch,
    projection: Projection,
    picture: Size,
    frame: number,
    i: number,
    side: number,
    joined: number,
  ): void {
    const { floats, words, at, material } = batch;
    const { data, length: n } = this;
    data[n] = floats[at.x + i];
    data[n + 1] = floats[at.y + i];
    data[n + 2] = at.z && floats[at.z + i];
    const scale = projection.pixels(data[n], data[n + 1], data[n + 2]);
    const unit = material.native ? frameWidth(material.sheet as Sheet, frame, picture) : 1;
    const width = Math.abs(floats[at.width + i]) * unit * scale;
    const pixels = Math.max(width, 1);
    for (let k = 0; k < 3; k++) {
      const half = (this.#sides[side + k] * pixels) / scale / 2;
      data[n + section.bottom + k] = data[n + k] + half;
      data[n + k] -= half;
    }
    const color = words[at.color + i] | 0;
    for (let k = 0; k < 4; k++) data[n + section.color + k] = (((color >> (8 * k)) & 255) / 255) * Math.min(width, 1);
    data[n + section.u] = 1 - floats[at.along + i];
    data[n + section.pixels] = pixels;
    data[n + section.frame] = frame;
    data[n + section.joined] = joined;
    data[n + section.row] = i;
    this.length += section.size;
  }
}
