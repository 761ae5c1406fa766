import type { Material } from "../index.ts";
import type { Context, TrimmedFrame } from "./frames.ts";
import { Tints } from "./tints.ts";
/**
 * The offset of each value in a quad: the frame's top and left edges and their corner, in the canvas's pixels; the
 * part of the frame's width to draw; and a premultiplied colour from 0 to 1.
 */
export declare const enum quad {
    across = 0,
    down = 2,
    corner = 4,
    from = 6,
    to = 7,
    color = 8,
    size = 12
}
/**
 * Draws tinted frames. They wait in a queue while their tints are painted, because the browser copies a page
 * that is changed between two draws from it. A quad's numbers come in an array, since arguments would be allocated.
 */
export declare class QuadQueue {
    #private;
    /** The quad that add takes. */
    readonly next: Float64Array;
    readonly tints: Tints;
    constructor(context: Context);
    setMaterial(material: Material): void;
    add(trimmed: TrimmedFrame): void;
    flush(): void;
}
