import type { ProgramSource } from "../draw/device.ts";
import { type Variable } from "../wgsl/index.ts";
/** A uniform that has a binding of its own. A texture that is filtered has its sampler in the next one. */
export interface Binding {
    readonly variable: Variable;
    readonly index: number;
    readonly isFiltered: boolean;
}
/**
 * A program in WGSL. WebGPU has only 8 vertex buffers, fewer than a sprite has columns. So the vertex shader reads its
 * attributes from storage, at binding 0. Binding 1 holds words: for each attribute where its values start in that
 * storage, and then the numbers of a game's uniforms.
 */
export interface Modules {
    readonly vertex: string;
    readonly fragment: string;
    readonly attributes: readonly string[];
    readonly bindings: readonly Binding[];
    /** The uniforms at binding 1, each with its first word and its number of words. */
    readonly numbers: readonly {
        variable: Variable;
        start: number;
        count: number;
    }[];
    /** The words at binding 1. It is a multiple of 4. */
    readonly words: number;
}
/** Throws an error if the shaders cannot be translated. */
export declare function modulesOf(source: ProgramSource): Modules;
