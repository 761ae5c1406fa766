import type { Batch } from "../index.ts";
import { Floats } from "./floats.ts";
import type { Projection } from "./projection.ts";
import { type Size } from "./sheet.ts";
/** The offset of each value in a cross-section. The corners are x, y and z, and the colour is premultiplied, from 0 to 1. */
export declare const section: {
    readonly top: 0;
    readonly bottom: 3;
    readonly color: 6;
    readonly u: 10;
    readonly pixels: 11;
    readonly frame: 12;
    readonly joined: 13;
    readonly size: 14;
};
/** The cross-sections of a batch of ribbons, from head to tail, in the world's coordinates. */
export declare class CrossSections extends Floats {
    #private;
    build(batch: Batch, projection: Projection, picture: Size): void;
}
