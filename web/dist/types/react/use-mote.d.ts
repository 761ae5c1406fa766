import type { OverlayPlayOptions, Place } from "../canvas/index.ts";
import type { EffectSource } from "../index.ts";
import { type PageEffect, type PageInstance } from "./players.ts";
/** Plays an effect over the page. It can be an event's handler. An event that has no place stands for its target. */
export type Play = (at?: Place | {
    target: EventTarget;
} | null, options?: OverlayPlayOptions) => Promise<PageInstance>;
export interface UseMoteOptions extends OverlayPlayOptions {
    /** Where mote.wasm is, if the bundler does not deploy it. */
    wasm?: string | URL;
}
/**
 * Prepares an effect, and returns a function that plays it over the page. When the component unmounts, a one-shot
 * plays to its end, and an endless effect is stopped.
 */
export declare function useMote<const Source extends EffectSource>(effect: PageEffect<Source>, options?: UseMoteOptions): Play;
