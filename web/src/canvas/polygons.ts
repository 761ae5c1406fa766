import { corner } from "../draw/meshes.ts";
import type { Projection } from "../draw/projection.ts";
import type { Vertices } from "../draw/triangles.ts";
import type { Batch, Mapping } from "../index.ts";
import type { TrimmedFrame, TrimmedFrames } from "./frames.ts";
import { maxSide, type PixelBuffer } from "./pixel-buffer.ts";
import { quad } from "./quads.ts";
import { point, type Samplers, shadeRow } from "./shading.ts";

/** A batch that covers more pixels than this is filled at a lower resolution, so that its time is bounded. */
const maxPixels = 1 << 16;

const once: Omit<Mapping, "repeat"> = { tiles: [1, 1], scroll: [0, 0], randomOffset: [0, 0] };

/** A triangle before it is clipped. A corner holds its depth in place of its nearness, and x and y times that. */
const unclipped = new Float64Array(3 * point.size);
const corners = new Float64Array(4 * point.size);
/** The values where a row of pixels enters a polygon and where it leaves, in either order. They become shadeRow's values. */
const ends = new Float64Array(2 * point.size);
/** The polygons' left, top, right and bottom, and the sum of their areas. */
const extent = new Float64Array(5);
/** The left, top, right and bottom of one polygon. */
const box = new Float64Array(4);

/** Projects the point that is t of the way from one unclipped corner to another, to corners[n]. Returns the next n. */
function addCorner(n: number, a: number, b: number, t: number): number {
  const depth = unclipped[a + point.nearness] * (1 - t) + unclipped[b + point.nearness] * t;
  for (let k = 0; k < point.size; k++) corners[n + k] = (unclipped[a + k] * (1 - t) + unclipped[b + k] * t) / depth;
  corners[n + point.nearness] = 1 / depth;
  return n + point.size;
}

/** Fills polygons pixel by pixel, for what drawImage cannot do: shading, and textured meshes. */
export class PolygonFiller {
  /** The quad that add takes. */
  readonly next: Float64Array = new Float64Array(quad.size);
  readonly #buffer: PixelBuffer;
  #batch!: Batch;
  #samplers!: Samplers;
  /** The buffer's pixels for each of the canvas's, or 0 while the polygons are only measured. */
  #scale: number = 0;

  constructor(buffer: PixelBuffer) {
    this.#buffer = buffer;
  }

