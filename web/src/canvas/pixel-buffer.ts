import { type Context, createContext } from "./frames.ts";

/** The longest side of a PixelBuffer. */
export const maxSide = 1024;

/** Pixels that JavaScript blends, and then draws on a canvas as one image. */
export class PixelBuffer {
  /** Premultiplied, with red in the lowest byte. The bytes are the same memory. */
  words!: Int32Array;
  bytes!: Uint8ClampedArray;
  stride: number = 0;
  /** With top, width and height: the rectangle of the canvas that it stands for, times the scale given to draw. */
  left: number = 0;
  top: number = 0;
  width: number = 0;
  height: number = 0;
  readonly #target: Context;
  /** One for each size, in powers of two, since the browser copies the whole of a canvas that has changed. */
  readonly #images: Map<number, [Context, ImageData, Int32Array]> = new Map();
  #current!: [Context, ImageData, Int32Array];

  constructor(target: Context) {
    this.#target = target;
  }

  /** Takes the part of the canvas within a left, top, right and bottom. Returns its longer side, or 0 if it is empty. */
  place(extent: Float64Array, scale: number): number {
    const { canvas } = this.#target;
    this.left = (Math.max(extent[0], 0) * scale) | 0;
    this.top = (Math.max(extent[1], 0) * scale) | 0;
    this.width = Math.ceil(Math.min(extent[2], canvas.width) * scale) - this.left;
    this.height = Math.ceil(Math.min(extent[3], canvas.height) * scale) - this.top;
    return this.width > 0 && this.height > 0 ? Math.max(this.width, this.height) : 0;
  }

  /** Makes the pixels clear. */
  begin(): void {
    const wide = 1 << (32 - Math.clz32((this.width - 1) | 127));
    const high = 1 << (32 - Math.clz32((this.height - 1) | 127));
    let current = this.#images.get(wide * maxSide + high);
    if (!current) {
      const image = new ImageData(wide, high);
      current = [createContext(wide, high, this.#target), image, new Int32Array(image.data.buffer)];
      this.#images.set(wide * maxSide + high, current);
    }
    this.#current = current;
    this.bytes = current[1].data;
    this.words = current[2].fill(0, 0, wide * this.height);
    this.stride = wide;
  }

  draw(scale: number): void {
    const { words, stride, left, top, width, height } = this;
    // ImageData wants colours divided by their alphas.
    for (let y = 0; y < height; y++) {
      for (let i = y * stride, end = i + width; i < end; i++) {
        const word = words[i];
        const alpha = word >>> 24;
        if (alpha === 0 || alpha === 255) continue;
        let straight = alpha << 24;
        for (let shift = 0; shift < 24; shift += 8) {
          straight |= Math.min(((word >> shift) & 255) * (255 / alpha) + 0.5, 255) << shift;
        }
        words[i] = straight;
      }
    }
    const [context, image] = this.#current;
    context.putImageData(image, 0, 0, 0, 0, width, height);
    this.#target.setTransform(1 / scale, 0, 0, 1 / scale, 0, 0);
    this.#target.globalAlpha = 1;
    this.#target.drawImage(context.canvas, 0, 0, width, height, left, top, width, height);
  }

  dispose(): void {
    for (const [context] of this.#images.values()) context.canvas.width = 0;
    this.#images.clear();
  }
}
