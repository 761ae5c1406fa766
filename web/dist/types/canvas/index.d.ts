import type { Overlay, OverlayOptions, OverlayPlayOptions } from "./overlay.ts";
export type { Picture } from "../draw/picture.ts";
export type { Place } from "../page/place.ts";
export { type CanvasOptions, CanvasRenderer } from "./renderer.ts";
export type { Overlay, OverlayOptions, OverlayPlayOptions };
/** Puts an overlay on the page. Its code loads on the first call, so that a game does not download it. */
export declare function overlay(options?: OverlayOptions): Promise<Overlay>;
