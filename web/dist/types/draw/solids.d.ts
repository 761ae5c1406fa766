import type { Batch } from "../index.ts";
import type { Projection } from "./projection.ts";
/** Calls fill with each triangle that faces the eye. The farthest solid is first, as there may be no depth buffer. */
export declare function forEachSolidTriangle(batch: Batch, projection: Projection, fill: (corners: Float32Array) => void): void;
