import type { Picture } from "../draw/picture.ts";
import type { Batch, Line } from "../index.ts";
export type { Picture };
export interface WebGLOptions {
    /** The pictures for `"sprite": {"name": ...}`. Each is uploaded once: to change one, put another object there. */
    sprites?: Record<string, Picture>;
    /** Draws flat sprites on whole pixels. */
    snap?: boolean;
    /** The viewport's pixels for each of the camera's, such as devicePixelRatio. The default is 1. */
    pixelRatio?: number;
    /** Tests 3D batches against the target's depth buffer, which meshes also write to. */
    depthTest?: boolean;
    /** With false, the context's state is not put back. That saves some queries, where mote has it to itself. */
    restoreState?: boolean;
}
/** Draws batches on a WebGL 2 context that it shares with its host: into the bound framebuffer, over its viewport. */
export declare class WebGLRenderer {
    #private;
    sprites: Record<string, Picture>;
    snap: boolean;
    pixelRatio: number;
    depthTest: boolean;
    restoreState: boolean;
    constructor(gl: WebGL2RenderingContext, options?: WebGLOptions);
    /** Draws over what is there. If a named sprite is missing, it draws the other batches and then throws. */
    draw(batches: readonly Batch[]): void;
    /** Draws World.debugLines. */
    drawLines(lines: readonly Line[]): void;
    /** Frees what it holds on the GPU. It draws nothing after this. */
    dispose(): void;
}
