import type { Batch } from "../index.ts";
import { type Lens } from "./lens.ts";
/** A convex solid of width 1. Its faces wind anticlockwise from outside. */
export interface Solid {
    points: readonly (readonly number[])[];
    faces: readonly (readonly number[])[];
}
export declare const solids: Readonly<Record<"cube" | "shard", Solid>>;
/** Takes a face: its corners are points[3 * face[k]] and the two numbers after. */
export type Fill = (face: readonly number[], points: Float64Array, color: Float64Array) => void;
/** Calls fill with each shaded face of a batch of meshes that the eye can see, the farthest mesh first. */
export declare function eachFace(batch: Batch, lens: Lens, fill: Fill): void;
