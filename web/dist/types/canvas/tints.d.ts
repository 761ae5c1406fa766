import type { Pass } from "./composite.ts";
import { type Context, type TrimmedFrame } from "./frames.ts";
/** A tinted copy of a frame, on a page. */
export interface Cell {
    readonly page: Page;
    readonly x: number;
    readonly y: number;
    readonly trimmed: TrimmedFrame;
    readonly key: number;
    readonly pass: Pass | undefined;
}
interface Page {
    readonly context: Context;
    readonly canvas: Context["canvas"];
    readonly cells: Cell[];
    /** The rows of cells. Each takes cells of its own height, and is free from x on. */
    readonly rows: {
        x: number;
        y: number;
        height: number;
    }[];
    bottom: number;
    /** The last frame that drew from it. */
    used: number;
}
/**
 * A key holds red, green and blue from 0 to 32 in 6 bits each, a gain of 2^(n/4) in 6 more, and then this bit. For
 * a pass it holds red, green, blue and alpha from 0 to 63, plus passKey times one more than the pass's id.
 */
export declare const additiveBit: number;
export declare const passKey: number;
/** Tinted sprites, on a bounded number of pages. When they are full, the least recently used page is dropped. */
export declare class Tints {
    #private;
    /** Tints are rounded to steps 2^coarseness times as large. It rises when one frame's tints overflow the pages. */
    coarseness: number;
    constructor(target: Context, beforeEviction: () => void);
    nextFrame(): void;
    cell(trimmed: TrimmedFrame, key: number, pass?: Pass): Cell;
    clear(): void;
}
export {};
