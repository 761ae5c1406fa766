import { type Container, type Renderer, Texture } from "pixi.js";
import type { Device } from "../draw/device.ts";
import type { Report } from "../draw/report.ts";
import type { Shader } from "../draw/shading.ts";
import type { Batch } from "../index.ts";
/** What differs between PixiJS's renderers. T is a texture on the GPU. */
export interface Backend<T> {
    createDevice(): Device<T>;
    upload(texture: Texture): T;
    /** Calls draw, if it can, and then brings what PixiJS knows of the GPU's state up to date. */
    interrupt(draw: () => void): void;
}
/** Draws in the middle of a PixiJS frame. All of a renderer's containers share one, which lasts as long as it does. */
export declare class Bridge {
    #private;
    /** Returns undefined while the part for WebGPU loads, for a renderer that started before this file did. */
    static of(renderer: Renderer): Bridge | undefined;
    private constructor();
    /** PixiJS calls this when a lost context or device is back. */
    contextChange(): void;
    /** PixiJS calls this when the renderer is destroyed. */
    destroy(): void;
    draw(batches: readonly Batch[], node: Container & {
        snap: boolean;
        shaders: Record<string, Shader>;
    }, find: (name: string) => Texture, report: Report): void;
}
