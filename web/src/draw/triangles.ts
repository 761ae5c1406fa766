import type { Batch, Geometry, Line, Sheet } from "../index.ts";
import { Floats } from "./floats.ts";
import { forEachTriangle, maxTriangles } from "./meshes.ts";
import type { Projection } from "./projection.ts";
import { CrossSections, section } from "./ribbons.ts";
import { coarsestLevel, frameHeight, pickLevel, type Size } from "./sheet.ts";
import { forEachSolidTriangle } from "./solids.ts";

/** The attributes of a vertex: each one's name, size and offset. */
export const vertexLayout = [
  ["vertexPosition", 3, 0],
  ["vertexColor", 4, 3],
  ["vertexMapping", 4, 7], // u, v, frame and level
] as const;

/** After its attributes, a vertex holds the entry of the batch that it belongs to. Only shading reads that. */
export const vertexRow = 11;
export const vertexSize = 12;

const sections = /* @__PURE__ */ new CrossSections();

/** Vertices for what a GPU cannot draw as instances: ribbons, meshes and lines. */
export class Vertices extends Floats {
  get count(): number {
    return this.length / vertexSize;
  }

  ribbons(batch: Batch, projection: Projection, picture: Size): void {
    sections.build(batch, projection, picture);
    const { data } = sections;
    const coarsest = coarsestLevel(batch.material);
    this.reset((sections.length / section.size) * 6 * vertexSize);
    // The sections that hold the strip's current corners. On the inside of a tight bend, a corner that would move
    // backwards stays where it is, so that triangles do not overlap.
    // A ribbon with side vectors may be seen from behind, so each of its segments is drawn whole.
    const whole = batch.at.turnX > 0;
    let top = 0;
    let bottom = 0;
    for (let next = 0; next < sections.length; next += section.size) {
      if (data[next + section.joined]) {
        const pixels = Math.max(data[next + section.pixels], data[next - section.size + section.pixels]);
        const texels = frameHeight(batch.material.sheet as Sheet, data[next + section.frame], picture) / pixels;
        const level = pickLevel(texels, batch.view.detail, coarsest);
        const topAhead = whole || isAhead(projection, top, bottom, next + section.top);
        if (topAhead) {
          this.#triangle(top, bottom, next, 0, level);
          top = next;
        }
        if (whole || isAhead(projection, top, bottom, next + section.bottom))
          this.#triangle(top, bottom, next, 1, level);
        else if (topAhead) continue;
        else top = next;
      } else top = next;
      bottom = next;
    }
  }

  /** Takes textured meshes. */
  meshes(batch: Batch, projection: Projection, picture: Size): void {
    const corners = batch.length * (batch.material.geometry as Geometry).triangles.length;
    this.reset(Math.min(corners, 3 * maxTriangles) * vertexSize);
    forEachTriangle(batch, projection, picture, this.add);
  }

  #triangle(top: number, bottom: number, next: number, v: number, level: number): void {
    this.#corner(top, 0, level);
    this.#corner(bottom, 1, level);
    this.#corner(next, v, level);
  }

  #corner(at: number, v: number, level: number): void {
    const { data, length: n } = this;
    const from = sections.data;
    for (let k = 0; k < 3; k++) data[n + k] = from[at + v * section.bottom + k];
    for (let k = 0; k < 4; k++) data[n + 3 + k] = from[at + section.color + k];
    data[n + 7] = from[at + section.u];
    data[n + 8] = v;
    data[n + 9] = from[at + section.frame];
    data[n + 10] = level;
    data[n + vertexRow] = from[at + section.row];
    this.length += vertexSize;
  }

  readonly add = (corners: Float32Array): void => {
    this.data.set(corners, this.length);
    this.length += corners.length;
  };
}

/** Fills vertices with cubes or shards. */
export function setSolids(vertices: Vertices, batch: Batch, projection: Projection): void {
  vertices.reset(batch.length * (batch.material.geometry as Geometry).triangles.length * vertexSize);
  forEachSolidTriangle(batch, projection, vertices.add);
}

/** Fills vertices with the two ends of one line after another. */
export function setLines(vertices: Vertices, lines: readonly Line[]): void {
  const data = vertices.reset(lines.length * 2 * vertexSize);
  for (const { from, to, color } of lines) {
    const [r, g, b, a] = [1, 3, 5, 7].map((k) => Number.parseInt(color.slice(k, k + 2), 16) / 255);
    for (const { x, y, z } of [from, to]) {
      data.set([x, y, z, r * a, g * a, b * a, a, 0, 0, 0, 0], vertices.length);
      vertices.length += vertexSize;
    }
  }
}

/** Whether the eye sees the point at p on the tail's side of the line through two sections' corners. */
function isAhead(projection: Projection, top: number, bottom: number, p: number): boolean {
  const { data } = sections;
  let volume = 0;
  for (let k = projection.flat ? 2 : 0; k < 3; k++) {
    const u = (k + 1) % 3;
    const v = (k + 2) % 3;
    const cross =
      (data[bottom + section.bottom + u] - data[top + u]) * (data[p + v] - data[top + v]) -
      (data[bottom + section.bottom + v] - data[top + v]) * (data[p + u] - data[top + u]);
    volume += cross * (projection.flat ? 1 : data[top + k] - projection.eye[k]);
  }
  return volume > 0;
}
