import type { Variation } from "../page/variation.ts";
export interface Point {
    x?: number;
    y?: number;
    z?: number;
}
/** Places and varies one instance. */
export interface PlayOptions extends Point, Variation {
    /** Turns it clockwise, in degrees. */
    rotation?: number;
    /** Multiplies its sizes, distances, speeds and accelerations. Here 0 means 1. */
    scale?: number;
    /** Flips it left to right. */
    mirror?: boolean;
    /** Multiplies its colours. It is a CSS colour. */
    tint?: string;
    /** Fixes its pattern, which is then the same as the core's. */
    seed?: number | bigint;
    /** Its first parameters, which its prewarm and first burst see. */
    parameters?: Readonly<Record<string, number>>;
}
