import type { Picture } from "../draw/picture.ts";
import type { Pixels, Sheet } from "../index.ts";
import type { Cell } from "./tints.ts";
export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
/** The texels of a frame at one level, less its clear margins, which would cost as much to draw as the rest. */
export interface Cutout {
    readonly pixels: Pixels;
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
/** Makes a canvas in main memory. A target that has no GPU would read one on the GPU back for every sprite. */
export declare function createContext(width: number, height: number): Context;
/** The cutouts of one sheet, made as they are asked for. */
export declare class Cutouts {
    #private;
    readonly sheet: Sheet;
    /** The host's picture, if the sheet names one. */
    readonly picture: Picture | undefined;
    /** The full-size pixels. */
    readonly pixels: Pixels;
    /** Keeps the clear margins, which some blend factors draw with. */
    whole: boolean;
    constructor(sheet: Sheet, picture: Picture | undefined, pixels: Pixels);
    get(frame: number, level: number): Cutout;
}
/** Reads a host's picture, or returns undefined while it loads. */
export declare function readPicture(name: string, picture: Picture): Pixels | undefined;
