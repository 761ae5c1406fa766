import type { Picture } from "../draw/picture.ts";
import type { Pass } from "./composite.ts";
import { type Context, createContext, type TrimmedFrame } from "./frames.ts";

/** A tinted copy of a frame, on a page. */
export interface Cell {
  readonly page: Page;
  readonly x: number;
  readonly y: number;
  readonly trimmed: TrimmedFrame;
  readonly key: number;
  readonly pass: Pass | undefined;
}

interface Page {
  readonly context: Context;
  readonly canvas: Context["canvas"];
  readonly cells: Cell[];
  /** The rows of cells. Each takes cells of its own height, and is free from x on. */
  readonly rows: { x: number; y: number; height: number }[];
  bottom: number;
  /** The last frame that drew from it. */
  used: number;
}

const pageSize = 512;
const maxPixels = 32 * pageSize * pageSize;

/**
 * A key holds red, green and blue from 0 to 32 in 6 bits each, a gain of 2^(n/4) in 6 more, and then this bit. For
 * a pass it holds red, green, blue and alpha from 0 to 63, plus passKey times one more than the pass's id.
 */
export const additiveBit = 1 << 24;
export const passKey = 1 << 25;

const texel = new Float64Array(4);

/** Tinted sprites, on a bounded number of pages. When they are full, the least recently used page is dropped. */
export class Tints {
  /** Tints are rounded to steps 2^coarseness times as large. It rises when one frame's tints overflow the pages. */
  coarseness: number = 0;
  readonly #pages: Page[] = [];
  readonly #target: Context;
  readonly #beforeEviction: () => void;
  #scratch: ImageData | undefined;
  #pixels: number = 0;
  #frame: number = 0;
  #overflowedAt: number = -1;

  constructor(target: Context, beforeEviction: () => void) {
    this.#target = target;
    this.#beforeEviction = beforeEviction;
  }

