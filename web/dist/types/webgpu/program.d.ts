import type { Factors } from "../draw/blend.ts";
import { type Inputs, type Program, type ProgramSource } from "../draw/device.ts";
import type { Batch } from "../index.ts";
import type { WebGPUDevice } from "./device.ts";
import type { Sampled } from "./host.ts";
/** Translated shaders, and a pipeline for each blend and each kind of pass that they have drawn with. */
export declare class WebGPUProgram implements Program<Sampled> {
    #private;
    fault: string | undefined;
    constructor(owner: WebGPUDevice, source: ProgramSource);
    setUniforms(values: Record<string, unknown>, textureOf: (value: unknown) => Sampled | null): string | undefined;
    load({ values, shading, textures, vertices, attributes }: Inputs<Sampled>, batch?: Batch): void;
    draw(first: number, count: number, factors: Factors, keepsAlpha: boolean): void;
    /** WebGPU frees shaders and pipelines by itself. */
    dispose(): void;
}
