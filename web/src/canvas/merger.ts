import { Floats } from "../draw/floats.ts";
import type { Batch } from "../index.ts";
import type { TrimmedFrame } from "./frames.ts";
import { maxSide, type PixelBuffer } from "./pixel-buffer.ts";
import { type QuadQueue, quad } from "./quads.ts";
import { rasterize } from "./rasterize.ts";

/** One drawImage costs about as much as blending this many pixels in JavaScript, however small its sprite. */
const callCost = 400;
const minSprites = 128;

/** Whether a batch's sprites could be blended with each other first, and with the canvas after. */
export function canMerge({ length, material: { kind, blend, factors, brightness, filter } }: Batch): boolean {
  const isPlain = kind === "sprites" && !factors && brightness === 1 && filter === "linear";
  return length >= minSprites && isPlain && (blend === "add" || blend === "normal");
}

/** Collects a batch's quads. If they are small and close together, it rasterizes them and draws one image. */
export class SpriteMerger {
  readonly next: Float64Array;
  readonly #buffer: PixelBuffer;
  readonly #queue: QuadQueue;
  readonly #quads: Floats = new Floats();
  readonly #frames: (TrimmedFrame | null)[] = [];
  /** The quads' left, top, right and bottom, and the sum of their areas. */
  readonly #extent: Float64Array = new Float64Array(5);
  #count: number = 0;

  constructor(buffer: PixelBuffer, queue: QuadQueue) {
    this.#buffer = buffer;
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
    const buffer = this.#buffer;
    const side = buffer.place(extent, 1);
    const cost = extent[4] + (buffer.width * buffer.height) / 2;
    if (side && side <= maxSide && cost < callCost * (this.#count - minSprites / 2)) {
      buffer.begin();
      for (let i = 0; i < this.#count; i++)
        rasterize(buffer, data, i * quad.size, this.#frames[i] as TrimmedFrame, adds);
      buffer.draw(1);
    } else {
      for (let i = 0; i < this.#count; i++) {
        for (let k = 0; k < quad.size; k++) this.next[k] = data[i * quad.size + k];
        this.#queue.add(this.#frames[i] as TrimmedFrame);
      }
    }
    this.#frames.fill(null, 0, this.#count);
  }
}
