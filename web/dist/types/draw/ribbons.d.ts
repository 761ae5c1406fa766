import type { Batch } from "../index.ts";
import { Floats } from "./floats.ts";
import type { Projection } from "./projection.ts";
import { type Size } from "./sheet.ts";
/** The offset of each value in a cross-section. The corners are x, y and z, and the colour is premultiplied, from 0 to 1. */
export declare const enum section {
    top = 0,
    bottom = 3,
    color = 6,
    u = 10,
    pixels = 11,
    frame = 12,
    joined = 13,
    /** The entry of the batch. */
    row = 14,
    size = 15
}
/** The cross-sections of a batch of ribbons, from head to tail, in the world's coordinates. */
export declare class CrossSections extends Floats {
    #private;
    build(batch: Batch, projection: Projection, picture: Size): void;
}
