import { type Container, type Renderer, type Texture } from "pixi.js";
import type { Batch } from "../index.ts";
/** Draws in the middle of a PixiJS frame. All of a renderer's containers share one, which lasts as long as it does. */
export declare class Bridge {
    #private;
    static of(renderer: Renderer): Bridge;
    private constructor();
    /** PixiJS calls this when a lost context is back. */
    contextChange(): void;
    /** PixiJS calls this when the renderer is destroyed. */
    destroy(): void;
    draw(batches: readonly Batch[], node: Container, snap: boolean, find: (name: string) => Texture | undefined): void;
}
