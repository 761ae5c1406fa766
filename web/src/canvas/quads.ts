import { isAdditive } from "../draw/sheet.ts";
import type { Material } from "../index.ts";
import { compositingOf, type Pass } from "./composite.ts";
import type { Context, TrimmedFrame } from "./frames.ts";
import { additiveBit, type Cell, passKey, Tints } from "./tints.ts";

/**
 * The offset of each value in a quad: the frame's top and left edges and their corner, in the canvas's pixels; the
 * part of the frame's width to draw; and a premultiplied colour from 0 to 1.
 */
// biome-ignore lint/suspicious/noConstEnum: the build puts in its numbers
export const enum quad {
  across = 0,
  down = 2,
  corner = 4,
  from = 6,
  to = 7,
  color = 8,
  size = 12,
}

// V8 allocates a number on the heap to pass a fraction to drawImage or globalAlpha. To avoid that garbage, positions
// are whole numbers of subpixels, and alphas come from a list of heap numbers. The null stops V8 from unboxing the list.
const subpixels = 64;
const alphas: unknown[] = [null];
for (let i = 1; i < 256; i++) alphas.push(i / 255);

const queueLength = 2048;

/**
 * Draws tinted frames. They wait in a queue while their tints are painted, because the browser copies a page
 * that is changed between two draws from it. A quad's numbers come in an array, since arguments would be allocated.
 */
export class QuadQueue {
  /** The quad that add takes. */
  readonly next: Float64Array = new Float64Array(quad.size);
  readonly tints: Tints;
  readonly #context: Context;
  readonly #geometry: Float32Array = new Float32Array(8 * queueLength);
  readonly #alphas: Uint8Array = new Uint8Array(queueLength);
  readonly #cells: (Cell | null)[] = Array.from({ length: queueLength }, () => null);
  #count: number = 0;
  #additive: number = 0;
  #passes: readonly Pass[] | undefined;
  #brightness: number = 1;

  constructor(context: Context) {
    this.#context = context;
    this.tints = new Tints(context, () => this.flush());
  }

  setMaterial(material: Material): void {
    this.#additive = isAdditive(material) ? additiveBit : 0;
    this.#passes = compositingOf(material).passes;
    this.#brightness = material.brightness;
  }

  add(trimmed: TrimmedFrame): void {
    const { next } = this;
    if (this.#passes && !trimmed.pixels.unreadable) {
      this.#addPasses(trimmed, this.#passes);
      return;
    }
    const r = next[quad.color] * this.#brightness;
    const g = next[quad.color + 1] * this.#brightness;
    const b = next[quad.color + 2] * this.#brightness;
    const peak = Math.max(r, g, b);
    const alpha = this.#additive ? Math.min(Math.max(next[quad.color + 3], peak), 1) : next[quad.color + 3];
    const opacity = (alpha * 255 + 0.5) | 0;
    if (opacity < 1) return;

    // An error in the tint shows less on a faint sprite, so its tint is rounded more coarsely.
    const shift = Math.min((opacity > 128 ? 0 : opacity > 64 ? 1 : 2) + this.tints.coarseness, 3);
    const gain = peak > alpha * 1.01 ? Math.min(Math.ceil(4 * Math.log2(peak / alpha)), 63) : 0;
    const steps = (32 >> shift) / Math.max(gain ? alpha * 2 ** (gain / 4) : alpha, peak);
    const tint = ((r * steps + 0.5) | ((g * steps + 0.5) << 6) | ((b * steps + 0.5) << 12)) << shift;
    this.#queue(this.tints.cell(trimmed, tint | (gain << 18) | (gain && this.#additive)), opacity);
  }

  #addPasses(trimmed: TrimmedFrame, passes: readonly Pass[]): void {
    const steps = 63 >> this.tints.coarseness;
    let key = 0;
    for (let k = 0; k < 4; k++) {
      const level = Math.min(this.next[quad.color + k] * (k < 3 ? this.#brightness : 1), 1);
      key |= Math.round((Math.round(level * steps) * 63) / steps) << (6 * k);
    }
    for (const pass of passes) this.#queue(this.tints.cell(trimmed, key + (pass.id + 1) * passKey, pass), 255);
  }

  #queue(cell: Cell, opacity: number): void {
    const { next } = this;
    const { trimmed } = cell;
    const i = this.#count++;
    const geometry = this.#geometry;
    for (let k = 0; k < 2; k++) {
      const across = next[quad.across + k];
      const down = next[quad.down + k];
      geometry[8 * i + k] = across * trimmed.du;
      geometry[8 * i + 2 + k] = down * trimmed.dv;
      geometry[8 * i + 4 + k] = next[quad.corner + k] + across * trimmed.u + down * trimmed.v;
      geometry[8 * i + 6 + k] = Math.min(Math.max((next[quad.from + k] - trimmed.u) / trimmed.du, 0), trimmed.width);
    }
    this.#alphas[i] = opacity;
    this.#cells[i] = cell;
    if (this.#count === queueLength) this.flush();
  }

  flush(): void {
    const context = this.#context;
    const geometry = this.#geometry;
    let upright = false;
    let alpha = 0;
    for (let i = 0, n = 0; i < this.#count; i++, n += 8) {
      const { page, x, y, trimmed, pass } = this.#cells[i] as Cell;
      const { width, height } = trimmed;
      const a = geometry[n];
      const d = geometry[n + 3];
      const from = geometry[n + 6];
      const span = geometry[n + 7] - from;
      const whole = span > width - 0.01;
      this.#cells[i] = null;
      if (pass) context.globalCompositeOperation = pass.operation;
      if (alpha !== this.#alphas[i]) {
        alpha = this.#alphas[i];
        context.globalAlpha = alphas[alpha] as number;
      }
      if (whole && geometry[n + 1] === 0 && geometry[n + 2] === 0 && a > 0 && d > 0 && a + d < 1000) {
        if (!upright) context.setTransform(1 / subpixels, 0, 0, 1 / subpixels, 0, 0);
        upright = true;
        const left = (geometry[n + 4] * subpixels + 0.5) | 0;
        const top = (geometry[n + 5] * subpixels + 0.5) | 0;
        const wide = (a * width * subpixels + 0.5) | 0;
        const high = (d * height * subpixels + 0.5) | 0;
        context.drawImage(page.canvas, x, y, width, height, left, top, wide, high);
      } else {
        upright = false;
        context.setTransform(a, geometry[n + 1], geometry[n + 2], d, geometry[n + 4], geometry[n + 5]);
        if (whole) context.drawImage(page.canvas, x, y, width, height, 0, 0, width, height);
        else if (span > 0) context.drawImage(page.canvas, x + from, y, span, height, from, 0, span, height);
      }
    }
    this.#count = 0;
  }
}
