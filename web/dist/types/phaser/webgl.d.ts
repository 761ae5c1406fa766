import type { Renderer } from "phaser";
import type { Affine } from "../draw/projection.ts";
import type { Batch } from "../index.ts";
import type { Look } from "./look.ts";
/** Draws with Phaser's WebGL renderer. Phaser puts the context's state back after each Extern. */
export declare class WebGLBackend {
    #private;
    constructor(renderer: Renderer.WebGL.WebGLRenderer);
    draw(batches: readonly Batch[], transform: Affine, look: Look, context: Renderer.WebGL.DrawingContext): void;
    dispose(): void;
}
