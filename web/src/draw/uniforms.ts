import type { Batch, Material, Sheet } from "../index.ts";
import { spriteAttributes } from "./attributes.gen.ts";
import type { Projection } from "./projection.ts";
import { coarsestLevel, isAdditive, type Size } from "./sheet.ts";

/** Where a picture lies on a texture. */
export interface Placement extends Size {
  /** The texels for each of the picture's pixels. */
  readonly resolution: number;
  /** The part that the texture holds, as left, top, right and bottom fractions. The rest is clear. */
  readonly trim: readonly number[];
  /** a, b, c, d, e and f, from fractions of the picture to texture coordinates. */
  readonly matrix: readonly number[];
  /** The texture's colours are not premultiplied. */
  readonly straight: boolean;
  /** Sampling gives linear light, and not sRGB. */
  readonly linear?: boolean;
}

/** A picture that fills its texture. */
export function whole({ width, height }: Size): Placement {
  return { width, height, resolution: 1, trim: [0, 0, 1, 1], matrix: [1, 0, 0, 1, 0, 0], straight: false };
}

/** The shaders' values, in the order in which one array of vec4 holds them. Each starts at a multiple of its size. */
// biome-ignore format: a row for each vec4
const fields = {
  toPixelsX: 4, toPixelsY: 4, toPixelsZ: 4, toPixelsW: 4,
  toClip: 4,
  eye: 3, focal: 1,
  back: 3, nearest: 1,
  right: 3, near: 1,
  up: 3, isFlat: 1,
  anchor: 2, native: 1, facing: 1,
  columns: 1, inPixels: 1, firstFrame: 1, snap: 1,
  pictureSize: 2, levels: 2,
  trim: 4,
  toTexture: 4,
  textureOrigin: 2, resolution: 1, straight: 1,
  tint: 4,
  brightness: 1, isAdditive: 1, hosted: 1, textured: 1,
  overlay: 1, noBackdrop: 1, linear: 1,
};

const at = {} as Record<keyof typeof fields, number>;
let defines = "";
let floats = 0;
for (const [name, size] of Object.entries(fields)) {
  at[name as keyof typeof fields] = floats;
  defines += `#define U_${name} (values[${floats >> 2}].${"xyzw".slice(floats % 4, (floats % 4) + size)})\n`;
  floats += size;
}
for (const [bit, { column }] of spriteAttributes.entries()) {
  defines += `#define HAS_${column} (fract(U_columns/${2 << bit}.)>=.5)\n`;
}
const vectors = Math.ceil(floats / 4);

/** Declares each field to GLSL, as U_name, and HAS_name for each column of a sprite. */
export const uniformsSource = `uniform vec4 values[${vectors}];\n${defines}`;

const facings = ["camera", "axis", "plane"];

/** All that the shaders know of a batch, in one array that one call uploads. */
export class Uniforms {
  readonly values: Float32Array = new Float32Array(4 * vectors);

  constructor() {
    this.set("tint", [1, 1, 1, 1]);
    this.set("up", [0, 1, 0]);
  }

  set(name: keyof typeof fields, value: ArrayLike<number> | number | boolean): void {
    if (typeof value === "object") this.values.set(value, at[name]);
    else this.values[at[name]] = +value;
  }

  setProjection(projection: Projection): void {
    const { values } = this;
    values.set(projection.matrix, at.toPixelsX);
    values.set(projection.eye, at.eye);
    for (let k = 0; k < 3; k++) {
      values[at.right + k] = projection.axes[k];
      values[at.back + k] = projection.axes[6 + k];
    }
    values[at.focal] = projection.focal;
    values[at.near] = projection.near;
    values[at.isFlat] = +projection.flat;
  }

  /** The target is this many pixels. With ySign -1, its first row is at the top of clip space. */
  setTarget(width: number, height: number, ySign: number): void {
    const { values } = this;
    values[at.toClip] = 2 / width;
    values[at.toClip + 1] = (2 * ySign) / height;
    values[at.toClip + 2] = -1;
    values[at.toClip + 3] = -ySign;
  }

  /** Without a material, what is drawn is plain colour. */
  setMaterial(material: Material | null): void {
    const { values } = this;
    values[at.textured] = +!!material?.sheet;
    values[at.brightness] = Math.min(material?.brightness ?? 1, 65504);
    values[at.isAdditive] = +!!(material && isAdditive(material));
    values[at.overlay] = +(material?.blend === "overlay" && !material.factors);
  }

  setSheet({ material, view, at: columns, firstFrame }: Batch, placement: Placement): void {
    const { values } = this;
    const sheet = material.sheet as Sheet;
    values.set(material.anchor, at.anchor);
    values[at.native] = +material.native;
    values[at.facing] = columns.turnX && facings.indexOf(material.facing);
    values[at.nearest] = +(material.filter === "nearest");
    values[at.columns] = 0;
    for (let bit = 0; bit < spriteAttributes.length; bit++) {
      if (columns[spriteAttributes[bit].column]) values[at.columns] += 1 << bit;
    }
    values[at.firstFrame] = firstFrame;
    values[at.levels] = view.detail;
    values[at.levels + 1] = coarsestLevel(material);
    values[at.hosted] = +!!sheet.name;
    values[at.inPixels] = +sheet.inPixels;
    values[at.pictureSize] = placement.width;
    values[at.pictureSize + 1] = placement.height;
    values[at.resolution] = placement.resolution;
    values[at.straight] = +placement.straight;
    values[at.linear] = +!!placement.linear;
    values.set(placement.trim, at.trim);
    values.set(placement.matrix, at.toTexture);
  }
}
