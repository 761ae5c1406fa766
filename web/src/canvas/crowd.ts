import { Floats } from "../draw/floats.ts";
import type { Batch } from "../index.ts";
import { type Context, type Cutout, createContext } from "./cutout.ts";
import { type Patch, splat, straighten } from "./splat.ts";
import { type Stamper, stamp } from "./stamper.ts";

/** One drawImage costs about as much as blending this many pixels in JavaScript, however small its sprite. */
const callCost = 400;
const minSprites = 128;
const maxSide = 1024;

/** Whether a batch's sprites could be blended with each other first, and with the canvas after. */
export function isCrowd({ length, material: { kind, blend, factors, brightness, filter } }: Batch): boolean {
  const isPlain = kind === "sprites" && !factors && brightness === 1 && filter === "linear";
  return length >= minSprites && isPlain && (blend === "add" || blend === "normal");
}

/** Takes stamps as a Stamper does. If they prove small and close together, it draws them as one picture. */
export class Crowd {
  readonly next: Float64Array;
  readonly #context: Context;
  readonly #stamper: Stamper;
  readonly #stamps: Floats = new Floats();
  readonly #cutouts: (Cutout | null)[] = [];
  /** The stamps' left, top, right and bottom, and the sum of their areas. */
  readonly #extent: Float64Array = new Float64Array(5);
  readonly #patch: Patch = { words: new Int32Array(0), stride: 0, left: 0, top: 0, width: 0, height: 0 };
  /** One for each size, in powers of two, since the browser copies the whole of a canvas that has changed. */
  readonly #boards: Map<number, { context: Context; image: ImageData; words: Int32Array }> = new Map();
  #count: number = 0;

  constructor(context: Context, stamper: Stamper) {
    this.#context = context;
    this.#stamper = stamper;
    this.next = stamper.next;
  }

  begin(sprites: number): void {
    this.#stamps.reset(sprites * stamp.size);
    this.#extent.fill(1e9, 0, 2).fill(0, 2);
    this.#count = 0;
  }

  add(cutout: Cutout): void {
    const { next } = this;
    const { data } = this.#stamps;
    const extent = this.#extent;
    for (let k = 0; k < stamp.size; k++) data[this.#count * stamp.size + k] = next[k];
    this.#cutouts[this.#count++] = cutout;
    for (let k = 0; k < 2; k++) {
      const across = next[stamp.across + k];
      const down = next[stamp.down + k];
      const low = next[stamp.corner + k] + Math.min(across, 0) + Math.min(down, 0);
      extent[k] = Math.min(extent[k], low);
      extent[2 + k] = Math.max(extent[2 + k], low + Math.abs(across) + Math.abs(down));
    }
    const area = next[stamp.across] * next[stamp.down + 1] - next[stamp.across + 1] * next[stamp.down];
    extent[4] += Math.abs(area) * cutout.width * cutout.du * cutout.height * cutout.dv;
  }

  /** Draws the stamps, or hands them on to the stamper. */
  end(adds: boolean): void {
    const { data } = this.#stamps;
    const extent = this.#extent;
    const patch = this.#patch;
    const { canvas } = this.#context;
    patch.left = Math.max(extent[0], 0) | 0;
    patch.top = Math.max(extent[1], 0) | 0;
    patch.width = (Math.min(extent[2] + 1, canvas.width) | 0) - patch.left;
    patch.height = (Math.min(extent[3] + 1, canvas.height) | 0) - patch.top;
    const fits = Math.min(patch.width, patch.height) > 0 && Math.max(patch.width, patch.height) <= maxSide;
    if (fits && extent[4] + (patch.width * patch.height) / 2 < callCost * (this.#count - minSprites / 2)) {
      this.#drawAsOne(adds);
    } else {
      for (let i = 0; i < this.#count; i++) {
        for (let k = 0; k < stamp.size; k++) this.next[k] = data[i * stamp.size + k];
        this.#stamper.add(this.#cutouts[i] as Cutout);
      }
    }
    this.#cutouts.fill(null, 0, this.#count);
  }

  clear(): void {
    for (const { context } of this.#boards.values()) context.canvas.width = 0;
    this.#boards.clear();
  }

  #drawAsOne(adds: boolean): void {
    const patch = this.#patch;
    const { left, top, width, height } = patch;
    const wide = 1 << (32 - Math.clz32((width - 1) | 127));
    const high = 1 << (32 - Math.clz32((height - 1) | 127));
    let board = this.#boards.get(wide * maxSide + high);
    if (!board) {
      const image = new ImageData(wide, high);
      board = { context: createContext(wide, high), image, words: new Int32Array(image.data.buffer) };
      this.#boards.set(wide * maxSide + high, board);
    }
    patch.words = board.words.fill(0, 0, wide * height);
    patch.stride = wide;
    for (let i = 0; i < this.#count; i++)
      splat(patch, this.#stamps.data, i * stamp.size, this.#cutouts[i] as Cutout, adds);
    straighten(patch);
    board.context.putImageData(board.image, 0, 0, 0, 0, width, height);
    this.#context.resetTransform();
    this.#context.globalAlpha = 1;
    this.#context.drawImage(board.context.canvas, 0, 0, width, height, left, top, width, height);
  }
}
