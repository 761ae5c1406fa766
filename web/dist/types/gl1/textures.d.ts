import type { Level } from "../draw/device.ts";
/** The width, height and last level of each texture, which shaders are told. Whoever supplies a texture adds it. */
export declare const textureSizes: WeakMap<WebGLTexture, number[]>;
/** Makes an empty texture, bound to the active unit. */
export declare function createTexture(gl: WebGLRenderingContext, filter: GLenum): WebGLTexture;
/**
 * WebGL 1 has mipmaps only for sizes that are powers of two. So the smaller levels go into the same image, in a column
 * to the right of the first. Each has a spare row above it, because a level never shrinks to less than one row.
 */
export declare function uploadLevels(gl: WebGLRenderingContext, levels: readonly Level[]): WebGLTexture;
