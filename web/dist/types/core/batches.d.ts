import type { Batch, Camera, Line } from "./drawing.ts";
import type { Link } from "./link.ts";
import type { Materials } from "./materials.ts";
export declare class BatchReader {
    private readonly link;
    private readonly materials;
    private readonly layers;
    private readonly memory;
    private views;
    private batches;
    private lists;
    constructor(link: Link, materials: Materials, layers: readonly string[]);
    /** Returns the batches that the core has just described. */
    read(): readonly Batch[];
    lines(camera?: Camera): Line[];
    /** Lets go of the core's memory. */
    release(): void;
    private readViews;
}
