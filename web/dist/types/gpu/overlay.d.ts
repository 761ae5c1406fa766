import type { PageOptions } from "../page/canvas.ts";
import type { Place } from "../page/place.ts";
import type { CompiledEffect } from "./format.ts";
import { Instance } from "./instance.ts";
import { type PlayOptions } from "./options.ts";
export interface OverlayOptions extends PageOptions {
    /** If it is left out, effects follow the page's prefers-reduced-motion. */
    reducedMotion?: boolean;
}
/** A canvas over the viewport or a container, which lets clicks through. It draws only while something moves. */
export interface Overlay {
    readonly canvas: HTMLCanvasElement;
    /** It is false where there is no WebGL 2. Each instance has then ended as soon as it is played. */
    readonly supported: boolean;
    /** Plays an effect. The default place is the middle. */
    play(effect: CompiledEffect, at?: Place, options?: PlayOptions): Promise<Instance>;
    /** Compiles an effect's shaders now, so that its first play is quick. */
    prepare(effect: CompiledEffect): Promise<void>;
    /** Kills every instance, and takes the canvas off the page. */
    dispose(): void;
}
/** Puts an overlay on the page. */
export declare function overlay(options?: OverlayOptions): Promise<Overlay>;
