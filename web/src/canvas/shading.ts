// The rule for materials of docs/rendering.md, for one pixel. Numbers pass in arrays, since arguments would be allocated.
import type { Mapping, Material } from "../index.ts";
import type { TrimmedFrame } from "./frames.ts";

/** The offset of each value of a polygon's corner, or of a pixel. The colour is premultiplied. */
// biome-ignore lint/suspicious/noConstEnum: the build puts in its numbers
export const enum point {
  x = 0,
  y = 1,
  /** One over the depth. At a corner, the values after it are multiplied by it. */
  nearness = 2,
  color = 3,
  u = 7,
  v = 8,
  /** The u that a material tiles. */
  textureU = 9,
  dissolve = 10,
  size = 11,
}

/** What shade reads: the pixel's values, and its particle's age and two random numbers. */
export const pixel = new Float64Array(point.size);
export const particle = new Float64Array(3);
/** What shade gives: a premultiplied colour. */
export const shaded = new Float64Array(4);

/** The last sample's colour, and then its brightness. */
const texel = new Float64Array(5);
/** For u and then v: the weights of the two texels around a sample, and how far into the sheet's bytes they are. */
const weights = new Float64Array(4);
const offsets = new Int32Array(4);

const once: Mapping = { tiles: [1, 1], scroll: [0, 0], randomOffset: [0, 0], repeat: [false, false] };

export const clamp = (value: number, most: number): number => Math.min(Math.max(value, 0), most);

/** Sets texel. The frame has its margins. */
function sample(frame: TrimmedFrame, filter: string, mapping: Mapping, u: point): void {
  const { data, width } = frame.pixels;
  for (let k = 0; k < 2; k++) {
    const repeats = mapping.repeat[k];
    const count = k ? frame.height : frame.width;
    let p = pixel[k ? point.v : u] * mapping.tiles[k];
    p += mapping.randomOffset[k] * particle[1 + k] - mapping.scroll[k] * particle[0];
    p = repeats ? p - Math.floor(p) : clamp(p, 1);
    p = k ? (p - frame.v) / frame.dv : (p - frame.u) / frame.du;
    p = filter === "nearest" ? Math.floor(p) : p - 0.5;
    for (let j = 0, cell = Math.floor(p) | 0; j < 2; j++, cell++) {
      const within = repeats ? (cell + count) % count : clamp(cell, count - 1);
      weights[2 * k + j] = 1 - Math.abs(cell - p);
      offsets[2 * k + j] = 4 * (k ? (frame.top + within) * width : frame.left + within);
    }
  }
  for (let k = 0; k < 4; k++) {
    const upper = data[offsets[0] + offsets[2] + k] * weights[0] + data[offsets[1] + offsets[2] + k] * weights[1];
    const lower = data[offsets[0] + offsets[3] + k] * weights[0] + data[offsets[1] + offsets[3] + k] * weights[1];
    texel[k] = (upper * weights[2] + lower * weights[3]) / 255;
  }
  texel[4] = 0.2126 * texel[0] + 0.7152 * texel[1] + 0.0722 * texel[2];
}

/** Sets shaded, before the material's brightness. masks holds the frames of its mask and of its dissolve's mask. */
export function shade({ shading, filter }: Material, frame: TrimmedFrame, masks: TrimmedFrame[]): void {
  const gradient = shading?.gradient;
  const dissolve = shading?.dissolve;
  let cover = 1;
  if (shading?.mask) {
    sample(masks[0], shading.mask.filter, once, point.u);
    cover = texel[4];
  }
  sample(frame, filter, shading?.mapping ?? once, point.textureU);
  texel[4] *= cover;
  const x = 31 * clamp(texel[4], 1);
  const i = Math.min(x | 0, 30);
  // A gradient that starts clear gives the opacity by itself.
  if (gradient) cover = gradient[3] ? cover * texel[3] : 1;
  for (let k = 0; k < 4; k++) {
    const level = gradient ? gradient[4 * i + k] * (i + 1 - x) + gradient[4 * i + 4 + k] * (x - i) : texel[k];
    shaded[k] = level * cover * pixel[point.color + k];
  }
  if (!dissolve || !shaded[3]) return;

  const { mask, softness, edgeWidth, edgeColor } = dissolve;
  if (mask) sample(masks[1], mask.filter, dissolve.mapping, point.textureU);
  const band = softness + edgeWidth;
  const left = texel[4] + band - pixel[point.dissolve] * (1 + band);
  const edge = edgeColor[3] * clamp((band - left) / (edgeWidth || 1), 1);
  for (let k = 0; k < 4; k++) {
    if (k < 3) shaded[k] += (edgeColor[k] * shaded[3] - shaded[k]) * edge;
    shaded[k] *= clamp(left / softness, 1);
  }
}
