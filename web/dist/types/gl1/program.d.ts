import { type Inputs, type ProgramSource } from "../draw/device.ts";
import { GLProgram } from "../gl/program.ts";
import type { Batch } from "../index.ts";
/** A program of WebGL 1. */
export declare class GL1Program extends GLProgram {
    #private;
    constructor(gl: WebGL2RenderingContext, source: ProgramSource, backdrop: WebGLTexture);
    setUniforms(values: Record<string, unknown>, textureOf: (value: unknown) => WebGLTexture | null): string | undefined;
    load(inputs: Inputs<WebGLTexture>, batch?: Batch): void;
    dispose(): void;
    protected shaderText(text: string, isFragment: boolean): string;
    protected link(): void;
    protected write(offset: number, data: Float32Array | Uint32Array, start: number, length: number): void;
    protected pointAtIntegers(location: number, offset: number): void;
}
