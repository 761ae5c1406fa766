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
/** Maps world coordinates to the target's pixels, with y down, for one view. */
export declare class Projection {
    flat: boolean;
    /** Column-major. It gives homogeneous coordinates: after division by w, x and y are pixels and z is GL's depth. */
    readonly matrix: Float64Array;
    readonly eye: Float64Array;
    /** The camera's right, up and back, three numbers each. */
    readonly axes: Float64Array;
    /** The pixels that a unit spans: in a flat view anywhere, and otherwise at depth 1. */
    focal: number;
    near: number;
    far: number;
    /** host maps the camera's pixels to the target's. width and height serve a 3D camera that has no viewport. */
    set(view: View, host: Affine, width: number, height: number): void;
    /** How far ahead of the eye a point is. */
    depth(x: number, y: number, z: number): number;
    /** The pixels that a unit spans at a point. */
    pixels(x: number, y: number, z: number): number;
    /** Writes a point's pixel to out[at] and out[at + 1], and reports whether its depth is in view. */
    project(x: number, y: number, z: number, out: Float64Array, at: number): boolean;
}
/** Writes the x, y and z axes, rotated by a unit quaternion. */
export declare function setAxes(axes: Float64Array, x: number, y: number, z: number, w: number): void;
