/** A picture that the host supplies for a named sprite. */
export type Picture = HTMLImageElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap;
