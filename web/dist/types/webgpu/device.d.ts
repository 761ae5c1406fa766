import type { Device, Level, ProgramSource } from "../draw/device.ts";
import { FrameMemory } from "./frame-memory.ts";
import type { Host, Sampled } from "./host.ts";
import { WebGPUProgram } from "./program.ts";
/** Draws with WebGPU, in its host's pass. It changes that pass's pipeline and its first bind group. */
export declare class WebGPUDevice implements Device<Sampled> {
    #private;
    readonly host: Host;
    readonly memory: FrameMemory;
    /** What a sampler reads while it has no texture. */
    readonly blank: Sampled;
    backdrop: Sampled | undefined;
    constructor(host: Host);
    createTexture(levels: readonly Level[]): Sampled;
    deleteTexture({ texture }: Sampled): void;
    createProgram(source: ProgramSource): WebGPUProgram;
    begin(): void;
    isOpaque(): boolean;
    canCapture(): boolean;
    capture(): void;
    dispose(): void;
}
