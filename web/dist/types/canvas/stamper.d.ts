import type { Material } from "../index.ts";
import type { Context, Cutout } from "./cutout.ts";
import { Tints } from "./tints.ts";
/**
 * Where each number of a stamp lies: the frame's top and left edges and their corner, in the canvas's pixels; the
 * part of the frame's width to draw; and a premultiplied colour from 0 to 1.
 */
export declare const stamp: {
    readonly across: 0;
    readonly down: 2;
    readonly corner: 4;
    readonly from: 6;
    readonly to: 7;
    readonly color: 8;
    readonly size: 12;
};
/**
 * Draws tinted cutouts. They wait in a queue while their tints are painted, because the browser copies a page
 * that is changed between two draws from it. Numbers come in an array, since arguments would be garbage.
 */
export declare class Stamper {
    #private;
    /** The stamp that add takes. */
    readonly next: Float64Array;
    readonly tints: Tints;
    constructor(context: Context);
    setMaterial(material: Material): void;
    add(cutout: Cutout): void;
    flush(): void;
}
