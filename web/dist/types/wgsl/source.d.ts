/**
 * Applies #define and the conditions. It drops comments, precisions, and other directives such as #include. Lines keep
 * their numbers, and "#line 1" becomes a form feed.
 */
export declare function preprocess(source: string): string;
/** A value that passes between a shader and its host. */
export interface Variable {
    readonly qualifier: "in" | "out" | "varying" | "uniform";
    readonly type: string;
    readonly name: string;
    /** An array's, and otherwise 0. */
    readonly length: number;
}
/** Finds the variables of preprocessed code. */
export declare function variablesOf(code: string): Variable[];
/** Whether the host declares a uniform, with a binding of its own. */
export declare const isBound: ({ type, length }: Variable) => boolean;
