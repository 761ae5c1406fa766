import type { View } from "../index.ts";
/** Puts a point at a*x + c*y + e, b*x + d*y + f. A DOMMatrix is one. */
export interface Affine {
    a: number;
    b: number;
    c: number;
    d: number;
    e: number;
    f: number;
}
/** How a view takes the world to the target's own pixels, with y down. */
export declare class Lens {
    flat: boolean;
    /** Column-major. It gives x and y in pixels and GL's z, all times the depth, and then the depth. */
    readonly matrix: Float64Array;
    readonly eye: Float64Array;
    /** The camera's right, up and back, three numbers each. */
    readonly axes: Float64Array;
    /** The pixels that a unit spans: in a flat view anywhere, and otherwise at depth 1. */
    focal: number;
    near: number;
    far: number;
    /** host takes the camera's pixels to the target's. A 3D camera with no viewport takes width and height. */
    set(view: View, host: Affine, width: number, height: number): void;
    /** How far ahead of the eye a point is. */
    depth(x: number, y: number, z: number): number;
    /** The pixels that a unit spans at a point. */
    pixels(x: number, y: number, z: number): number;
    /** Writes a point's pixel to out[at] and out[at + 1], and reports whether its depth is in view. */
    project(x: number, y: number, z: number, out: Float64Array, at: number): boolean;
}
/** Writes +x, +y and +z as a unit quaternion turns them. */
export declare function setAxes(axes: Float64Array, x: number, y: number, z: number, w: number): void;
