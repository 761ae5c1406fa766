import type { Pixels } from "./drawing.ts";
export declare function readableContext(width: number, height: number): OffscreenCanvasRenderingContext2D;
/**
 * Whether a canvas gives back what was drawn on it. Node has no canvas, and Firefox with resistFingerprinting returns
 * noise. Other privacy modes change only the lowest bits, which does no harm.
 */
export declare function canReadCanvas(): boolean;
/** Returns an image's premultiplied pixels. */
export declare function readImage(image: CanvasImageSource, width: number, height: number): Pixels;
