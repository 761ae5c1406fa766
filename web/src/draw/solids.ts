// Cubes and shards as lit triangles, for the renderers that do not draw them as instances.
import type { Batch, Geometry } from "../index.ts";
import { corner, corners, normal, place, sizes, take } from "./meshes.ts";
import type { Projection } from "./projection.ts";

const order: number[] = [];
const distances: number[] = [];

/** Calls fill with each triangle that faces the eye. The farthest solid is first, as there may be no depth buffer. */
export function forEachSolidTriangle(
  batch: Batch,
  projection: Projection,
  fill: (corners: Float32Array) => void,
): void {
  const { floats, at } = batch;
  const { triangles } = batch.material.geometry as Geometry;
  const { eye } = projection;
  if (projection.flat) return;
  let count = 0;
  for (let i = 0; i < batch.length; i++) {
    const x = floats[at.x + i];
    const y = floats[at.y + i];
    const z = floats[at.z + i];
    distances[i] = (x - eye[0]) ** 2 + (y - eye[1]) ** 2 + (z - eye[2]) ** 2;
    if (Math.abs(floats[at.width + i]) * projection.pixels(x, y, z) >= 0.5) order[count++] = i;
  }
  order.length = count;
  order.sort((a, b) => distances[b] - distances[a]);

  for (const i of order) {
    sizes[0] = sizes[1] = sizes[2] = Math.abs(floats[at.width + i]);
    place(batch, projection, i);
    for (let first = 0; first < triangles.length; first += 3) {
      if (!take(triangles, first, projection, 1)) continue;
      const length = Math.sqrt(normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2);
      const shade = 0.65 + (0.05 * (2 * normal[0] + 6 * normal[1] + 3 * normal[2])) / length;
      for (let n = 0; n < corners.length; n += corner.size) {
        for (let k = 0; k < 3; k++) corners[n + corner.color + k] *= shade;
        corners[n + corner.row] = i;
      }
      fill(corners);
    }
  }
}
