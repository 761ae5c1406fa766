import type { Lens } from "../draw/lens.ts";
import type { Batch } from "../index.ts";
import type { Cutouts } from "./cutout.ts";
import { type Stamper } from "./stamper.ts";
/**
 * Canvas 2D maps a picture only to a parallelogram, in one colour. So each segment is cut into slices, as many as
 * keep the steps in outline and colour from showing.
 */
export declare function drawRibbons(batch: Batch, lens: Lens, cutouts: Cutouts, out: Stamper): void;
