import {
  DataTexture,
  FloatType,
  LinearFilter,
  LinearMipmapNearestFilter,
  NoColorSpace,
  RGBAFormat,
  type Texture,
} from "three";
import { frameTable, levelsOf } from "../draw/shaders.ts";
import { type Size, sizeOf } from "../draw/sheet.ts";
import { type Placement, whole } from "../draw/uniforms.ts";
import type { Sheet } from "../index.ts";

/** What a batch samples. */
export interface Source {
  readonly texture: Texture;
  readonly placement: Placement;
}

/** A sheet as textures. It has no source if the host supplies the picture. */
export interface Uploaded {
  readonly frames: Texture;
  readonly source: Source | null;
  users: number;
}

/** All objects share these, so that the built-in sheet is uploaded once. */
const uploads = new WeakMap<Sheet, Uploaded>();

function upload(sheet: Sheet): Uploaded {
  const table = frameTable(sheet);
  const frames = new DataTexture(table.data, table.width, table.height, RGBAFormat, FloatType);
  frames.needsUpdate = true;
  const levels = levelsOf(sheet);
  if (!levels.length) return { frames, source: null, users: 0 };
  const texture = new DataTexture(levels[0].data, levels[0].width, levels[0].height);
  texture.mipmaps = levels;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapNearestFilter;
  texture.needsUpdate = true;
  return { frames, source: { texture, placement: whole(levels[0]) }, users: 0 };
}

/** The sheets that one object has drawn. */
export class Sheets {
  readonly #held: Map<Sheet, Uploaded> = new Map();

  get(sheet: Sheet): Uploaded {
    let uploaded = this.#held.get(sheet);
    if (!uploaded) {
      uploaded = uploads.get(sheet) ?? upload(sheet);
      uploaded.users++;
      uploads.set(sheet, uploaded);
      this.#held.set(sheet, uploaded);
    }
    return uploaded;
  }

  /** Releases all of them, or of those that their world has dropped. */
  release(all: boolean): void {
    for (const [sheet, uploaded] of this.#held) {
      if (!all && !sheet.disposed) continue;
      this.#held.delete(sheet);
      if (--uploaded.users) continue;
      uploads.delete(sheet);
      uploaded.frames.dispose();
      uploaded.source?.texture.dispose();
    }
  }
}

/** The part of a host's texture that its offset and repeat pick out, or null while it loads. */
export function sourceOf(texture: Texture, rendersUpwards: boolean): Source | null {
  const image = texture.image as HTMLVideoElement | HTMLImageElement | null;
  if (!image) return null;
  const size: Size = "videoWidth" in image ? { width: image.videoWidth, height: image.videoHeight } : sizeOf(image);
  if (!size.width || !size.height) return null;
  if (texture.matrixAutoUpdate) texture.updateMatrix();
  const [a, b, , c, d, , e, f] = texture.matrix.elements;
  // A picture's first row is its top. Flipping puts that at v = 1, where rendering with WebGL does too.
  const upright = texture.isRenderTargetTexture ? rendersUpwards : texture.flipY;
  const placement = {
    ...whole({ width: size.width * Math.hypot(a, b), height: size.height * Math.hypot(c, d) }),
    matrix: upright ? [a, b, -c, -d, e + c, f + d] : [a, b, c, d, e, f],
    straight: !texture.premultiplyAlpha,
    // The GPU decodes sRGB textures, but not videos. With no colour space, a picture's bytes are taken as they are.
    linear: texture.isRenderTargetTexture || (texture.colorSpace !== NoColorSpace && !("isVideoTexture" in texture)),
  };
  return { texture, placement };
}
