/** One fault in an effect. */
export interface Fault {
    readonly file: string;
    /** With column: from 1, or 0 if unknown. */
    readonly line: number;
    readonly column: number;
    /** Such as "emitters[1].lifetime", or empty for the file as a whole. */
    readonly path: string;
    readonly cause: string;
}
/** An effect that is not valid. The message has a line for each of its errors. */
export declare class EffectError extends Error {
    readonly errors: readonly Fault[];
    readonly name = "EffectError";
    constructor(message: string, errors: readonly Fault[]);
}
