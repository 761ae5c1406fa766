import type { Projection } from "../draw/projection.ts";
import type { Batch } from "../index.ts";
import type { TrimmedFrames } from "./frames.ts";
import { type QuadQueue } from "./quads.ts";
/**
 * Canvas 2D maps a picture only to a parallelogram, in one colour. So each segment is cut into slices, as many as
 * keep the steps in outline and colour from showing.
 */
export declare function drawRibbons(batch: Batch, projection: Projection, frames: TrimmedFrames, out: QuadQueue): void;
