import type { Pass } from "./composite.ts";
import { type Context, type Cutout } from "./cutout.ts";
/** A tinted copy of a cutout, on a page. */
export interface Cell {
    readonly page: Page;
    readonly x: number;
    readonly y: number;
    readonly cutout: Cutout;
    readonly key: number;
    readonly pass: Pass | undefined;
}
interface Page {
    readonly context: Context;
    readonly canvas: Context["canvas"];
    readonly cells: Cell[];
    /** The rows of cells. Each takes cells of its own height, and has room from x on. */
    readonly shelves: {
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
export declare const lightBit: number;
export declare const passKey: number;
/** Tinted sprites, on a bounded number of pages. When they are full, the page that has been idle longest goes. */
export declare class Tints {
    #private;
    /** How many times the steps between tints are doubled, so that those of one frame fit. */
    coarseness: number;
    constructor(beforeEviction: () => void);
    nextFrame(): void;
    cell(cutout: Cutout, key: number, pass?: Pass): Cell;
    clear(): void;
}
export {};
