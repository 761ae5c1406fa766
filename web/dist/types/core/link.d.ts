import { type Assets } from "./assets.ts";
import type { Camera, Point, Quat, Vec3 } from "./drawing.ts";
import { type Exports, Program } from "./program.ts";
export declare class Link {
    /** What the core's requests for pixels are answered from. */
    private assets;
    private readonly names;
    private view;
    private argsAt;
    program: Program;
    static start(url: URL): Promise<Link>;
    get go(): Exports;
    /** The numbers for the next call, and from the last. Any call, and name, may replace the array. */
    get args(): Float64Array;
    /** Calls a function with numbers, for what does not run in every frame. */
    send(name: string, ...numbers: (number | boolean)[]): number;
    /** Is send for a function that can fail. */
    attempt(name: string, ...numbers: number[]): void;
    /** Returns the list that a function replies with. */
    list<T>(name: string): T[];
    withAssets<T>(assets: Assets, call: () => T): T;
    /** Returns the number by which the core knows a string, until the next trimNames. */
    name(text: string | undefined): number;
    tags(tags: readonly string[]): number;
    /** Keeps a game that makes up names as it goes from filling the memory. */
    trimNames(): void;
    vec(at?: number): Vec3;
    quat(): Quat;
    /** Reads 64 bits from their halves. */
    wide(): bigint;
}
export declare function numbersOf(p?: Point): [number, number, number];
export declare function putPoint(a: Float64Array, at: number, p: Point): void;
export declare function putQuat(a: Float64Array, at: number, q?: Readonly<Quat>): void;
/** Fills the first 14 numbers. */
export declare function putCamera(a: Float64Array, c: Camera): void;
/** Returns the halves of a seed. A fraction, such as Math.random gives, stands for its bits. */
export declare function halves(seed: number | bigint): [high: number, low: number];
/** Returns a colour as 0xrrggbbaa. */
export declare function packColor(color: string): number;
/** Returns the index of a word among the choices. */
export declare function choose(what: string, choices: readonly string[], word?: string): number;
