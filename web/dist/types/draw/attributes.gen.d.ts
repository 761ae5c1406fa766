import type { Columns } from "../index.ts";
/** A column that a shader reads for each instance, under the name a_column. */
export interface Attribute {
    readonly column: keyof Columns;
    readonly integer: boolean;
}
export declare const spriteAttributes: readonly Attribute[];
export declare const meshAttributes: readonly Attribute[];
