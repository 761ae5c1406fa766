import { refuse } from "../core/check.ts";
import { readableContext } from "../core/readback.ts";

/** sRGB bytes with straight alpha, from the top left, as in an ImageData. */
export interface PixelData {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

/** Pixels, or a loaded image, canvas or ImageBitmap. */
export type Picture = PixelData | CanvasImageSource;

export function readPixels(picture: Picture, name: string): PixelData {
  const {
    width,
    height,
    data,
    naturalWidth = width,
    naturalHeight = height,
  } = (picture ?? {}) as PixelData & Partial<HTMLImageElement>;
  if (!(naturalWidth > 0 && naturalHeight > 0) || (data && data.length !== 4 * width * height)) {
    refuse(name, "a loaded image, a canvas, or pixels of four bytes each", picture);
  }
  if (data) return { width, height, data };
  const context = readableContext(naturalWidth, naturalHeight);
  context.drawImage(picture as CanvasImageSource, 0, 0, naturalWidth, naturalHeight);
  return context.getImageData(0, 0, naturalWidth, naturalHeight);
}

/** Returns a pixel's red, green, blue and alpha. */
export function pixelAt({ width, data }: PixelData, x: number, y: number): number[] {
  return [0, 1, 2, 3].map((channel) => data[4 * (y * width + x) + channel]);
}

/** Returns red, green, blue and alpha from 0 to 255 as a point's colour: a number if it is opaque. */
export function pointColor(channels: readonly number[]): number | string {
  const packed = channels.reduce((sum, channel) => sum * 256 + Math.min(Math.max(Math.round(channel), 0), 255), 0);
  return packed % 256 === 255 ? packed >>> 8 : `#${packed.toString(16).padStart(8, "0")}`;
}
