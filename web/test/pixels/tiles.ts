const [width, height] = [48, 32];
const colors = [0xff4030, 0x30e060, 0x4070ff, 0xffe040, 0xff50e0, 0x40e8f0];

/** A tile is a letter F on a translucent ground, so that any turn, flip or bleed shows. The picture's margin is clear. */
function texel(x: number, y: number): number[] {
  if (x < 3 || y < 2 || x >= width - 1 || y >= height - 4) return [0, 0, 0, 0];
  const color = colors[(x >> 4) + 3 * (y >> 4)];
  const [u, v] = [x & 15, y & 15];
  const isLetter = u >= 4 && v >= 3 && v < 12 && (u < 7 || (v < 5 && u < 14) || (v >= 7 && v < 9 && u < 11));
  return [color >> 16, (color >> 8) & 255, color & 255, isLetter ? 255 : 85];
}

/** The picture that scenes name "tiles": 3 by 2 tiles of 16 pixels, with straight alpha. */
export const tiles = {
  width,
  height,
  /** The part that is not clear. */
  kept: { x: 3, y: 2, width: width - 4, height: height - 6 },
  data: new Uint8ClampedArray(
    Array.from({ length: width * height }, (_, i) => texel(i % width, (i / width) | 0)).flat(),
  ),
};
