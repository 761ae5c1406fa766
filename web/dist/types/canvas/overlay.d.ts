import type { Checked } from "../core/source.ts";
import { type Config, type EffectSource, type Instance, type PlayOptions, type World } from "../index.ts";
import type { PageOptions } from "../page/canvas.ts";
import { type Place } from "../page/place.ts";
import { type CanvasOptions } from "./index.ts";
import { type CoreVariation } from "./vary.ts";
export interface OverlayOptions extends Config, CanvasOptions, PageOptions {
}
export interface OverlayPlayOptions extends PlayOptions, CoreVariation {
}
/** A canvas over the viewport or an element that lets clicks through. It draws only while something moves in sight. */
export interface Overlay {
    readonly world: World;
    readonly canvas: HTMLCanvasElement;
    /**
     * Plays an effect, or whatever World.load takes, which is loaded once and let go when it has long been unused. The
     * default place is the middle. Played on an element, it follows that element when the page scrolls.
     */
    play<const Source extends EffectSource>(effect: Checked<Source>, at?: Place, options?: OverlayPlayOptions): Promise<Instance>;
    /** Loads an effect and paints its sprites now, so that its first play is quick. */
    prepare<const Source extends EffectSource>(effect: Checked<Source>, options?: OverlayPlayOptions): Promise<void>;
    /** Takes the canvas off the page, and disposes of the world. */
    dispose(): void;
}
export declare function openOverlay(options: OverlayOptions): Promise<Overlay>;
