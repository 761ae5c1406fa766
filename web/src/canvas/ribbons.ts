import type { Lens } from "../draw/lens.ts";
import { Rungs, rung } from "../draw/rungs.ts";
import { frameHeight, lowestLevel, pickLevel } from "../draw/sheet.ts";
import type { Batch } from "../index.ts";
import type { Cutouts } from "./cutout.ts";
import { type Stamper, stamp } from "./stamper.ts";

const rungs = new Rungs();
/** A segment's pixels: the top and bottom corners at its tail's end, then those at its head's. */
const corners = new Float64Array(8);

/**
 * Canvas 2D maps a picture only to a parallelogram, in one colour. So each segment is cut into slices, as many as
 * keep the steps in outline and colour from showing.
 */
export function drawRibbons(batch: Batch, lens: Lens, cutouts: Cutouts, out: Stamper): void {
  rungs.cut(batch, lens, cutouts.pixels);
  const { data } = rungs;
  const { next } = out;
  const { material, view } = batch;
  for (let tail = 0; tail < rungs.length; tail += rung.size) {
    const head = tail - rung.size;
    if (!data[tail + rung.joined] || !project(lens, tail, 0) || !project(lens, head, 4)) continue;
    const runX = (corners[4] + corners[6] - corners[0] - corners[2]) / 2;
    const runY = (corners[5] + corners[7] - corners[1] - corners[3]) / 2;
    const flareX = corners[6] - corners[4] - corners[2] + corners[0];
    const flareY = corners[7] - corners[5] - corners[3] + corners[1];
    const length = Math.sqrt(runX * runX + runY * runY);
    let change = Math.sqrt(flareX * flareX + flareY * flareY);
    for (let k = rung.color; k < rung.color + 4; k++) {
      change = Math.max(change, 16 * Math.abs(data[head + k] - data[tail + k]));
    }
    const slices = Math.ceil(Math.min(change + 0.01, length / 2, 16));
    const spanU = Math.max(data[head + rung.u] - data[tail + rung.u], 1e-3);
    const frame = data[tail + rung.frame] | 0;
    const pixels = Math.max(data[head + rung.pixels], data[tail + rung.pixels]);
    const texels = frameHeight(cutouts.sheet, frame, cutouts.pixels) / pixels;
    const cutout = cutouts.get(frame, pickLevel(texels, view.detail, lowestLevel(material)));

    for (let slice = 0; slice < slices; slice++) {
      const t = (slice + 0.5) / slices;
      const u = data[tail + rung.u] + t * spanU;
      for (let k = 0; k < 4; k++) {
        next[stamp.color + k] = data[tail + rung.color + k] * (1 - t) + data[head + rung.color + k] * t;
      }
      for (let k = 0; k < 2; k++) {
        const top = corners[k] + (corners[4 + k] - corners[k]) * t;
        // The slant keeps browsers smoothing the edges of a level slice, as they do those of its neighbours.
        next[stamp.across + k] = ((k ? runY : runX) + 1e-3) / spanU;
        next[stamp.down + k] = corners[2 + k] + (corners[6 + k] - corners[2 + k]) * t - top;
        next[stamp.corner + k] = top - u * next[stamp.across + k];
      }
      // Smoothed edges that meet add up to a whole only as light. Paint shows a seam unless they overlap.
      const alpha = next[stamp.color + 3];
      const overlap = material.blend === "add" ? 0 : alpha / 6 + alpha ** 4 / 2;
      const half = spanU * (0.5 / slices + overlap / 2 / length);
      next[stamp.from] = u - half;
      next[stamp.to] = u + half;
      out.add(cutout);
    }
  }
}

function project(lens: Lens, at: number, to: number): boolean {
  const { data } = rungs;
  const bottom = at + rung.bottom;
  return (
    lens.project(data[at], data[at + 1], data[at + 2], corners, to) &&
    lens.project(data[bottom], data[bottom + 1], data[bottom + 2], corners, to + 2)
  );
}
