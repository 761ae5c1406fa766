import { type Affine } from "../draw/lens.ts";
import { Uniforms } from "../draw/uniforms.ts";
import type { Batch, Line } from "../index.ts";
import { type Source } from "./textures.ts";
/** What a painter draws on, and how. */
export interface Target {
    /** With height: the viewport's size. */
    width: number;
    height: number;
    /** -1 if the first row of pixels is at the top of clip space, and otherwise 1. */
    ySign: number;
    /** From the camera's pixels to the viewport's. */
    readonly transform: Affine;
    snap: boolean;
    depthTest: boolean;
    /** Finds the texture of a named sprite. With null, its batch is left out. */
    source(name: string): Source | null;
}
/**
 * Draws batches with WebGL 2, and leaves the context's state to its caller. It holds objects of one life of the
 * context, so it is thrown away when that is lost.
 */
export declare class Painter {
    #private;
    readonly uniforms: Uniforms;
    constructor(gl: WebGL2RenderingContext);
    draw(batches: readonly Batch[], target: Target): void;
    drawLines(lines: readonly Line[], target: Target): void;
    dispose(): void;
}
