import { type Value } from "./types.ts";
export declare function binary(operator: string, a: Value, b: Value): Value;
export declare function construct(type: string, args: Value[]): Value;
/** Calls a built-in function, or returns undefined if it is not one that can be translated. */
export declare function builtIn(name: string, args: Value[]): Value | undefined;
