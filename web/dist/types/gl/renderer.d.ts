import { type Affine } from "../draw/projection.ts";
import { Uniforms } from "../draw/uniforms.ts";
import type { Batch, Line } from "../index.ts";
import { type Source } from "./textures.ts";
/** What a BatchRenderer draws on, and how. */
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
 * Draws batches with WebGL 2, and leaves the context's state to its caller. Its GPU objects do not survive a
 * lost context, so its owner then makes a new one.
 */
export declare class BatchRenderer {
    #private;
    readonly uniforms: Uniforms;
    constructor(gl: WebGL2RenderingContext);
    draw(batches: readonly Batch[], target: Target): void;
    drawLines(lines: readonly Line[], target: Target): void;
    dispose(): void;
}
