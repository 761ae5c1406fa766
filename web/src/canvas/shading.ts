// The rule for materials of docs/rendering.md, for a row of pixels. Fractions pass in arrays, since arguments would be
// allocated.
import { isAdditive } from "../draw/sheet.ts";
import type { Material } from "../index.ts";
import { compositingOf } from "./composite.ts";
import type { TrimmedFrame } from "./frames.ts";

/** The offset of each value of a polygon's corner. The colour is premultiplied. */
// biome-ignore lint/suspicious/noConstEnum: the build puts in its numbers
export const enum point {
  x = 0,
  y = 1,
  /** One over the depth. The values after it are multiplied by it. */
  nearness = 2,
  color = 3,
  /** Three pairs of u and v: on the surface, where the mask is sampled; on the sprite; and on the dissolve's mask. */
  surface = 7,
  sprite = 9,
  dissolveMask = 11,
  dissolve = 13,
  size = 14,
}

/** Samples a frame that has its margins. */
export class Sampler {
  frame: TrimmedFrame;
  /** The last sample's premultiplied colour, from 0 to 255, and then its brightness, from 0 to 1. */
  readonly texel: Float64Array = new Float64Array(5);
  readonly #nearest: boolean;
  readonly #repeatsU: boolean;
  readonly #repeatsV: boolean;

  constructor(frame: TrimmedFrame, filter: string, [repeatsU, repeatsV]: readonly boolean[] = [false, false]) {
    this.frame = frame;
    this.#nearest = filter === "nearest";
    this.#repeatsU = repeatsU;
    this.#repeatsV = repeatsV;
  }

  /** Samples at the u and v in values[at] and values[at + 1]. */
  read(values: Float64Array, at: number): void {
    const { frame, texel } = this;
    const { texels, width, height, isGrey } = frame;
    const u = values[at];
    const v = values[at + 1];
    // These are one texel too large, so that they are positive and | 0 rounds them down.
    const x = ((this.#repeatsU ? u - Math.floor(u) : limit(u)) - frame.u) / frame.du + (this.#nearest ? 1 : 0.5);
    const y = ((this.#repeatsV ? v - Math.floor(v) : limit(v)) - frame.v) / frame.dv + (this.#nearest ? 1 : 0.5);
    const right = this.#nearest ? 0 : x - (x | 0);
    const lower = this.#nearest ? 0 : y - (y | 0);
    const x0 = frame.left + within((x | 0) - 1, width, this.#repeatsU);
    const x1 = frame.left + within(x | 0, width, this.#repeatsU);
    const y0 = (frame.top + within((y | 0) - 1, height, this.#repeatsV)) * frame.pixels.width;
    const y1 = (frame.top + within(y | 0, height, this.#repeatsV)) * frame.pixels.width;
    const t00 = texels[y0 + x0];
    const t10 = texels[y0 + x1];
    const t01 = texels[y1 + x0];
    const t11 = texels[y1 + x1];
    for (let k = isGrey ? 2 : 0, shift = 8 * k; k < 4; k++, shift += 8) {
      const above = ((t00 >> shift) & 255) * (1 - right) + ((t10 >> shift) & 255) * right;
      const below = ((t01 >> shift) & 255) * (1 - right) + ((t11 >> shift) & 255) * right;
      texel[k] = above + (below - above) * lower;
    }
    if (isGrey) texel[0] = texel[1] = texel[2];
    texel[4] = (0.2126 / 255) * texel[0] + (0.7152 / 255) * texel[1] + (0.0722 / 255) * texel[2];
  }
}

/** Keeps a number from 0 to 1. Math.min and Math.max are slower, as they must handle NaN and -0. */
// biome-ignore lint/complexity/useMathMinMax: see above
const limit = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);

/** The texel that stands for one that may lie just outside a frame. */
const within = (i: number, count: number, repeats: boolean): number =>
  i < 0 ? (repeats ? count - 1 : 0) : i < count ? i : repeats ? 0 : count - 1;

/** What a batch samples: its sprite, its mask and its dissolve's mask. */
export type Samplers = readonly [Sampler, Sampler | null, Sampler | null];

const pixel = new Float64Array(point.size);

/**
 * Shades the pixels from bytes[first] up to bytes[end], and blends them in. values holds the first one's, and then the
 * steps from one to the next.
 */
export function shadeRow(
  material: Material,
  [sprite, mask, dissolveMask]: Samplers,
  values: Float64Array,
  bytes: Uint8ClampedArray,
  first: number,
  end: number,
): void {
  const { shading, brightness } = material;
  const gradient = shading?.gradient;
  const dissolve = shading?.dissolve;
  const adds = isAdditive(material);
  const { operation } = compositingOf(material);
  const { texel } = sprite;
  for (let n = first, i = 0; n < end; n += 4, i++) {
    const depth = 1 / (values[point.nearness] + i * values[point.size + point.nearness]);
    for (let k = point.color; k < point.size; k++) pixel[k] = (values[k] + i * values[point.size + k]) * depth;
    mask?.read(pixel, point.surface);
    let cover = mask ? mask.texel[4] : 1;
    if (!cover) continue;
    sprite.read(pixel, point.sprite);
    if (!texel[3]) continue;
    const light = limit(texel[4] * cover);
    if (gradient) {
      const x = 30.9999 * light;
      const share = x - (x | 0);
      // A gradient that starts clear gives the opacity by itself.
      cover = gradient[3] ? cover * texel[3] : 255;
      for (let k = 0, at = 4 * (x | 0); k < 4; k++, at++)
        texel[k] = gradient[at] * (1 - share) + gradient[at + 4] * share;
    }
    let edge = 0;
    if (dissolve) {
      dissolveMask?.read(pixel, point.dissolveMask);
      const band = dissolve.softness + dissolve.edgeWidth;
      const left = (dissolveMask ? dissolveMask.texel[4] : light) + band - pixel[point.dissolve] * (1 + band);
      if (left < band) edge = dissolve.edgeColor[3] * limit((band - left) / dissolve.edgeWidth);
      cover *= limit(left / dissolve.softness);
    }

    // From here on, texel holds the pixel's colour, from 0 to 1.
    const opacity = (texel[3] * pixel[point.color + 3] * cover) / 255;
    let alpha = opacity;
    for (let k = 0; k < 3; k++) {
      let level = texel[k] * pixel[point.color + k] * cover * (1 / 255);
      if (edge && dissolve) level += (dissolve.edgeColor[k] * opacity - level) * edge;
      texel[k] = limit(level * brightness);
      if (adds && texel[k] > alpha) alpha = texel[k];
    }
    // These blends give the same whether the polygons meet each other first or the canvas.
    for (let k = 0; k < 4; k++) {
      const s = k < 3 && texel[k] < alpha ? texel[k] : alpha;
      const hidden = operation === "lighter" ? 0 : operation === "screen" ? s : alpha;
      const darkened = operation === "multiply" ? bytes[n + 3] - bytes[n + k] : 0;
      bytes[n + k] = s * (255 - darkened) + bytes[n + k] * (1 - hidden);
    }
  }
}
