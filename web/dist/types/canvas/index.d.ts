export type { Picture } from "../draw/picture.ts";
export type { Place } from "../page/place.ts";
export { type Overlay, type OverlayOptions, type OverlayPlayOptions, overlay } from "./overlay.ts";
export { type CanvasOptions, CanvasRenderer } from "./renderer.ts";
