import type { Level, ProgramSource } from "../draw/device.ts";
import { GLDevice } from "../gl/device.ts";
import { GL1Program } from "./program.ts";
/**
 * Draws with WebGL 1. The context must have the methods for vertex arrays and instancing under their names in
 * WebGL 2, as Phaser's has. It leaves the context's state to its caller, the unpack settings included.
 */
export declare class GL1Device extends GLDevice {
    #private;
    constructor(gl: WebGLRenderingContext);
    createTexture(levels: readonly Level[]): WebGLTexture;
    createProgram(source: ProgramSource): GL1Program;
    begin(): void;
    canCapture(): boolean;
    capture(): void;
    dispose(): void;
}
