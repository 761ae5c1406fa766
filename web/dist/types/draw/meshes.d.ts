import type { Batch } from "../index.ts";
import { type Projection } from "./projection.ts";
/** A convex mesh of width 1. Its faces wind anticlockwise from outside. */
export interface MeshShape {
    points: readonly (readonly number[])[];
    faces: readonly (readonly number[])[];
}
export declare const meshShapes: Readonly<Record<"cube" | "shard", MeshShape>>;
/** Receives a face. The x, y and z of its corner k start at points[3 * face[k]]. */
export type FaceCallback = (face: readonly number[], points: Float64Array, color: Float64Array) => void;
/** Calls fill with each shaded face of a batch of meshes that the eye can see, the farthest mesh first. */
export declare function forEachFace(batch: Batch, projection: Projection, fill: FaceCallback): void;
