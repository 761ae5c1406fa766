import type { Picture } from "../draw/picture.ts";
import { type Shader } from "../draw/shading.ts";
import type { Batch, Line } from "../index.ts";
export type { Picture, Shader };
export interface WebGLOptions {
    /** The pictures for `"sprite": {"name": ...}`. Each is uploaded once: to change one, put another object there. */
    sprites?: Record<string, Picture>;
    /** The game's own shaders, for `"material": {"shader": ...}`. A sampler2D takes a WebGLTexture. */
    shaders?: Record<string, Shader>;
    /** Draws flat sprites on whole pixels. */
    snap?: boolean;
    /** The viewport's pixels for each of the camera's, such as devicePixelRatio. The default is 1. */
    pixelRatio?: number;
    /** Tests 3D batches against the target's depth buffer, which cubes and shards also write to. */
    depthTest?: boolean;
    /** With false, the context's state is not put back. That saves some queries, where mote has it to itself. */
    restoreState?: boolean;
}
/** Draws batches on a WebGL 2 context that it shares with its host: into the bound framebuffer, over its viewport. */
export declare class WebGLRenderer {
    #private;
    sprites: Record<string, Picture>;
    shaders: Record<string, Shader>;
    snap: boolean;
    pixelRatio: number;
    depthTest: boolean;
    restoreState: boolean;
    constructor(gl: WebGL2RenderingContext, options?: WebGLOptions);
    /** Draws over what is there. A batch that cannot be drawn is left out, and its error is reported once. */
    draw(batches: readonly Batch[]): void;
    /** Draws World.debugLines. */
    drawLines(lines: readonly Line[]): void;
    /** Frees what it holds on the GPU. It draws nothing after this. */
    dispose(): void;
}
