import type { TrimmedFrame } from "./frames.ts";
import type { PixelBuffer } from "./pixel-buffer.ts";
import { quad } from "./quads.ts";

// One multiplication scales two channels at once: word & 0xff00ff holds red and blue (the even bytes), and
// (word >> 8) & 0xff00ff holds green and alpha (the odd bytes).

/** Mixes two pairs of bytes, by a weight from 0 to 256. */
const mix = (p: number, q: number, weight: number): number =>
  (((p << 8) + Math.imul(q - p, weight) + 0x800080) >> 8) & 0xff00ff;

const saturate = (pair: number): number => (pair | (0x1000100 - ((pair >> 8) & 0x10001))) & 0xff00ff;

/** Blends the quad at quads[n] into a region, by the rules of docs/rendering.md, with the blend "add" or "normal". */
export function rasterize(
  region: PixelBuffer,
  quads: Float32Array,
  n: number,
  trimmed: TrimmedFrame,
  adds: boolean,
): void {
  const { words, stride } = region;
  const { texels, isGrey, width, height } = trimmed;
  const pitch = trimmed.pixels.width;
  const origin = trimmed.top * pitch + trimmed.left;
  const red = (quads[n + quad.color] * 256 + 0.5) | 0;
  const green = (quads[n + quad.color + 1] * 256 + 0.5) | 0;
  const blue = (quads[n + quad.color + 2] * 256 + 0.5) | 0;
  const alpha = (quads[n + quad.color + 3] * 256 + 0.5) | 0;

  // The texel (u, v) lies at (a*u + c*v + e, b*u + d*v + f) on the region.
  const acrossX = quads[n + quad.across];
  const acrossY = quads[n + quad.across + 1];
  const downX = quads[n + quad.down];
  const downY = quads[n + quad.down + 1];
  const a = acrossX * trimmed.du;
  const b = acrossY * trimmed.du;
  const c = downX * trimmed.dv;
  const d = downY * trimmed.dv;
  const e = quads[n + quad.corner] + acrossX * trimmed.u + downX * trimmed.v - region.left;
  const f = quads[n + quad.corner + 1] + acrossY * trimmed.u + downY * trimmed.v - region.top;
  const area = a * d - b * c;
  if (!alpha || !area) return;
  const uByX = d / area || 1e-9;
  const vByX = -b / area || 1e-9;
  const stepU = (uByX * 65536) | 0;
  const stepV = (vByX * 65536) | 0;
  const lastU = (width - 1) << 16;
  const lastV = (height - 1) << 16;

  // The first pixel's centre lies at (u0, v0). A row's span is where both u and v are within the frame.
  const uByY = -c / area;
  const vByY = a / area;
  const u0 = uByX * (0.5 - e) + uByY * (0.5 - f);
  const v0 = vByX * (0.5 - e) + vByY * (0.5 - f);
  const xByU = 1 / uByX;
  const xByV = 1 / vByX;
  const spanU = Math.abs(width * xByU);
  const spanV = Math.abs(height * xByV);
  const top = f + Math.min(b * width, 0) + Math.min(d * height, 0);
  const bottom = Math.min(top + Math.abs(b * width) + Math.abs(d * height), region.height);
  for (let y = Math.max(Math.ceil(top - 0.5), 0) | 0; y + 0.5 < bottom; y++) {
    const rowU = u0 + y * uByY;
    const rowV = v0 + y * vByY;
    const enterU = ((uByX < 0 ? width : 0) - rowU) * xByU;
    const enterV = ((vByX < 0 ? height : 0) - rowV) * xByV;
    const from = Math.max(enterU, enterV, 0);
    const to = Math.min(enterU + spanU, enterV + spanV, region.width);
    if (!(from < to)) continue;
    const first = Math.ceil(from) | 0;
    const end = y * stride + (Math.ceil(to) | 0);
    let u = ((rowU + first * uByX - 0.5) * 65536 + 128) | 0;
    let v = ((rowV + first * vByX - 0.5) * 65536 + 128) | 0;
    for (let i = y * stride + first; i < end; i++, u = (u + stepU) | 0, v = (v + stepV) | 0) {
      const x0 = Math.min(Math.max(u, 0), lastU);
      const y0 = Math.min(Math.max(v, 0), lastV);
      const p = origin + Math.imul(y0 >> 16, pitch) + (x0 >> 16);
      const right = x0 < lastU ? 1 : 0;
      const below = y0 < lastV ? p + pitch : p;
      const t00 = texels[p];
      const t10 = texels[p + right];
      const t01 = texels[below];
      const t11 = texels[below + right];
      if (!(t00 | t10 | t01 | t11)) continue;
      const fx = (x0 >> 8) & 255;
      const fy = (y0 >> 8) & 255;
      const upper = mix((t00 >> 8) & 0xff00ff, (t10 >> 8) & 0xff00ff, fx);
      const ga = mix(upper, mix((t01 >> 8) & 0xff00ff, (t11 >> 8) & 0xff00ff, fx), fy);
      const cover = (Math.imul(ga >> 16, alpha) + 128) >> 8;
      let even: number;
      if (isGrey) {
        even = ((Math.imul(ga & 255, red | (blue << 16)) + 0x800080) >> 8) & 0xff00ff;
      } else {
        const rb = mix(mix(t00 & 0xff00ff, t10 & 0xff00ff, fx), mix(t01 & 0xff00ff, t11 & 0xff00ff, fx), fy);
        even = (((rb & 255) * red + 128) >> 8) | ((((rb >> 16) * blue + 128) >> 8) << 16);
      }
      const odd = ((Math.imul(ga & 255, green) + 128) >> 8) | (cover << 16);
      let oldEven = words[i] & 0xff00ff;
      let oldOdd = (words[i] >> 8) & 0xff00ff;
      if (!adds) {
        oldEven = mix(oldEven, 0, cover + (cover >> 7));
        oldOdd = mix(oldOdd, 0, cover + (cover >> 7));
      }
      words[i] = saturate(even + oldEven) | (saturate(odd + oldOdd) << 8);
    }
  }
}
