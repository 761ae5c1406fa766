import type { Batch } from "../index.ts";
import { Floats } from "./floats.ts";
import type { Lens } from "./lens.ts";
import { type Size } from "./sheet.ts";
/** Where each of a rung's numbers lies. The corners are x, y and z, and the colour is premultiplied, from 0 to 1. */
export declare const rung: {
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
export declare class Rungs extends Floats {
    #private;
    cut(batch: Batch, lens: Lens, picture: Size): void;
}
