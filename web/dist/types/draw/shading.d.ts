import { type Check } from "../core/check.ts";
import type { Batch, Mask, Material } from "../index.ts";
import { Floats } from "./floats.ts";
import { type Vertices } from "./triangles.ts";
import type { Placement } from "./uniforms.ts";
/** A game's own shader, for the emitters whose material names it. */
export interface Shader {
    /** GLSL ES 3.00 that defines `vec4 shade(Surface s)`. */
    readonly source: string;
    /** The values of the uniforms that it declares, by name. They are read in each frame. */
    readonly uniforms?: Record<string, unknown>;
}
export declare const checkShaders: Check;
export declare function shaderError(name: string, fault: string): Error;
/** Whether a game's shader needs a copy of the target. */
export declare function readsBehind(source: string): boolean;
/** The attributes that shading adds: each one's name, size and offset. */
export declare const shadingLayout: readonly [readonly ["a_particle", 4, 0], readonly ["a_textureU", 1, 4]];
export declare const shadingSize = 5;
/** The values of shadingLayout, for each sprite of a batch or for each vertex made from it. */
export declare class ShadingAttributes extends Floats {
    fill({ floats, at, length }: Batch, vertices: Vertices | null): void;
}
/** What a batch samples: its sprite, its mask and its dissolve's mask. */
export declare function picturesOf({ sheet, filter, shading }: Material): (Mask | null | undefined)[];
/** Where each part starts in the uniform array `shading`, in vec4s. setShading says what the parts hold. */
export declare const enum rows {
    sprite = 0,
    mask = 5,
    dissolveMask = 10,
    mapping = 15,
    dissolveMapping = 17,
    dissolve = 19,
    edgeColor = 20,
    gradient = 21,
    count = 53
}
/** Fills the uniform array `shading`. The sources are those of picturesOf's pictures. */
export declare function setShading(out: Float32Array, material: Material, sources: ({
    placement: Placement;
} | null | undefined)[]): void;
