// Each shape has a Path2D of its own, because the context's path is the host's, and restore does not bring it back.

import { corner } from "../draw/meshes.ts";
import type { Projection } from "../draw/projection.ts";
import { forEachSolidTriangle } from "../draw/solids.ts";
import type { Batch, Line } from "../index.ts";
import type { Context } from "./frames.ts";

const pixels = new Float64Array(6);

/** Draws cubes or shards. Neighbouring triangles of one colour share a path, or a seam would show between them. */
export function drawSolids(batch: Batch, projection: Projection, context: Context): void {
  let path = new Path2D();
  let last = "";
  context.resetTransform();
  context.globalAlpha = 1;
  forEachSolidTriangle(batch, projection, (corners) => {
    const [r, g, b, alpha] = corners.subarray(corner.color);
    const scale = (255 * batch.material.brightness) / (alpha || 1);
    const color = `rgb(${[r, g, b].map((channel) => Math.round(channel * scale))},${alpha})`;
    if (last !== color + corners[corner.row]) {
      context.fill(path);
      path = new Path2D();
      last = color + corners[corner.row];
      context.fillStyle = color;
    }
    for (let k = 0, n = 0; k < 6; k += 2, n += corner.size) {
      if (!projection.project(corners[n], corners[n + 1], corners[n + 2], pixels, k)) return;
    }
    path.moveTo(pixels[0], pixels[1]);
    path.lineTo(pixels[2], pixels[3]);
    path.lineTo(pixels[4], pixels[5]);
  });
  context.fill(path);
}

export function drawLine({ from, to, color }: Line, projection: Projection, context: Context): void {
  let [first, last] = [0, 1];
  if (!projection.flat) {
    const start = projection.depth(from.x, from.y, from.z);
    const rise = projection.depth(to.x, to.y, to.z) - start;
    const [near, far] = [(projection.near - start) / rise, (projection.far - start) / rise];
    [first, last] = [Math.max(Math.min(near, far), 0), Math.min(Math.max(near, far), 1)];
  }
  if (!(first < last)) return;
  const path = new Path2D();
  for (const t of [first, last]) {
    projection.project(
      from.x + (to.x - from.x) * t,
      from.y + (to.y - from.y) * t,
      from.z + (to.z - from.z) * t,
      pixels,
      0,
    );
    path.lineTo(pixels[0], pixels[1]);
  }
  context.strokeStyle = color;
  context.stroke(path);
}
