import type { Cutout } from "./cutout.ts";
/** Premultiplied pixels, with red in the lowest byte, that stand for a box of the canvas. */
export interface Patch {
    words: Int32Array;
    stride: number;
    left: number;
    top: number;
    width: number;
    height: number;
}
/** Blends the stamp at stamps[n] into a patch, by the rules of docs/rendering.md: as light, or else as paint. */
export declare function splat(patch: Patch, stamps: Float32Array, n: number, cutout: Cutout, adds: boolean): void;
/** Divides a patch's colours by their alphas, as ImageData wants them. */
export declare function straighten({ words, stride, width, height }: Patch): void;
