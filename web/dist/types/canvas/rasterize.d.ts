import type { TrimmedFrame } from "./frames.ts";
/** Premultiplied pixels, with red in the lowest byte, for a rectangle of the canvas. */
export interface Region {
    words: Int32Array;
    stride: number;
    left: number;
    top: number;
    width: number;
    height: number;
}
/** Blends the quad at quads[n] into a region, by the rules of docs/rendering.md, with the blend "add" or "normal". */
export declare function rasterize(region: Region, quads: Float32Array, n: number, trimmed: TrimmedFrame, adds: boolean): void;
/** Divides a region's colours by their alphas, as ImageData wants them. */
export declare function unpremultiply({ words, stride, width, height }: Region): void;
