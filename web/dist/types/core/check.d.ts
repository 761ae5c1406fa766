/** Throws for a value of the wrong type. */
export declare function refuse(name: string, wanted: string, value: unknown, advice?: string): never;
/** Returns the end of a message that suggests the nearest of some words, or nothing if none is near. */
export declare function suggest(word: string, words: readonly string[]): string;
/** Checks that a value is an object with no other keys. One of a class, such as a vector or an event, may have any. */
export declare function checkKeys(value: object, keys: readonly string[], name: string): void;
/** Is checkKeys for a point, where anything with an x and a y will do, such as a game's own player. */
export declare function checkPoint(value: {
    x?: number;
    y?: number;
}, keys: readonly string[], name: string): void;
export declare function number(value: unknown, name: string): number;
/** A number that is not finite passes, for the core to refuse. */
export declare function integer(value: unknown, name: string): number;
/** Returns 1 for true and 0 for false. A number stands for its truth. */
export declare function flag(value: unknown, name: string): number;
export declare function text(value: unknown, name: string): string;
export declare function url(value: unknown, name: string): void;
export declare function object(value: unknown, name: string): void;
export declare function array(value: unknown, name: string): void;
/** Returns the index of a word among the choices. */
export declare function choose(word: string, choices: readonly string[], name: string): number;
export type Check = (value: unknown, name: string) => unknown;
/** Checks the keys of an object of options, and each value that is given. Other keys may be checked elsewhere. */
export declare function checkOptions(options: object, checks: Record<string, Check>, name: string, others?: readonly string[]): void;
