/** An expression in WGSL. */
export interface Value {
    readonly type: string;
    readonly code: string;
    /** For a swizzle of several components, which WGSL cannot assign to: the code of each. */
    readonly components?: string[];
    /** Whether it is a whole variable of a function, which another can be given a pointer to. */
    readonly isLocal?: boolean;
}
export declare const isBuiltInType: (name: string) => boolean;
export declare const isMatrix: (type: string) => boolean;
/** A vector's components or a matrix's columns, and otherwise 1. */
export declare const sizeOf: (type: string) => number;
/** The numbers in one value of a type. */
export declare const countOf: (type: string) => number;
export declare function scalarOf(type: string): string;
export declare const vectorOf: (scalar: string, size: number) => string;
/** A type's name in WGSL. */
export declare function typeName(type: string): string;
/** Gives a value another type of component, and repeats a scalar to fill a size. */
export declare function convert(value: Value, scalar: string, size?: number): string;
