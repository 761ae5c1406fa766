import type { TrimmedFrame } from "./frames.ts";
import type { PixelBuffer } from "./pixel-buffer.ts";
/** Blends the quad at quads[n] into a region, by the rules of docs/rendering.md, with the blend "add" or "normal". */
export declare function rasterize(region: PixelBuffer, quads: Float32Array, n: number, trimmed: TrimmedFrame, adds: boolean): void;
