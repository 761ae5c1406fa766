import { type Projection } from "../draw/projection.ts";
import { type Size } from "../draw/sheet.ts";
import type { Batch } from "../index.ts";
import type { TrimmedFrame, TrimmedFrames } from "./frames.ts";
export declare function drawSprites(batch: Batch, projection: Projection, frames: TrimmedFrames, out: {
    readonly next: Float64Array;
    add(trimmed: TrimmedFrame, row: number): void;
}, canvas: Size, snap: boolean): void;
