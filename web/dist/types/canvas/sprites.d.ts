import { type Projection } from "../draw/projection.ts";
import { type Size } from "../draw/sheet.ts";
import type { Batch } from "../index.ts";
import type { TrimmedFrames } from "./frames.ts";
import { type QuadQueue } from "./quads.ts";
export declare function drawSprites(batch: Batch, projection: Projection, frames: TrimmedFrames, out: Pick<QuadQueue, "next" | "add">, canvas: Size, snap: boolean): void;
