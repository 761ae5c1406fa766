// Reads pixels back from a canvas.
import type { Pixels } from "./drawing.ts";

export function readableContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height);
  return canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

/**
 * Whether a canvas gives back what was drawn on it. Node has no canvas, and Firefox with resistFingerprinting returns
 * noise. Other privacy modes change only the lowest bits, which does no harm.
 */
export function canReadCanvas(): boolean {
  if (!globalThis.OffscreenCanvas) return false;
  const context = readableContext(4, 4);
  context.fillRect(0, 0, 4, 4);
  return context.getImageData(0, 0, 4, 4).data.every((level, i) => Math.abs(level - (i % 4 === 3 ? 255 : 0)) < 16);
}

/** Returns an image's premultiplied pixels. */
export function readImage(image: CanvasImageSource, width: number, height: number): Pixels {
  const context = readableContext(width, height);
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  for (let i = 0; i < data.length; i++) if (i % 4 !== 3) data[i] = (data[i] * data[i | 3]) / 255;
  return { width, height, data: new Uint8Array(data.buffer) };
}