  /** Draws the polygons that addAll adds. It is called twice: to measure them, and to fill them. */
  draw(batch: Batch, samplers: Samplers, addAll: () => void): void {
    const buffer = this.#buffer;
    this.#batch = batch;
    this.#samplers = samplers;
    this.#scale = 0;
    extent.fill(1e9, 0, 2).fill(0, 2);
    addAll();
    const side = buffer.place(extent, 1);
    if (!side) return;
    this.#scale = Math.min(Math.sqrt(maxPixels / extent[4]), (maxSide - 2) / side, 1);
    buffer.place(extent, this.#scale);
    buffer.begin();
    addAll();
    buffer.draw(this.#scale);
  }

  /** Adds the sprite in next. */
  add(frame: TrimmedFrame, row: number): void {
    const { next } = this;
    for (let i = 0, n = 0; i < 4; i++, n += point.size) {
      const v = i >> 1;
      const u = (i & 1) ^ v;
      for (let k = 0; k < 2; k++) {
        corners[n + k] = next[quad.corner + k] + u * next[quad.across + k] + v * next[quad.down + k];
      }
      for (let k = 0; k < 4; k++) corners[n + point.color + k] = next[quad.color + k];
      corners[n + point.surface] = u;
      corners[n + point.surface + 1] = v;
      corners[n + point.nearness] = 1;
      this.#readRow(corners, n, row);
    }
    this.#polygon(4 * point.size, frame);
  }

  /** Adds triangles, without what is too near the eye. */
  addTriangles({ data, length }: Vertices, { matrix: m, flat, near }: Projection, frames: TrimmedFrames): void {
    const least = flat ? 0 : near;
    for (let at = 0; at < length; ) {
      const frame = frames.get(data[at + corner.frame] | 0, data[at + corner.level] | 0);
      for (let n = 0; n < unclipped.length; n += point.size, at += corner.size) {
        for (let k = 0; k < 3; k++) {
          const i = k + (k >> 1); // the matrix's rows for x, y and w
          unclipped[n + k] = m[i] * data[at] + m[4 + i] * data[at + 1] + m[8 + i] * data[at + 2] + m[12 + i];
        }
        for (let k = point.color; k < point.sprite; k++) unclipped[n + k] = data[at + k];
        this.#readRow(unclipped, n, data[at + corner.row] | 0);
      }
      let size = 0;
      for (let a = 0; a < unclipped.length; a += point.size) {
        const b = (a + point.size) % unclipped.length;
        const pastA = unclipped[a + point.nearness] - least;
        const pastB = unclipped[b + point.nearness] - least;
        if (pastA > 0) size = addCorner(size, a, b, 0);
        if (pastA > 0 !== pastB > 0) size = addCorner(size, a, b, pastA / (pastA - pastB));
      }
      this.#polygon(size, frame);
    }
  }

  /** Sets the values of the corner at to[n] that come from the batch. */
  #readRow(to: Float64Array, n: number, row: number): void {
    const { floats, at, material } = this.#batch;
    const { shading } = material;
    const age = at.age && floats[at.age + row];
    const random = at.random && floats[at.random + row];
    for (let i = 0; i < 4; i++) {
      const { tiles, scroll, randomOffset } = (i < 2 ? shading : shading?.dissolve)?.mapping ?? once;
      const k = i & 1;
      const place = !k && at.textureU ? floats[at.textureU + row] : to[n + point.surface + k];
      to[n + point.sprite + i] =
        place * tiles[k] - scroll[k] * age + randomOffset[k] * (k ? (random * 256) % 1 : random);
    }
    to[n + point.dissolve] = at.dissolve && floats[at.dissolve + row];
  }

  /** Measures or fills the convex polygon that the first numbers of corners hold. */
  #polygon(size: number, frame: TrimmedFrame): void {
    const scale = this.#scale;
    const buffer = this.#buffer;
    let area = 0;
    box.fill(1e9, 0, 2).fill(0, 2);
    for (let a = 0; a < size; a += point.size) {
      const b = (a + point.size) % size;
      area += corners[a] * corners[b + 1] - corners[a + 1] * corners[b];
      for (let k = 0; k < 2; k++) {
        box[k] = Math.min(box[k], corners[a + k]);
        box[2 + k] = Math.max(box[2 + k], corners[a + k]);
      }
    }
    if (!scale) {
      if (!buffer.place(box, 1)) return;
      for (let k = 0; k < 4; k++) extent[k] = k < 2 ? Math.min(extent[k], box[k]) : Math.max(extent[k], box[k]);
      extent[4] += Math.min(Math.abs(area) / 2, buffer.width * buffer.height);
      return;
    }

    this.#samplers[0].frame = frame;
    for (let j = Math.max(box[1] * scale - buffer.top, 0) | 0; j < buffer.height; j++) {
      const y = (buffer.top + j + 0.5) / scale;
      if (y >= box[3]) break;
      let found = 0;
      for (let a = 0; a < size; a += point.size) {
        const b = (a + point.size) % size;
        const toA = corners[a + 1] - y;
        const toB = corners[b + 1] - y;
        if (toA > 0 === toB > 0) continue;
        // Two polygons that share an edge get the very same numbers here, so they leave no seam.
        for (let k = 0; k < point.size; k++)
          ends[found++] = (corners[a + k] * toB - corners[b + k] * toA) / (toB - toA);
      }
      const from = ends[0] * scale - buffer.left - 0.5;
      const to = ends[point.size] * scale - buffer.left - 0.5;
      const first = Math.ceil(Math.max(Math.min(from, to), 0)) | 0;
      const end = Math.ceil(Math.min(Math.max(from, to), buffer.width)) | 0;
      if (!found || first >= end) continue;
      for (let k = 0; k < point.size; k++) {
        ends[point.size + k] = (ends[point.size + k] - ends[k]) / (to - from);
        ends[k] += ends[point.size + k] * (first - from);
      }
      const start = j * buffer.stride;
      shadeRow(this.#batch.material, this.#samplers, ends, buffer.bytes, 4 * (start + first), 4 * (start + end));
    }
  }
}
