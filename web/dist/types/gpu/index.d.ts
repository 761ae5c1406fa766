export type { PageOptions } from "../page/canvas.ts";
export type { Place } from "../page/place.ts";
export type { CompiledEffect } from "./format.ts";
export type { Instance } from "./instance.ts";
export type { PlayOptions, Point } from "./options.ts";
export { type Overlay, type OverlayOptions, overlay } from "./overlay.ts";
