import { type Config, type Effect, type Instance, type PlayOptions, type World } from "../index.ts";
import { type CanvasOptions } from "./renderer.ts";
export interface OverlayOptions extends Config, CanvasOptions {
    /** The canvas's z-index. By default it lies over everything. */
    zIndex?: number;
}
/** The middle of an element, the place of a pointer's event or a touch, or a point of the viewport in CSS pixels. */
export type Place = Element | {
    clientX: number;
    clientY: number;
} | {
    x: number;
    y: number;
};
/** A canvas over the whole viewport that lets clicks through. It draws only while something plays. */
export interface Overlay {
    readonly world: World;
    readonly canvas: HTMLCanvasElement;
    /** Plays an effect, or whatever World.load takes, which is loaded once. The default place is the middle. */
    play(effect: Effect | string | URL | object, at?: Place, options?: PlayOptions): Promise<Instance>;
    /** Takes the canvas off the page, and disposes of the world. */
    dispose(): void;
}
/** Puts an overlay on the page. */
export declare function overlay(options?: OverlayOptions): Promise<Overlay>;
