import { canReadCanvas, readImage } from "../core/readback.ts";
import type { Picture } from "../draw/picture.ts";
import { maxLevel, sizeOf } from "../draw/sheet.ts";
import type { Pixels, Sheet } from "../index.ts";
import type { Cell } from "./tints.ts";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The texels of a frame at one level, without its clear margins, which would cost as much to draw as the rest. */
export interface TrimmedFrame {
  readonly pixels: SourcePixels;
  /** The same memory, a word to a texel. */
  readonly texels: Int32Array;
  /** Its red, green and blue are equal, as the built-in sprites' are. */
  readonly isGrey: boolean;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** With v: where its corner lies on the frame, from 0 to 1. */
  readonly u: number;
  readonly v: number;
  /** With dv: the share of the frame that one texel spans. */
  readonly du: number;
  readonly dv: number;
  /** Its tinted copies, by key. */
  readonly cells: Map<number, Cell>;
}

/** A sheet's or a picture's pixels. */
export interface SourcePixels extends Pixels {
  /** The picture, if the browser does not let it be read. data is then opaque white, and only gives its size. */
  readonly unreadable?: Picture;
}

/**
 * Makes a canvas to draw from, in the same kind of memory as the target. In WebKit, each drawImage from main memory
 * to the GPU copies the whole canvas.
 *
 * In Chromium it is always in main memory. Chromium uploads an unchanged canvas only once, and it moves a target that
 * is often read to main memory without reporting that.
 */
export function createContext(width: number, height: number, target: Context): Context {
  const settings = (target as Partial<CanvasRenderingContext2D>).getContextAttributes?.();
  const willReadFrequently = settings?.willReadFrequently || !!globalThis.navigator?.userAgent.includes("Chrome/");
  return new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently }) as Context;
}

/** The trimmed frames of one sheet, made on first use. */
export class TrimmedFrames {
  readonly sheet: Sheet;
  /** The host's picture, if the sheet names one. */
  readonly picture: Picture | undefined;
  /** The full-size pixels. */
  readonly pixels: SourcePixels;
  /** Keeps the clear margins, which some blend factors draw with. */
  keepMargins: boolean = false;
  readonly #made: (TrimmedFrame | undefined)[];

  constructor(sheet: Sheet, picture: Picture | undefined, pixels: Pixels) {
    this.sheet = sheet;
    this.picture = picture;
    this.pixels = pixels;
    this.#made = Array.from({ length: 2 * sheet.frames.length * (maxLevel + 1) });
  }

  get(frame: number, level: number): TrimmedFrame {
    const index = 2 * (frame * (maxLevel + 1) + level) + +this.keepMargins;
    this.#made[index] ??= trim(this.sheet, frame, this.sheet.image(level) ?? this.pixels, this.keepMargins);
    return this.#made[index];
  }
}

function trim(sheet: Sheet, frame: number, pixels: Pixels, keepMargins: boolean): TrimmedFrame {
  const { u0, v0, u1, v1 } = sheet.frames[frame];
  const [scaleX, scaleY] = sheet.inPixels ? [1, 1] : [pixels.width, pixels.height];
  const [x0, x1] = texelRange(u0 * scaleX, u1 * scaleX, pixels.width);
  const [y0, y1] = texelRange(v0 * scaleY, v1 * scaleY, pixels.height);
  const texels = new Int32Array(pixels.data.buffer, pixels.data.byteOffset, pixels.width * pixels.height);
  let [left, top, right, bottom] = [x1 - 1, y1 - 1, x0, y0];
  let isGrey = true;
  for (let y = y0; y < y1; y++) {
    for (let x = x0; x < x1; x++) {
      const texel = texels[y * pixels.width + x];
      if (!keepMargins && !(texel >> 24)) continue;
      isGrey &&= !((texel ^ (texel >> 8)) & 0xffff);
      // One clear texel stays on each side, for the filter to fade into.
      left = Math.min(left, Math.max(x - 1, x0));
      top = Math.min(top, Math.max(y - 1, y0));
      right = Math.max(right, Math.min(x + 2, x1));
      bottom = Math.max(bottom, Math.min(y + 2, y1));
    }
  }
  const du = 1 / ((u1 - u0) * scaleX);
  const dv = 1 / ((v1 - v0) * scaleY);
  const [width, height] = [Math.max(right - left, 1), Math.max(bottom - top, 1)];
  const [u, v] = [(left - u0 * scaleX) * du, (top - v0 * scaleY) * dv];
  return { pixels, texels, isGrey, left, top, width, height, u, v, du, dv, cells: new Map() };
}

/** The range of texels between two edges, within 0 to n and never empty. It allows for rounding in the edges. */
function texelRange(from: number, to: number, n: number): [number, number] {
  const first = Math.min(Math.max((from + 1 / 64) | 0, 0), n - 1);
  return [first, Math.min(Math.max((to + 63 / 64) | 0, first + 1), n)];
}

/** Reads a host's picture, or returns undefined while it loads. */
export function readPicture(name: string, picture: Picture): SourcePixels | undefined {
  const { width, height } = sizeOf(picture);
  if (!width || !height || ("complete" in picture && !picture.complete)) return undefined;
  if (!canReadCanvas())
    return { width, height, data: new Uint8Array(4 * width * height).fill(255), unreadable: picture };
  try {
    return readImage(picture, width, height);
  } catch (cause) {
    throw new Error(`mote: cannot read the sprite ${JSON.stringify(name)}; load it with crossOrigin set`, { cause });
  }
}
