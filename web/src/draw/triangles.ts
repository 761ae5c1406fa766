import type { Batch, Line, Sheet } from "../index.ts";
import { Floats } from "./floats.ts";
import type { Lens } from "./lens.ts";
import { Rungs, rung } from "./rungs.ts";
import { frameHeight, lowestLevel, pickLevel, type Size } from "./sheet.ts";
import { eachFace, type Fill } from "./solids.ts";

/** The attributes of a vertex: each one's name, size and offset. */
export const vertexLayout = [
  ["place", 3, 0],
  ["ink", 4, 3],
  ["mapping", 4, 7], // u, v, frame and level
] as const;

export const vertexSize = 11;

const rungs = /* @__PURE__ */ new Rungs();

/** Vertices for what a GPU cannot draw as instances: ribbons, sorted meshes and lines. */
export class Vertices extends Floats {
  get count(): number {
    return this.length / vertexSize;
  }

  ribbons(batch: Batch, lens: Lens, picture: Size): void {
    rungs.cut(batch, lens, picture);
    const { data } = rungs;
    const lowest = lowestLevel(batch.material);
    this.reset((rungs.length / rung.size) * 6 * vertexSize);
    // The rungs that hold the strip's current corners. On the inside of a tight bend one of them waits.
    let top = 0;
    let bottom = 0;
    for (let next = 0; next < rungs.length; next += rung.size) {
      if (data[next + rung.joined]) {
        const pixels = Math.max(data[next + rung.pixels], data[next - rung.size + rung.pixels]);
        const texels = frameHeight(batch.material.sheet as Sheet, data[next + rung.frame], picture) / pixels;
        const level = pickLevel(texels, batch.view.detail, lowest);
        const topAhead = isAhead(lens, top, bottom, next + rung.top);
        if (topAhead) {
          this.#triangle(top, bottom, next, 0, level);
          top = next;
        }
        if (isAhead(lens, top, bottom, next + rung.bottom)) this.#triangle(top, bottom, next, 1, level);
        else if (topAhead) continue;
        else top = next;
      } else top = next;
      bottom = next;
    }
  }

  meshes(batch: Batch, lens: Lens): void {
    this.reset(batch.length * 18 * vertexSize);
    eachFace(batch, lens, this.#face);
  }

  /** Holds the two ends of one line after another. */
  lines(lines: readonly Line[]): void {
    const data = this.reset(lines.length * 2 * vertexSize);
    for (const { from, to, color } of lines) {
      const [r, g, b, a] = [1, 3, 5, 7].map((k) => Number.parseInt(color.slice(k, k + 2), 16) / 255);
      for (const { x, y, z } of [from, to]) {
        data.set([x, y, z, r * a, g * a, b * a, a, 0, 0, 0, 0], this.length);
        this.length += vertexSize;
      }
    }
  }

  #triangle(top: number, bottom: number, next: number, v: number, level: number): void {
    this.#corner(top, 0, level);
    this.#corner(bottom, 1, level);
    this.#corner(next, v, level);
  }

  #corner(at: number, v: number, level: number): void {
    const { data, length: n } = this;
    const from = rungs.data;
    for (let k = 0; k < 3; k++) data[n + k] = from[at + v * rung.bottom + k];
    for (let k = 0; k < 4; k++) data[n + 3 + k] = from[at + rung.color + k];
    data[n + 7] = from[at + rung.u];
    data[n + 8] = v;
    data[n + 9] = from[at + rung.frame];
    data[n + 10] = level;
    this.length += vertexSize;
  }

  readonly #face: Fill = (face, points, color) => {
    for (let corner = 0; corner < 3 * (face.length - 2); corner++) {
      const point = face[corner % 3 && (corner % 3) + Math.floor(corner / 3)];
      for (let k = 0; k < 3; k++) this.data[this.length + k] = points[3 * point + k];
      this.data.set(color, this.length + 3);
      this.length += vertexSize;
    }
  };
}

/** Whether the eye sees the point at p on the tail's side of the line through two rungs' corners. */
function isAhead(lens: Lens, top: number, bottom: number, p: number): boolean {
  const { data } = rungs;
  let volume = 0;
  for (let k = lens.flat ? 2 : 0; k < 3; k++) {
    const u = (k + 1) % 3;
    const v = (k + 2) % 3;
    const cross =
      (data[bottom + rung.bottom + u] - data[top + u]) * (data[p + v] - data[top + v]) -
      (data[bottom + rung.bottom + v] - data[top + v]) * (data[p + u] - data[top + u]);
    volume += cross * (lens.flat ? 1 : data[top + k] - lens.eye[k]);
  }
  return volume > 0;
}
