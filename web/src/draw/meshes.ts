import type { Batch, Geometry, Sheet } from "../index.ts";
import { Floats } from "./floats.ts";
import { type Projection, setAxes } from "./projection.ts";
import { coarsestLevel, frameHeight, pickLevel, type Size } from "./sheet.ts";

/** The offset of each value of a geometry's vertex. */
// biome-ignore lint/suspicious/noConstEnum: the build puts in its numbers
export const enum meshVertex {
  normal = 3,
  u = 6,
  color = 8,
  size = 12,
}

/** The offset of each value of a triangle's corner, after its x, y and z in the world. Vertices has the same layout. */
// biome-ignore lint/suspicious/noConstEnum: the build puts in its numbers
export const enum corner {
  color = 3,
  u = 7,
  frame = 9,
  level = 10,
  row = 11,
  size = 12,
}

/** The most triangles that one batch of textured meshes draws. */
export const maxTriangles = 1 << 19;

const axes = new Float64Array(9);
/** A mesh's width, height and depth. */
export const sizes = new Float64Array(3);
/** Its vertices, as corners. */
const placed = /* @__PURE__ */ new Floats();
/** The triangle that take has copied, and its normal, which is not of length 1. */
export const corners = new Float32Array(3 * corner.size);
export const normal = new Float64Array(3);

/**
 * Calls fill with the three corners of each triangle of a batch of textured meshes, in drawing order. picture is the size of
 * the host's, if the sheet names one.
 */
export function forEachTriangle(
  batch: Batch,
  projection: Projection,
  picture: Size,
  fill: (corners: Float32Array) => void,
): void {
  const { floats, words, at, length } = batch;
  const { triangles } = batch.material.geometry as Geometry;
  for (let i = Math.max(length - (((3 * maxTriangles) / triangles.length) | 0), 0); i < length; i++) {
    sizes[0] = floats[at.width + i];
    sizes[1] = floats[at.height + i];
    sizes[2] = floats[at.depth + i];
    const scale = projection.pixels(floats[at.x + i], floats[at.y + i], floats[at.z + i]);
    const pixels = Math.max(Math.abs(sizes[0]), sizes[1], sizes[2]) * scale;
    if (!sizes[0] || !(pixels >= 0.5)) continue;
    const frame = at.frame ? words[at.frame + i] : batch.firstFrame;
    const texels = frameHeight(batch.material.sheet as Sheet, frame, picture) / pixels;
    for (let n = 0; n < corners.length; n += corner.size) {
      corners[n + corner.frame] = frame;
      corners[n + corner.level] = pickLevel(texels, batch.view.detail, coarsestLevel(batch.material));
      corners[n + corner.row] = i;
    }
    place(batch, projection, i);
    // A mesh first draws the side that faces away, which is behind the other.
    for (let side = -1; side < 2; side += 2) {
      for (let n = 0; n < triangles.length; n += 3) if (take(triangles, n, projection, side)) fill(corners);
    }
  }
}

/** Sets placed to the vertices of entry i. */
export function place({ floats, words, at, material }: Batch, { flat, eye }: Projection, i: number): void {
  const { vertices, outlineFade } = material.geometry as Geometry;
  const data = placed.reset(vertices.length);
  const rgba = words[at.color + i] | 0;
  setAxes(axes, floats[at.turnX + i], floats[at.turnY + i], floats[at.turnZ + i], floats[at.turnW + i]);
  // A corner has as many numbers as a vertex, so both start at n.
  for (let n = 0; n < vertices.length; n += meshVertex.size) {
    let facing = 0;
    let normalSquared = 0;
    let distanceSquared = 0;
    for (let k = 0; k < 3; k++) {
      let p = floats[(k === 0 ? at.x : k === 1 ? at.y : at.z) + i];
      let turned = 0;
      for (let j = 0; j < 3; j++) {
        p += vertices[n + j] * sizes[j] * axes[3 * j + k];
        turned += vertices[n + meshVertex.normal + j] * sizes[(j + 1) % 3] * sizes[(j + 2) % 3] * axes[3 * j + k];
      }
      const toEye = flat ? k >> 1 : eye[k] - p;
      data[n + k] = flat && k === 2 ? 0 : p;
      data[n + corner.u + k] = vertices[n + meshVertex.u + k];
      facing += turned * toEye;
      normalSquared += turned * turned;
      distanceSquared += toEye * toEye;
    }
    const cosine = Math.abs(facing) / Math.sqrt(normalSquared * distanceSquared) || 0;
    const share = cosine < outlineFade ? (cosine / outlineFade) ** 2 : 1;
    for (let k = 0; k < 4; k++) {
      const color = (((rgba >> (8 * k)) & 255) / 255) * vertices[n + meshVertex.color + k];
      data[n + corner.color + k] = color * share * share * (3 - 2 * share);
    }
  }
}

/** Copies a triangle to corners, if it faces the eye and side is 1, or if it faces away and side is -1. */
export function take(triangles: Uint16Array, first: number, { flat, eye }: Projection, side: number): boolean {
  const { data } = placed;
  const a = corner.size * triangles[first];
  const b = corner.size * triangles[first + 1];
  const c = corner.size * triangles[first + 2];
  let facing = 0;
  for (let k = 0; k < 3; k++) {
    const u = (k + 1) % 3;
    const v = (k + 2) % 3;
    normal[k] =
      (data[b + u] - data[a + u]) * (data[c + v] - data[a + v]) -
      (data[b + v] - data[a + v]) * (data[c + u] - data[a + u]);
    facing += normal[k] * (flat ? -1 : eye[k] - data[a + k]);
  }
  // A mirror swaps the sides.
  if (!(facing * side * sizes[0] > 0)) return false;
  for (let j = 0; j < 3; j++) {
    for (let k = 0; k < corner.frame; k++) corners[j * corner.size + k] = data[corner.size * triangles[first + j] + k];
  }
  return true;
}
