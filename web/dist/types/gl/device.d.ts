import type { Device, Level, ProgramSource } from "../draw/device.ts";
import { GLProgram } from "./program.ts";
/** Draws with WebGL 2, and leaves the context's state to its caller. */
export declare class GLDevice implements Device<WebGLTexture> {
    #private;
    protected readonly gl: WebGL2RenderingContext;
    constructor(gl: WebGL2RenderingContext);
    createTexture(levels: readonly Level[]): WebGLTexture;
    deleteTexture(texture: WebGLTexture): void;
    createProgram(source: ProgramSource): GLProgram;
    begin(): void;
    setDepth(test: boolean, write: boolean): void;
    isOpaque(): boolean;
    canCapture(): boolean;
    capture(): void;
    dispose(): void;
}
