import { type Assets } from "./assets.ts";
import type { Quat, Vec3 } from "./drawing.ts";
import { noColor } from "./encode.ts";
import type { Instance } from "./instance.ts";
import { type Exports, Program } from "./program.ts";
type Writer<T> = (link: Link, a: Float64Array, at: number, value: T, name: string) => void;
export declare class Link {
    /** What the core's requests for pixels are answered from. */
    private assets;
    /** The strings that cross as numbers, from 1. The core asks for each when it first meets its number. */
    private readonly names;
    private readonly nameIds;
    private view;
    private argsAt;
    private listed;
    program: Program;
    static start(module: WebAssembly.Module): Promise<Link>;
    get go(): Exports;
    /** The numbers for the next call, and from the last. Any call may replace the array. They are 0 once the core has ended. */
    get args(): Float64Array;
    /** Is args, with an instance of this world as the first two. */
    argsFor(instance: {
        id: number;
        token: number;
    }): Float64Array;
    /** Ends the core, and lets go of its memory. */
    end(why: string): void;
    withAssets<T>(assets: Assets, call: () => T): T;
    /** Returns the number by which the core knows a string, until the next trimNames. */
    name(value: string, name: string): number;
    /** Is name for tags, which may be given one by one or in lists. */
    tags(tags: readonly (string | readonly string[])[], name: string): number;
    /** Keeps a game that makes up names as it goes from filling the memory. */
    trimNames(): void;
    /** Writes -1 for no instance, and for one of another world the id of one that never started. */
    writeInstance(a: Float64Array, at: number, instance: Instance | undefined, name: string): void;
    /** Writes names and values in turn, and then an empty name if there is room. */
    writeParameters(a: Float64Array, at: number, parameters: Readonly<Record<string, number>> | undefined, name: string): void;
    /** Has the core read a CSS colour, and writes it as 0xrrggbbaa. No colour is 0. */
    writeColor(at: number, color: string | typeof noColor, name: string): void;
    /** Returns 0xrrggbb or a CSS colour as 0xrrggbbaa, for an item of a list in a call on an instance. */
    pointColor(color: number | string, name: string): number;
    /** Queues a list of records, each of size numbers. A list as long as the last takes no new memory. */
    pushList<T>(list: readonly T[], size: number, write: Writer<T>, name: string): void;
    /** Returns one number of the last call's result. */
    result(at: number): number;
    /** Returns the first number of the last call's result, or throws its error. */
    resultOrError(): number;
    vec(at: number): Vec3;
    quat(): Quat;
    /** Reads 64 bits from their high and low halves. */
    uint64(): bigint;
}
export {};
