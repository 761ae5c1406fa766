import type { Pixels, Sheet } from "../index.ts";
import { type Attribute } from "./attributes.gen.ts";
/** Declares columns to a vertex shader. */
export declare function declareAttributes(attributes: readonly Attribute[]): string;
/** A sheet's frames as the float texels that the shaders look up: two a frame, its edges and its size. */
export declare function frameTable(sheet: Sheet): {
    width: number;
    height: number;
    data: Float32Array;
};
/** The levels that a sheet has, from the largest. There are none if the host supplies it. */
export declare function levelsOf(sheet: Sheet): Pixels[];
/** Says which of its sprite's corners a vertex is. A renderer puts this, or its own, before spriteSource. */
export declare const spriteUV = "#define SPRITE_UV vec2(gl_VertexID - gl_VertexID / 2 * 2, gl_VertexID / 2)\n";
/** Defines corner(), which sets the varyings, center and surface, and returns the vertex's position in the world. */
export declare const spriteSource: string;
/** Defines corner() and center for the vertices of ribbons, meshes and lines. */
export declare const vertexSource: string;
/** Defines texel(), clampColor() and overlay(). A renderer first defines toSRGB(), for its textures of linear light. */
export declare const fragmentSource: string;
