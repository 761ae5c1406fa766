import type { Picture } from "../draw/picture.ts";
import type { Pixels, Sheet } from "../index.ts";
import type { Cell } from "./tints.ts";
export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
/** The texels of a frame at one level, without its clear margins, which would cost as much to draw as the rest. */
export interface TrimmedFrame {
    readonly pixels: SourcePixels;
    /** The same memory, a word to a texel. */
    readonly texels: Int32Array;
    /** Its red, green and blue are equal, as the built-in sprites' are. */
    readonly isGrey: boolean;
    readonly left: number;
    readonly top: number;
    readonly width: number;
    readonly height: number;
    /** With v: where its corner lies on the frame, from 0 to 1. */
    readonly u: number;
    readonly v: number;
    /** With dv: the share of the frame that one texel spans. */
    readonly du: number;
    readonly dv: number;
    /** Its tinted copies, by key. */
    readonly cells: Map<number, Cell>;
}
/** A sheet's or a picture's pixels. */
export interface SourcePixels extends Pixels {
    /** The picture, if the browser does not let it be read. data is then opaque white, and only gives its size. */
    readonly unreadable?: Picture;
}
/**
 * Makes a canvas to draw from, in the same kind of memory as the target. In WebKit, each drawImage from main memory
 * to the GPU copies the whole canvas.
 *
 * In Chromium it is always in main memory. Chromium uploads an unchanged canvas only once, and it moves a target that
 * is often read to main memory without reporting that.
 */
export declare function createContext(width: number, height: number, target: Context): Context;
/** The trimmed frames of one sheet, made on first use. */
export declare class TrimmedFrames {
    #private;
    readonly sheet: Sheet;
    /** The host's picture, if the sheet names one. */
    readonly picture: Picture | undefined;
    /** The full-size pixels. */
    readonly pixels: SourcePixels;
    /** Keeps the clear margins, which some blend factors draw with. */
    keepMargins: boolean;
    constructor(sheet: Sheet, picture: Picture | undefined, pixels: Pixels);
    get(frame: number, level: number): TrimmedFrame;
}
/** Reads a host's picture, or returns undefined while it loads. */
export declare function readPicture(name: string, picture: Picture): SourcePixels | undefined;
