import { Textures } from "phaser";
import { named } from "../draw/sheet.ts";
import type { Placement } from "../draw/uniforms.ts";

/** The frame that a value stands for, unless it has been destroyed. A texture stands for its whole picture. */
export function frameOf(value: unknown): Textures.Frame | undefined {
  const frame = value instanceof Textures.Texture ? frameIn(value, "__BASE") : value;
  return frame instanceof Textures.Frame && frame.source ? frame : undefined;
}

function frameIn(texture: Textures.Texture, name: string): unknown {
  return named((texture.frames ?? {}) as Record<string, unknown>, name);
}

/** Finds the game's texture with this key, or else a frame with this name in any of its atlases. */
export function findFrame(textures: Textures.TextureManager, name: string): Textures.Frame | undefined {
  const list = textures.list as Record<string, Textures.Texture>;
  return frameOf(
    named(list, name) ??
      Object.values(list)
        .map((texture) => frameIn(texture, name))
        .find(Boolean),
  );
}

/** From the pixels of a frame's untrimmed, upright picture to those of its source, as a, b, c, d, e and f. */
export function toSource({ x, y, cutX, cutY, cutHeight, rotated }: Textures.Frame): number[] {
  // A packer turns a frame clockwise.
  return rotated ? [0, 1, -1, 0, cutX + cutHeight + y, cutY - x] : [1, 0, 0, 1, cutX - x, cutY - y];
}

/** Where a frame's picture lies on its texture, which Phaser stores from the bottom row up. */
export function placementOf(frame: Textures.Frame): Placement {
  const { x, y, cutWidth, cutHeight, realWidth: w, realHeight: h } = frame;
  const { width, height, resolution } = frame.source;
  const [a, b, c, d, e, f] = toSource(frame);
  return {
    width: w / resolution,
    height: h / resolution,
    resolution,
    trim: [x / w, y / h, (x + cutWidth) / w, (y + cutHeight) / h],
    matrix: [(a * w) / width, (-b * w) / height, (c * h) / width, (-d * h) / height, e / width, 1 - f / height],
    straight: !frame.glTexture.pma,
  };
}
