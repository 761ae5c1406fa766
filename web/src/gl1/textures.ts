import type { Level } from "../draw/device.ts";

/** The width, height and last level of each texture, which shaders are told. Whoever supplies a texture adds it. */
export const textureSizes: WeakMap<WebGLTexture, number[]> = new WeakMap();

/** Makes an empty texture, bound to the active unit. */
export function createTexture(gl: WebGLRenderingContext, filter: GLenum): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/**
 * WebGL 1 has mipmaps only for sizes that are powers of two. So the smaller levels go into the same image, in a column
 * to the right of the first. Each has a spare row above it, because a level never shrinks to less than one row.
 */
export function uploadLevels(gl: WebGLRenderingContext, levels: readonly Level[]): WebGLTexture {
  const [{ width, height, data }] = levels;
  const last = levels.length - 1;
  const isFloat = data instanceof Float32Array;
  const type = isFloat ? gl.FLOAT : gl.UNSIGNED_BYTE;
  const texture = createTexture(gl, isFloat ? gl.NEAREST : gl.LINEAR);
  const [fullWidth, fullHeight] = last ? [Math.ceil(1.5 * width), height + last + 1] : [width, height];
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, fullWidth, fullHeight, 0, gl.RGBA, type, null);
  for (const [k, level] of levels.entries()) {
    const [x, y] = k ? [width, Math.floor(height - (2 * height) / 2 ** k) + k] : [0, 0];
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, level.width, level.height, gl.RGBA, type, level.data);
  }
  textureSizes.set(texture, [width, height, last]);
  return texture;
}
