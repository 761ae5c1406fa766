import type { Blend, Factor, Material } from "../index.ts";

export type Factors = NonNullable<Material["factors"]>;

const pair = (source: Factor, destination: Factor): Factors => ({ source, destination });

export const normal: Factors = pair("one", "one-minus-src-alpha");

/** Adds a colour where the target is clear. */
export const whereClear: Factors = /* @__PURE__ */ pair("one-minus-dst-alpha", "one");

/** Overlay is computed in the shader, from a copy of the target. Multiply's factors are right on an opaque target. */
const byBlend: Record<Blend, Factors> = {
  normal,
  add: pair("one", "one"),
  screen: pair("one", "one-minus-src-color"),
  multiply: pair("dst-color", "one-minus-src-alpha"),
  overlay: normal,
};

/**
 * GPUs with this extension, such as a Quest's, keep a multisampled target's samples only in on-chip memory. Copying
 * the target in the middle of a pass ends the pass, and leaves its depth buffer undefined. So it is never copied.
 */
export const implicitResolve = "WEBGL_multisampled_render_to_texture";

/** Overlay's factors where the target cannot be copied. They are exact where the target is darker than mid grey. */
export const approximateOverlay: Factors = pair("dst-color", "src-color");

/** The GPU's blend factors for a material. */
export function factorsOf(material: Material): Factors {
  return material.factors ?? byBlend[material.blend];
}

/**
 * A blend that reads the target cannot see what its own draw call has drawn. So its batch is split into at most
 * this many draw calls. That is exact for up to this many sprites, and close for more.
 */
export const maxRuns = 16;
