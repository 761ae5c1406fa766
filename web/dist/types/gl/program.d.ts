import type { Factors } from "../draw/blend.ts";
import { type Inputs, type Program, type ProgramSource } from "../draw/device.ts";
import type { Batch } from "../index.ts";
/** The texture units that plain batches use, the first of a game's own, and those that shaded batches may use. */
export declare const plainUnits = 3;
export declare const firstGameUnit: 5;
export declare const shadedUnits = 8;
export declare function setBlend(gl: WebGL2RenderingContext, { source, destination }: Factors, keepsAlpha: boolean): void;
export declare function bindTexture(gl: WebGL2RenderingContext, unit: number, texture: WebGLTexture | null): void;
/** A linked program, with a vertex array and a buffer of its own. Its attributes end with shading's, if it has those. */
export declare class GLProgram implements Program<WebGLTexture> {
    #private;
    readonly fault: string | undefined;
    protected readonly gl: WebGL2RenderingContext;
    protected readonly program: WebGLProgram;
    constructor(gl: WebGL2RenderingContext, source: ProgramSource);
    setUniforms(values: Record<string, unknown>, textureOf: (value: unknown) => WebGLTexture | null): string | undefined;
    load({ values, shading, textures, vertices, attributes }: Inputs<WebGLTexture>, batch?: Batch): void;
    /** A sprite's column that is absent points at x, and is not used. */
    draw(first: number, count: number, factors: Factors, keepsAlpha: boolean): void;
    dispose(): void;
    protected shaderText(text: string, _isFragment: boolean): string;
    protected link(): void;
    /** Copies a part of data to a byte of the buffer. */
    protected write(offset: number, data: Float32Array | Uint32Array, start: number, length: number): void;
    protected pointAtIntegers(location: number, offset: number): void;
}
