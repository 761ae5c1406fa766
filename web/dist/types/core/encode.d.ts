import type { Point, Quat } from "./drawing.ts";
/** Stands for an optional colour that was left out. */
export declare const noColor: unique symbol;
export declare function writePoint(a: Float64Array, at: number, p: Point, name: string): void;
export declare function writeQuat(a: Float64Array, at: number, q: Readonly<Quat>, name: string): void;
/** Writes the high and the low half of a seed. A fraction, such as Math.random gives, stands for its bits. */
export declare function writeSeed(a: Float64Array, at: number, seed: number | bigint, name: string): void;
