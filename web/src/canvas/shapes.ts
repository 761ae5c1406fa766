// Each shape has a Path2D of its own, because the context's path is the host's, and restore does not bring it back.

import { forEachFace } from "../draw/meshes.ts";
import type { Projection } from "../draw/projection.ts";
import type { Batch, Line } from "../index.ts";
import type { Context } from "./frames.ts";

const pixels = new Float64Array(4);

export function drawMeshes(batch: Batch, projection: Projection, context: Context): void {
  context.resetTransform();
  forEachFace(batch, projection, (face, points, color) => {
    const path = new Path2D();
    for (const k of face) {
      if (!projection.project(points[3 * k], points[3 * k + 1], points[3 * k + 2], pixels, 0)) return;
      path.lineTo(pixels[0], pixels[1]);
    }
    const scale = (255 * batch.material.brightness) / (color[3] || 1);
    context.globalAlpha = color[3];
    context.fillStyle = `rgb(${color[0] * scale} ${color[1] * scale} ${color[2] * scale})`;
    context.fill(path);
  });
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
