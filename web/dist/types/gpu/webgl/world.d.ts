import type { CompiledEffect } from "../format.ts";
import { type Pointer } from "../surroundings.ts";
import { type Camera } from "./camera.ts";
import { SceneInstance, type ScenePlayOptions } from "./instance.ts";
export interface GPUWorldOptions {
    /** The default is 2. A 3D world also plays 2D effects, upright, with 100 of their pixels to a unit. */
    dimensions?: 2 | 3;
    /** Tests a 3D world's particles against the target's depth buffer. They never write to it. */
    depthTest?: boolean;
    /** If it is left out, the world follows the page's prefers-reduced-motion. */
    reducedMotion?: boolean;
    /**
     * With false, the blend function and equation, and the colour and depth masks, are not put back. That saves queries
     * which wait for the browser's GPU process.
     */
    restoreState?: boolean;
}
/** Plays compiled effects on a host's WebGL 2 context. Each call leaves the context's state as it was. */
export declare class GPUWorld {
    #private;
    depthTest: boolean;
    reducedMotion: boolean | undefined;
    constructor(gl: WebGL2RenderingContext, options?: GPUWorldOptions);
    /** Starts an instance. Its first particles come with the next update. */
    play(effect: CompiledEffect, { orientation, ...options }?: ScenePlayOptions): SceneInstance;
    /** Says what is in view, for the view shape, edges and wrap. */
    setView(camera: Camera): void;
    /** Says where the pointer is, in the world's coordinates. Effects on the screen take them as pixels. */
    setPointer(pointer: Pointer): void;
    clearPointer(): void;
    /** Lets seconds pass, in steps of 1/60 s and 0.25 s at most. Call it once a frame, however often that is drawn. */
    update(seconds: number): void;
    /** Draws over what is in the bound framebuffer's viewport. */
    draw(camera?: Camera): void;
    /** Kills every instance, and frees what it holds on the GPU. */
    dispose(): void;
}
