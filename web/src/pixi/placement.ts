import type { Texture } from "pixi.js";
import type { Placement } from "../draw/uniforms.ts";

/** Where a texture's untrimmed, upright picture lies on its source. */
export function placementOf({ orig, trim, uvs, source }: Texture): Placement {
  const { width, height } = orig;
  const kept = trim ?? { x: 0, y: 0, width, height };
  const [left, top] = [kept.x / width, kept.y / height];
  const [keptWidth, keptHeight] = [kept.width / width, kept.height / height];
  // uvs holds the corners of what was kept, clockwise from its top left, however the packer turned it.
  const [a, b] = [(uvs.x1 - uvs.x0) / keptWidth, (uvs.y1 - uvs.y0) / keptWidth];
  const [c, d] = [(uvs.x3 - uvs.x0) / keptHeight, (uvs.y3 - uvs.y0) / keptHeight];
  return {
    width,
    height,
    resolution: source.resolution,
    trim: [left, top, left + keptWidth, top + keptHeight],
    matrix: [a, b, c, d, uvs.x0 - a * left - c * top, uvs.y0 - b * left - d * top],
    straight: source.alphaMode === "no-premultiply-alpha",
  };
}
