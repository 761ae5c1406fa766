import type { Pixels, Sheet } from "../index.ts";
/** The columns that a sprite's instance reads. Its shader calls each a_name. */
export declare const spriteColumns: readonly ["x", "y", "z", "width", "height", "rotation", "turnX", "turnY", "turnZ", "turnW", "color", "frame"];
export declare function isInteger(column: string): boolean;
/** A sheet's frames as the float texels that the shaders look up: two a frame, its edges and its size. */
export declare function frameTable(sheet: Sheet): {
    width: number;
    height: number;
    data: Float32Array;
};
/** The levels that a sheet has, from the largest. There are none if the host supplies it. */
export declare function levelsOf(sheet: Sheet): Pixels[];
/** Defines corner(), which sets the varyings and center, and returns the vertex's place in the world. */
export declare const spriteSource: string;
/** Defines corner() and center for the vertices of ribbons, meshes and lines. */
export declare const vertexSource: string;
/** Defines texel(), limit() and overlay(). */
export declare const fragmentSource: string;
