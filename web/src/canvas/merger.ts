import { Floats } from "../draw/floats.ts";
import type { Batch } from "../index.ts";
import { type Context, createContext, type TrimmedFrame } from "./frames.ts";
import { type QuadQueue, quad } from "./quads.ts";
import { type Region, rasterize, unpremultiply } from "./rasterize.ts";

/** One drawImage costs about as much as blending this many pixels in JavaScript, however small its sprite. */
const callCost = 400;
const minSprites = 128;
const maxSide = 1024;

/** Whether a batch's sprites could be blended with each other first, and with the canvas after. */
export function canMerge({ length, material: { kind, blend, factors, brightness, filter } }: Batch): boolean {
  const isPlain = kind === "sprites" && !factors && brightness === 1 && filter === "linear";
  return length >= minSprites && isPlain && (blend === "add" || blend === "normal");
}

/** Collects a batch's quads. If they are small and close together, it rasterizes them and draws one image. */
export class SpriteMerger {
  readonly next: Float64Array;
  readonly #context: Context;
  readonly #queue: QuadQueue;
  readonly #quads: Floats = new Floats();
  readonly #frames: (TrimmedFrame | null)[] = [];
  /** The quads' left, top, right and bottom, and the sum of their areas. */
  readonly #extent: Float64Array = new Float64Array(5);
  readonly #region: Region = { words: new Int32Array(0), stride: 0, left: 0, top: 0, width: 0, height: 0 };
  /** One for each size, in powers of two, since the browser copies the whole of a canvas that has changed. */
  readonly #buffers: Map<number, { context: Context; image: ImageData; words: Int32Array }> = new Map();
  #count: number = 0;

  constructor(context: Context, queue: QuadQueue) {
    this.#context = context;
    this.#queue = queue;
    this.next = queue.next;
  }

  begin(sprites: number): void {
    this.#quads.reset(sprites * quad.size);
    this.#extent.fill(1e9, 0, 2).fill(0, 2);
    this.#count = 0;
  }

  add(trimmed: TrimmedFrame): void {
    const { next } = this;
    const { data } = this.#quads;
    const extent = this.#extent;
    for (let k = 0; k < quad.size; k++) data[this.#count * quad.size + k] = next[k];
    this.#frames[this.#count++] = trimmed;
    for (let k = 0; k < 2; k++) {
      const across = next[quad.across + k];
      const down = next[quad.down + k];
      const low = next[quad.corner + k] + Math.min(across, 0) + Math.min(down, 0);
      extent[k] = Math.min(extent[k], low);
      extent[2 + k] = Math.max(extent[2 + k], low + Math.abs(across) + Math.abs(down));
    }
    const area = next[quad.across] * next[quad.down + 1] - next[quad.across + 1] * next[quad.down];
    extent[4] += Math.abs(area) * trimmed.width * trimmed.du * trimmed.height * trimmed.dv;
  }

  /** Draws the quads as one image if that is cheaper, and otherwise passes them to the queue. */
  end(adds: boolean): void {
    const { data } = this.#quads;
    const extent = this.#extent;
    const region = this.#region;
    const { canvas } = this.#context;
    region.left = Math.max(extent[0], 0) | 0;
    region.top = Math.max(extent[1], 0) | 0;
    region.width = (Math.min(extent[2] + 1, canvas.width) | 0) - region.left;
    region.height = (Math.min(extent[3] + 1, canvas.height) | 0) - region.top;
    const fits = Math.min(region.width, region.height) > 0 && Math.max(region.width, region.height) <= maxSide;
    if (fits && extent[4] + (region.width * region.height) / 2 < callCost * (this.#count - minSprites / 2)) {
      this.#drawAsOne(adds);
    } else {
      for (let i = 0; i < this.#count; i++) {
        for (let k = 0; k < quad.size; k++) this.next[k] = data[i * quad.size + k];
        this.#queue.add(this.#frames[i] as TrimmedFrame);
      }
    }
    this.#frames.fill(null, 0, this.#count);
  }

  clear(): void {
    for (const { context } of this.#buffers.values()) context.canvas.width = 0;
    this.#buffers.clear();
  }

  #drawAsOne(adds: boolean): void {
    const region = this.#region;
    const { left, top, width, height } = region;
    const wide = 1 << (32 - Math.clz32((width - 1) | 127));
    const high = 1 << (32 - Math.clz32((height - 1) | 127));
    let buffer = this.#buffers.get(wide * maxSide + high);
    if (!buffer) {
      const image = new ImageData(wide, high);
      buffer = { context: createContext(wide, high, this.#context), image, words: new Int32Array(image.data.buffer) };
      this.#buffers.set(wide * maxSide + high, buffer);
    }
    region.words = buffer.words.fill(0, 0, wide * height);
    region.stride = wide;
    for (let i = 0; i < this.#count; i++)
      rasterize(region, this.#quads.data, i * quad.size, this.#frames[i] as TrimmedFrame, adds);
    unpremultiply(region);
    buffer.context.putImageData(buffer.image, 0, 0, 0, 0, width, height);
    this.#context.resetTransform();
    this.#context.globalAlpha = 1;
    this.#context.drawImage(buffer.context.canvas, 0, 0, width, height, left, top, width, height);
  }
}