  nextFrame(): void {
    if (this.#overflowedAt === this.#frame) this.coarseness = Math.min(this.coarseness + 1, 3);
    else if (this.coarseness && (this.#frame - this.#overflowedAt) % 600 === 0) this.coarseness--;
    this.#frame++;
  }

  cell(trimmed: TrimmedFrame, key: number, pass?: Pass): Cell {
    const cell = trimmed.cells.get(key) ?? this.#add(trimmed, key, pass);
    cell.page.used = this.#frame;
    return cell;
  }

  clear(): void {
    while (this.#pages.length) this.#drop(this.#pages[0]);
    this.#scratch = undefined;
  }

  #add(trimmed: TrimmedFrame, key: number, pass?: Pass): Cell {
    const width = trimmed.width + 2;
    const height = (trimmed.height + 5) & ~3;
    let page = this.#pages.at(-1);
    let row = page?.rows.find((s) => s.height === height && s.x + width <= (page as Page).canvas.width);
    if (!page || !row) {
      if (!page || width > page.canvas.width || page.bottom + height > page.canvas.height) {
        page = this.#addPage(Math.max(width, pageSize), Math.max(height, pageSize));
      }
      row = { x: 0, y: page.bottom, height };
      page.rows.push(row);
      page.bottom += height;
    }
    const { unreadable } = trimmed.pixels;
    if (unreadable) page.context.drawImage(tintByCompositing(unreadable, trimmed, key, this.#target), row.x, row.y);
    else page.context.putImageData(this.#tint(trimmed, key, pass), row.x, row.y, 0, 0, width, trimmed.height + 2);
    const cell = { page, x: row.x + 1, y: row.y + 1, trimmed, key, pass };
    row.x += width;
    page.cells.push(cell);
    trimmed.cells.set(key, cell);
    return cell;
  }

  #addPage(width: number, height: number): Page {
    while (this.#pages.length && this.#pixels + width * height > maxPixels) {
      const oldest = this.#pages.reduce((a, b) => (b.used < a.used ? b : a));
      if (oldest.used >= this.#frame - 1) this.#overflowedAt = this.#frame;
      this.#beforeEviction();
      this.#drop(oldest);
    }
    const context = createContext(width, height, this.#target);
    const page = { context, canvas: context.canvas, cells: [], rows: [], bottom: 0, used: this.#frame };
    this.#pages.push(page);
    this.#pixels += width * height;
    return page;
  }

  #drop(page: Page): void {
    for (const { trimmed, key } of page.cells) trimmed.cells.delete(key);
    this.#pages.splice(this.#pages.indexOf(page), 1);
    this.#pixels -= page.canvas.width * page.canvas.height;
    page.canvas.width = 0; // frees its memory now, not when it is collected
  }

  /** Tints a frame, with straight alpha, and repeats its edge for a pixel all round, where the filter reaches. */
  #tint({ pixels, left, top, width, height }: TrimmedFrame, key: number, pass?: Pass): ImageData {
    let image = this.#scratch;
    if (!image || image.width < width + 2 || image.height < height + 2) {
      image = new ImageData(Math.max(width + 2, image?.width ?? 0), Math.max(height + 2, image?.height ?? 0));
      this.#scratch = image;
    }
    const last = (key >> 18) & 63;
    const gain = (pass ? 1 / 63 : 2 ** (last / 4) / 32) / 255;
    const alpha = (pass ? last / 63 : 1) / 255;
    const red = (key & 63) * gain;
    const green = ((key >> 6) & 63) * gain;
    const blue = ((key >> 12) & 63) * gain;
    const from = pixels.data;
    const to = image.data;
    for (let y = -1; y <= height; y++) {
      const row = (top + Math.min(Math.max(y, 0), height - 1)) * pixels.width + left;
      for (let x = -1, n = 4 * (y + 1) * image.width; x <= width; x++, n += 4) {
        const p = 4 * (row + Math.min(Math.max(x, 0), width - 1));
        texel[0] = from[p] * red;
        texel[1] = from[p + 1] * green;
        texel[2] = from[p + 2] * blue;
        texel[3] = from[p + 3] * alpha;
        if (key & additiveBit) texel[3] = Math.min(Math.max(texel[0], texel[1], texel[2], texel[3]), 1);
        for (let k = 0; k < 3; k++) texel[k] = Math.min(texel[k], texel[3]);
        pass?.convert(texel);
        for (let k = 0; k < 4; k++) to[n + k] = (255 * texel[k]) / (k < 3 ? texel[3] : 1);
      }
    }
    return image;
  }
}

/** Tints a frame of a picture without reading its pixels. Like Tints.#tint, it adds a pixel all round. */
function tintByCompositing(picture: Picture, frame: TrimmedFrame, key: number, target: Context): Context["canvas"] {
  const { left, top, width, height } = frame;
  const shape = createContext(width + 2, height + 2, target);
  shape.imageSmoothingEnabled = false;
  shape.drawImage(picture, left, top, width, height, 0, 0, width + 2, height + 2);
  shape.clearRect(1, 1, width, height);
  shape.drawImage(picture, left, top, width, height, 1, 1, width, height);

  // Multiply is right only on opaque pixels. Drawing a picture over itself keeps its colours and raises its alpha.
  const tinted = createContext(width + 2, height + 2, target);
  tinted.drawImage(shape.canvas, 0, 0);
  for (let i = 0; i < 8; i++) tinted.drawImage(tinted.canvas, 0, 0);
  const gain = (255 / 32) * 2 ** (((key >> 18) & 63) / 4);
  tinted.fillStyle = `rgb(${[0, 6, 12].map((shift) => ((key >> shift) & 63) * gain).join(" ")})`;
  tinted.globalCompositeOperation = "multiply";
  tinted.fillRect(0, 0, width + 2, height + 2);
  tinted.globalCompositeOperation = "destination-in";
  tinted.drawImage(shape.canvas, 0, 0);
  return tinted.canvas;
}
