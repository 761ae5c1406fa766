import type { Batch } from "../index.ts";
import { type Projection, setAxes } from "./projection.ts";

/** A convex mesh of width 1. Its faces wind anticlockwise from outside. */
export interface MeshShape {
  points: readonly (readonly number[])[];
  faces: readonly (readonly number[])[];
}

// biome-ignore format: a row for each list
export const meshShapes: Readonly<Record<"cube" | "shard", MeshShape>> = {
  cube: {
    points: [0, 1, 2, 3, 4, 5, 6, 7].map((k) => [(k & 1) - 0.5, ((k >> 1) & 1) - 0.5, (k >> 2) - 0.5]),
    faces: [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]],
  },
  shard: {
    points: [[0.05, 0.5, 0], [-0.05, -0.5, 0], [-0.3, -0.1, 0.12], [0.32, -0.2, 0.1], [0, -0.05, -0.2]],
    faces: [[0, 2, 3], [0, 3, 4], [0, 4, 2], [1, 3, 2], [1, 4, 3], [1, 2, 4]],
  },
};

/** Receives a face. The x, y and z of its corner k start at points[3 * face[k]]. */
export type FaceCallback = (face: readonly number[], points: Float64Array, color: Float64Array) => void;

const order: number[] = [];
const distances: number[] = [];
const axes = new Float64Array(9);
const points = new Float64Array(24);
const color = new Float64Array(4);

/** Calls fill with each shaded face of a batch of meshes that the eye can see, the farthest mesh first. */
export function forEachFace(batch: Batch, projection: Projection, fill: FaceCallback): void {
  const { floats, words, at } = batch;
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

  const shape = meshShapes[batch.material.mesh ?? "cube"];
  for (const i of order) {
    const width = Math.abs(floats[at.width + i]);
    setAxes(axes, floats[at.turnX + i], floats[at.turnY + i], floats[at.turnZ + i], floats[at.turnW + i]);
    for (let n = 0; n < shape.points.length; n++) {
      const p = shape.points[n];
      for (let k = 0; k < 3; k++) {
        const center = floats[(k === 0 ? at.x : k === 1 ? at.y : at.z) + i];
        points[3 * n + k] = center + width * (p[0] * axes[k] + p[1] * axes[3 + k] + p[2] * axes[6 + k]);
      }
    }
    for (const face of shape.faces) if (shade(face, eye, words[at.color + i] | 0)) fill(face, points, color);
  }
}

/** Sets color for a face, unless it points away from the eye. */
function shade(face: readonly number[], eye: Float64Array, rgba: number): boolean {
  const a = 3 * face[0];
  const b = 3 * face[1];
  const c = 3 * face[2];
  let facing = 0;
  let light = 0;
  let area = 0;
  for (let k = 0; k < 3; k++) {
    const u = (k + 1) % 3;
    const v = (k + 2) % 3;
    const normal =
      (points[b + u] - points[a + u]) * (points[c + v] - points[a + v]) -
      (points[b + v] - points[a + v]) * (points[c + u] - points[a + u]);
    facing += normal * (eye[k] - points[a + k]);
    light += normal * towardsLight[k];
    area += normal * normal;
  }
  const lit = 0.65 + (0.35 * light) / Math.sqrt(area);
  for (let k = 0; k < 4; k++) color[k] = (((rgba >> (8 * k)) & 255) / 255) * (k < 3 ? lit : 1);
  return facing > 0;
}

const towardsLight = [2 / 7, 6 / 7, 3 / 7];
