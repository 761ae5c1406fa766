import { isLight } from "../draw/sheet.ts";
import type { Material } from "../index.ts";
import { type Pass, recipeOf } from "./composite.ts";
import type { Context, Cutout } from "./cutout.ts";
import { type Cell, lightBit, passKey, Tints } from "./tints.ts";

/**
 * Where each number of a stamp lies: the frame's top and left edges and their corner, in the canvas's pixels; the
 * part of the frame's width to draw; and a premultiplied colour from 0 to 1.
 */
export const stamp = { across: 0, down: 2, corner: 4, from: 6, to: 7, color: 8, size: 12 } as const;

// V8 puts a fraction on the heap to pass it to drawImage or globalAlpha. So places are whole numbers of
// subpixels, and alphas come from a list that holds them boxed, as its null makes it do.
const subpixels = 64;
const alphas: unknown[] = [null];
for (let i = 1; i < 256; i++) alphas.push(i / 255);

const queueLength = 2048;

/**
 * Draws tinted cutouts. They wait in a queue while their tints are painted, because the browser copies a page
 * that is changed between two draws from it. Numbers come in an array, since arguments would be garbage.
 */
export class Stamper {
  /** The stamp that add takes. */
  readonly next: Float64Array = new Float64Array(stamp.size);
  readonly tints: Tints = new Tints(() => this.flush());
  readonly #context: Context;
  readonly #places: Float32Array = new Float32Array(8 * queueLength);
  readonly #alphas: Uint8Array = new Uint8Array(queueLength);
  readonly #cells: (Cell | null)[] = Array.from({ length: queueLength }, () => null);
  #count: number = 0;
  #light: number = 0;
  #passes: readonly Pass[] | undefined;
  #brightness: number = 1;

  constructor(context: Context) {
    this.#context = context;
  }

  setMaterial(material: Material): void {
    this.#light = isLight(material) ? lightBit : 0;
    this.#passes = recipeOf(material).passes;
    this.#brightness = material.brightness;
  }

  add(cutout: Cutout): void {
    const { next } = this;
    if (this.#passes) {
      this.#addPasses(cutout, this.#passes);
      return;
    }
    const r = next[stamp.color] * this.#brightness;
    const g = next[stamp.color + 1] * this.#brightness;
    const b = next[stamp.color + 2] * this.#brightness;
    const peak = Math.max(r, g, b);
    const alpha = this.#light ? Math.min(Math.max(next[stamp.color + 3], peak), 1) : next[stamp.color + 3];
    const opacity = (alpha * 255 + 0.5) | 0;
    if (opacity < 1) return;

    // A faint sprite shows less of an error in its tint, so it picks from fewer.
    const shift = Math.min((opacity > 128 ? 0 : opacity > 64 ? 1 : 2) + this.tints.coarseness, 3);
    const gain = peak > alpha * 1.01 ? Math.min(Math.ceil(4 * Math.log2(peak / alpha)), 63) : 0;
    const steps = (32 >> shift) / Math.max(gain ? alpha * 2 ** (gain / 4) : alpha, peak);
    const tint = ((r * steps + 0.5) | ((g * steps + 0.5) << 6) | ((b * steps + 0.5) << 12)) << shift;
    this.#queue(this.tints.cell(cutout, tint | (gain << 18) | (gain && this.#light)), opacity);
  }

  #addPasses(cutout: Cutout, passes: readonly Pass[]): void {
    const steps = 63 >> this.tints.coarseness;
    let key = 0;
    for (let k = 0; k < 4; k++) {
      const level = Math.min(this.next[stamp.color + k] * (k < 3 ? this.#brightness : 1), 1);
      key |= Math.round((Math.round(level * steps) * 63) / steps) << (6 * k);
    }
    for (const pass of passes) this.#queue(this.tints.cell(cutout, key + (pass.id + 1) * passKey, pass), 255);
  }

  #queue(cell: Cell, opacity: number): void {
    const { next } = this;
    const { cutout } = cell;
    const i = this.#count++;
    const places = this.#places;
    for (let k = 0; k < 2; k++) {
      const across = next[stamp.across + k];
      const down = next[stamp.down + k];
      places[8 * i + k] = across * cutout.du;
      places[8 * i + 2 + k] = down * cutout.dv;
      places[8 * i + 4 + k] = next[stamp.corner + k] + across * cutout.u + down * cutout.v;
      places[8 * i + 6 + k] = Math.min(Math.max((next[stamp.from + k] - cutout.u) / cutout.du, 0), cutout.width);
    }
    this.#alphas[i] = opacity;
    this.#cells[i] = cell;
    if (this.#count === queueLength) this.flush();
  }

  flush(): void {
    const context = this.#context;
    const places = this.#places;
    let upright = false;
    let alpha = 0;
    for (let i = 0, n = 0; i < this.#count; i++, n += 8) {
      const { page, x, y, cutout, pass } = this.#cells[i] as Cell;
      const { width, height } = cutout;
      const a = places[n];
      const d = places[n + 3];
      const from = places[n + 6];
      const span = places[n + 7] - from;
      const whole = span > width - 0.01;
      this.#cells[i] = null;
      if (pass) context.globalCompositeOperation = pass.operation;
      if (alpha !== this.#alphas[i]) {
        alpha = this.#alphas[i];
        context.globalAlpha = alphas[alpha] as number;
      }
      if (whole && places[n + 1] === 0 && places[n + 2] === 0 && a > 0 && d > 0 && a + d < 1000) {
        if (!upright) context.setTransform(1 / subpixels, 0, 0, 1 / subpixels, 0, 0);
        upright = true;
        const left = (places[n + 4] * subpixels + 0.5) | 0;
        const top = (places[n + 5] * subpixels + 0.5) | 0;
        const wide = (a * width * subpixels + 0.5) | 0;
        const high = (d * height * subpixels + 0.5) | 0;
        context.drawImage(page.canvas, x, y, width, height, left, top, wide, high);
      } else {
        upright = false;
        context.setTransform(a, places[n + 1], places[n + 2], d, places[n + 4], places[n + 5]);
        if (whole) context.drawImage(page.canvas, x, y, width, height, 0, 0, width, height);
        else if (span > 0) context.drawImage(page.canvas, x + from, y, span, height, from, 0, span, height);
      }
    }
    this.#count = 0;
  }
}
