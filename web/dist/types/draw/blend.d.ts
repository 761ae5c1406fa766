import type { Material } from "../index.ts";
export type Factors = NonNullable<Material["factors"]>;
export declare const normal: Factors;
/** Adds a colour where the target is clear. */
export declare const whereClear: Factors;
/**
 * GPUs with this extension, such as a Quest's, keep a multisampled target's samples only in on-chip memory. Copying
 * the target in the middle of a pass ends the pass, and leaves its depth buffer undefined. So it is never copied.
 */
export declare const implicitResolve = "WEBGL_multisampled_render_to_texture";
/** Overlay's factors where the target cannot be copied. They are exact where the target is darker than mid grey. */
export declare const approximateOverlay: Factors;
/** The GPU's blend factors for a material. */
export declare function factorsOf(material: Material): Factors;
/**
 * A blend that reads the target cannot see what its own draw call has drawn. So its batch is split into at most
 * this many draw calls. That is exact for up to this many sprites, and close for more.
 */
export declare const maxRuns = 16;
