import type { Projection } from "../draw/projection.ts";
import { CrossSections, section } from "../draw/ribbons.ts";
import { coarsestLevel, frameHeight, pickLevel } from "../draw/sheet.ts";
import type { Batch } from "../index.ts";
import type { TrimmedFrames } from "./frames.ts";
import { type QuadQueue, quad } from "./quads.ts";

const sections = new CrossSections();
/** A segment's pixels: the top and bottom corners at its tail's end, then those at its head's. */
const corners = new Float64Array(8);

/**
 * Canvas 2D maps a picture only to a parallelogram, in one colour. So each segment is cut into slices, as many as
 * keep the steps in outline and colour from showing.
 */
export function drawRibbons(batch: Batch, projection: Projection, frames: TrimmedFrames, out: QuadQueue): void {
  sections.build(batch, projection, frames.pixels);
  const { data } = sections;
  const { next } = out;
  const { material, view } = batch;
  for (let tail = 0; tail < sections.length; tail += section.size) {
    const head = tail - section.size;
    if (!data[tail + section.joined] || !project(projection, tail, 0) || !project(projection, head, 4)) continue;
    const runX = (corners[4] + corners[6] - corners[0] - corners[2]) / 2;
    const runY = (corners[5] + corners[7] - corners[1] - corners[3]) / 2;
    const widenX = corners[6] - corners[4] - corners[2] + corners[0];
    const widenY = corners[7] - corners[5] - corners[3] + corners[1];
    const length = Math.sqrt(runX * runX + runY * runY);
    let change = Math.sqrt(widenX * widenX + widenY * widenY);
    for (let k = section.color; k < section.color + 4; k++) {
      change = Math.max(change, 16 * Math.abs(data[head + k] - data[tail + k]));
    }
    const slices = Math.ceil(Math.min(change + 0.01, length / 2, 16));
    const spanU = Math.max(data[head + section.u] - data[tail + section.u], 1e-3);
    const frame = data[tail + section.frame] | 0;
    const pixels = Math.max(data[head + section.pixels], data[tail + section.pixels]);
    const texels = frameHeight(frames.sheet, frame, frames.pixels) / pixels;
    const trimmed = frames.get(frame, pickLevel(texels, view.detail, coarsestLevel(material)));

    for (let slice = 0; slice < slices; slice++) {
      const t = (slice + 0.5) / slices;
      const u = data[tail + section.u] + t * spanU;
      for (let k = 0; k < 4; k++) {
        next[quad.color + k] = data[tail + section.color + k] * (1 - t) + data[head + section.color + k] * t;
      }
      for (let k = 0; k < 2; k++) {
        const top = corners[k] + (corners[4 + k] - corners[k]) * t;
        // Browsers do not antialias an axis-aligned image. The 1e-3 tilts such a slice, so that it matches the others.
        next[quad.across + k] = ((k ? runY : runX) + 1e-3) / spanU;
        next[quad.down + k] = corners[2 + k] + (corners[6 + k] - corners[2 + k]) * t - top;
        next[quad.corner + k] = top - u * next[quad.across + k];
      }
      // Antialiased edges that meet leave no seam when they are added. With other blends the slices must overlap.
      const alpha = next[quad.color + 3];
      const overlap = material.blend === "add" ? 0 : alpha / 6 + alpha ** 4 / 2;
      const half = spanU * (0.5 / slices + overlap / 2 / length);
      next[quad.from] = u - half;
      next[quad.to] = u + half;
      out.add(trimmed);
    }
  }
}

function project(projection: Projection, at: number, to: number): boolean {
  const { data } = sections;
  const bottom = at + section.bottom;
  return (
    projection.project(data[at], data[at + 1], data[at + 2], corners, to) &&
    projection.project(data[bottom], data[bottom + 1], data[bottom + 2], corners, to + 2)
  );
}
