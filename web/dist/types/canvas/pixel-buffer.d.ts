import { type Context } from "./frames.ts";
/** The longest side of a PixelBuffer. */
export declare const maxSide = 1024;
/** Pixels that JavaScript blends, and then draws on a canvas as one image. */
export declare class PixelBuffer {
    #private;
    /** Premultiplied, with red in the lowest byte. The bytes are the same memory. */
    words: Int32Array;
    bytes: Uint8ClampedArray;
    stride: number;
    /** With top, width and height: the rectangle of the canvas that it stands for, times the scale given to draw. */
    left: number;
    top: number;
    width: number;
    height: number;
    constructor(target: Context);
    /** Takes the part of the canvas within a left, top, right and bottom. Returns its longer side, or 0 if it is empty. */
    place(extent: Float64Array, scale: number): number;
    /** Makes the pixels clear. */
    begin(): void;
    draw(scale: number): void;
    dispose(): void;
}
