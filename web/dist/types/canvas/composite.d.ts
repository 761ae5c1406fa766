import type { Material } from "../index.ts";
/** One of the draws that together do what a pair of blend factors does. */
export interface Pass {
    /** No other pass has it. */
    readonly id: number;
    readonly operation: GlobalCompositeOperation;
    /** Turns a particle's premultiplied texel, from 0 to 1, into this pass's. */
    convert(texel: Float64Array): void;
}
/** How Canvas 2D draws a material. */
export interface Compositing {
    /** The operation that does it, or else the nearest. */
    readonly operation: GlobalCompositeOperation;
    /** If no one operation does it: the draws that do, on an opaque canvas. */
    readonly passes?: readonly Pass[];
}
export declare function compositingOf(material: Material): Compositing;
