import type { Projection } from "../draw/projection.ts";
import { isAdditive } from "../draw/sheet.ts";
import { type Vertices, vertexRow, vertexSize } from "../draw/triangles.ts";
import type { Batch } from "../index.ts";
import { compositingOf } from "./composite.ts";
import type { TrimmedFrame, TrimmedFrames } from "./frames.ts";
import { maxSide, type PixelBuffer } from "./pixel-buffer.ts";
import { quad } from "./quads.ts";
import { particle, pixel, point, shade, shaded } from "./shading.ts";

/** A batch that covers more pixels than this is filled at a lower resolution, so that its time is bounded. */
const maxPixels = 1 << 16;

const corners = new Float64Array(4 * point.size);
/** The values where a row of pixels enters a polygon and where it leaves, in either order. */
const ends = new Float64Array(2 * point.size);
/** The polygons' left, top, right and bottom, and the sum of their areas. */
const extent = new Float64Array(5);

/** Fills polygons pixel by pixel, for what drawImage cannot do: shading, and textured meshes. */
export class PolygonFiller {
  /** The quad that add takes. */
  readonly next: Float64Array = new Float64Array(quad.size);
  readonly #buffer: PixelBuffer;
  #batch!: Batch;
  #masks!: TrimmedFrame[];
  /** The buffer's pixels for each of the canvas's, or 0 while the polygons are only measured. */
  #scale: number = 0;

  constructor(buffer: PixelBuffer) {
    this.#buffer = buffer;
  }

  /** Draws the polygons that addAll adds. It is called twice: to measure them, and to fill them. */
  draw(batch: Batch, masks: TrimmedFrame[], addAll: () => void): void {
    const buffer = this.#buffer;
    this.#batch = batch;
    this.#masks = masks;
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
      corners[n + point.u] = u;
      corners[n + point.v] = v;
      corners[n + point.nearness] = 1;
      this.#finishCorner(n, row);
    }
    this.#polygon(4, frame, row);
  }

  /** Adds the triangles whose corners are all in view. */
  addTriangles({ data, length }: Vertices, projection: Projection, frames: TrimmedFrames): void {
    for (let at = 0; at < length; ) {
      const frame = frames.get(data[at + 9] | 0, data[at + 10] | 0);
      const row = data[at + vertexRow] | 0;
      let inView = 0;
      for (let n = 0; n < 3 * point.size; n += point.size, at += vertexSize) {
        inView += +projection.project(data[at], data[at + 1], data[at + 2], corners, n);
        for (let k = point.color; k <= point.v; k++) corners[n + k] = data[at + k];
        corners[n + point.nearness] = projection.pixels(data[at], data[at + 1], data[at + 2]);
        this.#finishCorner(n, data[at + vertexRow] | 0);
      }
      if (inView === 3) this.#polygon(3, frame, row);
    }
  }

  #finishCorner(n: number, row: number): void {
    const { floats, at } = this.#batch;
    corners[n + point.textureU] = at.textureU ? floats[at.textureU + row] : corners[n + point.u];
    corners[n + point.dissolve] = at.dissolve && floats[at.dissolve + row];
    for (let k = point.color; k < point.size; k++) corners[n + k] *= corners[n + point.nearness];
  }

  /** Measures or fills the convex polygon in corners. */
  #polygon(count: number, frame: TrimmedFrame, row: number): void {
    const size = count * point.size;
    const scale = this.#scale;
    const buffer = this.#buffer;
    let top = 1e9;
    let bottom = 0;
    let area = 0;
    for (let a = 0; a < size; a += point.size) {
      const b = (a + point.size) % size;
      area += corners[a] * corners[b + 1] - corners[a + 1] * corners[b];
      top = Math.min(top, corners[a + 1]);
      bottom = Math.max(bottom, corners[a + 1]);
      for (let k = 0; k < 2; k++) {
        extent[k] = Math.min(extent[k], corners[a + k]);
        extent[2 + k] = Math.max(extent[2 + k], corners[a + k]);
      }
    }
    // A polygon that passes close to the eye may be far larger than any canvas.
    extent[4] += Math.min(Math.abs(area) / 2, maxSide ** 2);
    if (!scale) return;

    const { floats, at, material } = this.#batch;
    const { operation } = compositingOf(material);
    const { bytes } = buffer;
    const adds = isAdditive(material);
    particle[0] = at.age && floats[at.age + row];
    particle[1] = at.random && floats[at.random + row];
    particle[2] = (particle[1] * 256) % 1;
    for (let j = Math.max(top * scale - buffer.top, 0) | 0; j < buffer.height; j++) {
      const y = (buffer.top + j + 0.5) / scale;
      if (y >= bottom) break;
      let found = 0;
      for (let a = 0; a < size; a += point.size) {
        const b = (a + point.size) % size;
        const [toA, toB] = [corners[a + 1] - y, corners[b + 1] - y];
        if (toA > 0 === toB > 0) continue;
        // Two polygons that share an edge get the very same numbers here, so they leave no seam.
        for (let k = 0; k < point.size; k++)
          ends[found++] = (corners[a + k] * toB - corners[b + k] * toA) / (toB - toA);
      }
      const from = ends[0] * scale - buffer.left - 0.5;
      const to = ends[point.size] * scale - buffer.left - 0.5;
      const end = found && Math.min(Math.max(from, to), buffer.width);
      for (let i = Math.ceil(Math.max(Math.min(from, to), 0)); i < end; i++) {
        const t = (i - from) / (to - from);
        for (let k = point.nearness; k < point.size; k++) {
          pixel[k] =
            (ends[k] + (ends[point.size + k] - ends[k]) * t) / (k > point.nearness ? pixel[point.nearness] : 1);
        }
        shade(material, frame, this.#masks);
        const n = 4 * (j * buffer.stride + i);
        const peak = Math.max(shaded[0], shaded[1], shaded[2]) * material.brightness;
        const alpha = adds ? Math.min(Math.max(peak, shaded[3]), 1) : shaded[3];
        // These blends give the same whether the polygons meet each other first or the canvas.
        for (let k = 0; k < 4; k++) {
          const s = k < 3 ? Math.min(shaded[k] * material.brightness, alpha) : alpha;
          const hidden = operation === "lighter" ? 0 : operation === "screen" ? s : alpha;
          const darkened = operation === "multiply" ? bytes[n + 3] - bytes[n + k] : 0;
          bytes[n + k] = s * (255 - darkened) + bytes[n + k] * (1 - hidden);
        }
      }
    }
  }
}
