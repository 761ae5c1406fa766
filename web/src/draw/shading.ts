// What the shaders of a batch with a material's shading are given, besides what plain batches have.
import { type Check, checkOptions, object, text } from "../core/check.ts";
import type { Batch, Mapping, Mask, Material, Shading } from "../index.ts";
import { Floats } from "./floats.ts";
import { levelsOf } from "./shaders.ts";
import { type Vertices, vertexRow, vertexSize } from "./triangles.ts";
import type { Placement } from "./uniforms.ts";

/** A game's own shader, for the emitters whose material names it. */
export interface Shader {
  /** GLSL ES 3.00 that defines `vec4 shade(Surface s)`. */
  readonly source: string;
  /** The values of the uniforms that it declares, by name. They are read in each frame. */
  readonly uniforms?: Record<string, unknown>;
}

export const checkShaders: Check = (shaders, name) => {
  object(shaders, name);
  for (const [key, shader] of Object.entries(shaders as object)) {
    checkOptions(shader, { uniforms: object }, `${name}.${key}`, ["source"]);
    text(shader.source, `${name}.${key}.source`);
  }
};

export function shaderError(name: string, fault: string): Error {
  return new Error(`mote: the shader ${JSON.stringify(name)} ${fault}`);
}

/** Whether a game's shader needs a copy of the target. */
export function readsBehind(source: string): boolean {
  return /\bbehind\s*\(/.test(source);
}

/** The attributes that shading adds: each one's name, size and offset. */
export const shadingLayout = [
  ["a_particle", 4, 0],
  ["a_textureU", 1, 4],
] as const;

export const shadingSize = 5;

/** The values of shadingLayout, for each sprite of a batch or for each vertex made from it. */
export class ShadingAttributes extends Floats {
  fill({ floats, at, length }: Batch, vertices: Vertices | null): void {
    const count = vertices ? vertices.count : length;
    const data = this.reset(count * shadingSize);
    for (let i = 0, n = 0; i < count; i++, n += shadingSize) {
      const row = vertices ? vertices.data[i * vertexSize + vertexRow] : i;
      data[n] = floats[at.age + row];
      data[n + 1] = floats[at.random + row];
      data[n + 2] = floats[at.custom + row];
      data[n + 3] = floats[at.dissolve + row];
      if (vertices) data[n + 4] = at.textureU ? floats[at.textureU + row] : vertices.data[i * vertexSize + 7];
    }
    this.length = count * shadingSize;
  }
}

/** What a batch samples: its sprite, its mask and its dissolve's mask. */
export function picturesOf({ sheet, filter, shading }: Material): (Mask | null | undefined)[] {
  return [sheet && { sheet, frame: 0, filter }, shading?.mask, shading?.dissolve?.mask];
}

/** Where each part starts in the uniform array `shading`, in vec4s. setShading says what the parts hold. */
// biome-ignore lint/suspicious/noConstEnum: the build puts in its numbers
export const enum rows {
  sprite = 0,
  mask = 5,
  dissolveMask = 10,
  mapping = 15,
  dissolveMapping = 17,
  dissolve = 19,
  edgeColor = 20,
  gradient = 21,
  count = 53,
}

const flatten = ({ tiles, scroll, randomOffset, repeat }: Mapping): number[] =>
  [tiles, scroll, randomOffset, repeat].flat() as number[];

/** Fills the uniform array `shading`. The sources are those of picturesOf's pictures. */
export function setShading(
  out: Float32Array,
  material: Material,
  sources: ({ placement: Placement } | null | undefined)[],
): void {
  const { mapping, dissolve, gradient } = material.shading as Shading;
  out.fill(0);
  picturesOf(material).forEach((picture, k) => {
    if (!picture) return;
    const { sheet, frame, filter } = picture;
    const { width, height, resolution, trim, matrix, straight, linear } = (sources[k] as { placement: Placement })
      .placement;
    const { u0, v0, u1, v1 } = sheet.frames[frame];
    const [x, y] = sheet.inPixels ? [width, height] : [1, 1];
    // biome-ignore format: a row for each vec4, but matrix runs into the next
    out.set([
      width * resolution, height * resolution, +straight, +!!linear,
      u0 / x, v0 / y, u1 / x, v1 / y,
      ...trim,
      ...matrix,
      +(filter === "nearest"), Math.max(levelsOf(sheet).length - 1, 0),
    ], 4 * rows.mask * k);
  });
  out.set(flatten(mapping), 4 * rows.mapping);
  if (dissolve) {
    const { softness, edgeWidth, edgeColor } = dissolve;
    out.set([...flatten(dissolve.mapping), softness, edgeWidth, 0, 0, ...edgeColor], 4 * rows.dissolveMapping);
  }
  if (gradient) {
    out[4 * rows.dissolve + 2] = 1;
    out.set(gradient, 4 * rows.gradient);
  }
}
