import type { Batch } from "../index.ts";
import type { TrimmedFrame } from "./frames.ts";
import { type PixelBuffer } from "./pixel-buffer.ts";
import { type QuadQueue } from "./quads.ts";
/** Whether a batch's sprites could be blended with each other first, and with the canvas after. */
export declare function canMerge({ length, material: { kind, blend, factors, brightness, filter } }: Batch): boolean;
/** Collects a batch's quads. If they are small and close together, it rasterizes them and draws one image. */
export declare class SpriteMerger {
    #private;
    readonly next: Float64Array;
    constructor(buffer: PixelBuffer, queue: QuadQueue);
    begin(sprites: number): void;
    add(trimmed: TrimmedFrame): void;
    /** Draws the quads as one image if that is cheaper, and otherwise passes them to the queue. */
    end(adds: boolean): void;
}
