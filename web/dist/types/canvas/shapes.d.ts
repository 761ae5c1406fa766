import type { Projection } from "../draw/projection.ts";
import type { Batch, Line } from "../index.ts";
import type { Context } from "./frames.ts";
/** Draws cubes or shards. Neighbouring triangles of one colour share a path, or a seam would show between them. */
export declare function drawSolids(batch: Batch, projection: Projection, context: Context): void;
export declare function drawLine({ from, to, color }: Line, projection: Projection, context: Context): void;
