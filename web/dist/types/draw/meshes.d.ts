import type { Batch } from "../index.ts";
import { type Projection } from "./projection.ts";
import { type Size } from "./sheet.ts";
/** The offset of each value of a geometry's vertex. */
export declare const enum meshVertex {
    normal = 3,
    u = 6,
    color = 8,
    size = 12
}
/** The offset of each value of a triangle's corner, after its x, y and z in the world. Vertices has the same layout. */
export declare const enum corner {
    color = 3,
    u = 7,
    frame = 9,
    level = 10,
    row = 11,
    size = 12
}
/** The most triangles that one batch of textured meshes draws. */
export declare const maxTriangles: number;
/** A mesh's width, height and depth. */
export declare const sizes: Float64Array<ArrayBuffer>;
/** The triangle that take has copied, and its normal, which is not of length 1. */
export declare const corners: Float32Array<ArrayBuffer>;
export declare const normal: Float64Array<ArrayBuffer>;
/**
 * Calls fill with the three corners of each triangle of a batch of textured meshes, in drawing order. picture is the size of
 * the host's, if the sheet names one.
 */
export declare function forEachTriangle(batch: Batch, projection: Projection, picture: Size, fill: (corners: Float32Array) => void): void;
/** Sets placed to the vertices of entry i. */
export declare function place({ floats, words, at, material }: Batch, { flat, eye }: Projection, i: number): void;
/** Copies a triangle to corners, if it faces the eye and side is 1, or if it faces away and side is -1. */
export declare function take(triangles: Uint16Array, first: number, { flat, eye }: Projection, side: number): boolean;
