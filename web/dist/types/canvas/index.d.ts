export type { Picture } from "../draw/picture.ts";
export { type Overlay, type OverlayOptions, overlay, type Place } from "./overlay.ts";
export { type CanvasOptions, CanvasRenderer } from "./renderer.ts";
