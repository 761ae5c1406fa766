import type { Batch } from "../index.ts";
import type { Factors } from "./blend.ts";
import type { Floats } from "./floats.ts";
import type { Size } from "./sheet.ts";
/** The samplers of the shaders, in the order of Inputs.textures. */
export declare const samplers: readonly ["sheet", "frames", "backdrop", "mask", "dissolveMask"];
/** One level of a texture. Bytes are filtered, and floats are not. */
export interface Level extends Size {
    readonly data: ArrayBufferView;
}
/** Two shaders in GLSL ES 3.00, without a version line. */
export interface ProgramSource {
    readonly vertex: string;
    readonly fragment: string;
    /** It draws a quad for each sprite, with spriteAttributes, and otherwise vertices, with vertexLayout. */
    readonly sprites: boolean;
    /** It also has shadingLayout, and the uniform array `shading`. */
    readonly shaded: boolean;
}
/** What one batch's draw calls read. */
export interface Inputs<T> {
    /** With shading: the uniform arrays of these names. */
    readonly values: Float32Array;
    readonly shading: Float32Array;
    /** The backdrop's is always null, since the device holds that one. */
    readonly textures: (T | null)[];
    readonly vertices: Floats;
    /** The values of shadingLayout. */
    readonly attributes: Floats;
}
export interface Program<T> {
    /** Why it cannot be used, such as "did not compile: ...". WebGPU may only say so some frames later. */
    readonly fault?: string;
    /** Sets a game's uniforms, before load. It returns what is wrong with the first value that it could not set. */
    setUniforms(values: Record<string, unknown>, textureOf: (value: unknown) => T | null): string | undefined;
    /** Uploads the inputs, and for sprites the batch's columns. */
    load(inputs: Inputs<T>, batch?: Batch): void;
    /** Draws some of the sprites or triangles that are loaded. With keepsAlpha, the target's alpha does not change. */
    draw(first: number, count: number, factors: Factors, keepsAlpha: boolean): void;
    dispose(): void;
}
export interface Device<T> {
    createTexture(levels: readonly Level[]): T;
    deleteTexture(texture: T): void;
    createProgram(source: ProgramSource): Program<T>;
    /** Starts a run of batches. */
    begin(): void;
    /** Only a device whose target can have depths has this. */
    setDepth?(test: boolean, write: boolean): void;
    /** Whether the target is known to have no alpha. */
    isOpaque(): boolean;
    /** Whether the target can be copied in the middle of a pass. */
    canCapture(): boolean;
    /** Copies the target to the sampler backdrop. */
    capture(): void;
    dispose(): void;
}
