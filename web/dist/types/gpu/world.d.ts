import { Context } from "./context.ts";
import type { CompiledEffect } from "./format.ts";
import type { Host, Instance } from "./instance.ts";
import { type PlayOptions } from "./options.ts";
import type { Uploader } from "./textures.ts";
/**
 * The instances that play on one context, in the order of drawing. It leaves the context's state to its owner.
 *
 * While the context is lost their clocks run on, so that one-shots end on time. The first update after it is restored
 * plays the others again from their seeds.
 */
export declare class World implements Host {
    #private;
    readonly canvas: HTMLElement;
    readonly surroundings: Float32Array;
    readonly wake: () => void;
    readonly instances: Instance[];
    reducedMotion: boolean;
    steps: number;
    context: Context | undefined;
    /** Its owner calls onLost when the context is lost. */
    constructor(canvas: HTMLElement, gl: WebGL2RenderingContext | null, upload: Uploader, wake: () => void);
    /** Where there is no context, the instance has already ended. Kind is Instance or a class that extends it. */
    play<T extends Instance>(effect: CompiledEffect, options: PlayOptions, Kind: new (host: Host, effect: CompiledEffect, options: PlayOptions) => T): T;
    /** Plays every instance again, calm or not, if that changes. */
    setReducedMotion(on: boolean): void;
    onLost(event: Event): void;
    /** Lets time pass, and reports whether more would change the picture. Blending must be off. */
    update(seconds: number): boolean;
    /** Draws into the bound framebuffer. Blending must be on. For output, see Context. */
    draw(camera: Float32Array, output: string): void;
    /** Kills every instance, and refuses new ones. Its owner frees what the context still holds. */
    close(): void;
}
