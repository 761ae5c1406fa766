import type { Projection } from "../draw/projection.ts";
import type { Batch, Line } from "../index.ts";
import type { Context } from "./frames.ts";
export declare function drawMeshes(batch: Batch, projection: Projection, context: Context): void;
export declare function drawLine({ from, to, color }: Line, projection: Projection, context: Context): void;
