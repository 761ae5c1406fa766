import type { Level } from "../draw/device.ts";
import type { Picture } from "../draw/picture.ts";

type GL = WebGL2RenderingContext;

/** Makes a texture on the active unit, with default unpack settings, and then restores the host's. */
export function createTexture(gl: GL, minify: GLenum, fill: () => void): WebGLTexture {
  const settings = [
    [gl.UNPACK_ALIGNMENT, 4],
    [gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.BROWSER_DEFAULT_WEBGL],
    [gl.UNPACK_FLIP_Y_WEBGL, 0],
    [gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0],
    [gl.UNPACK_ROW_LENGTH, 0],
    [gl.UNPACK_SKIP_PIXELS, 0],
    [gl.UNPACK_SKIP_ROWS, 0],
  ].map(([name, value]) => ({ name, value, saved: gl.getParameter(name) }));
  const hostBuffer = gl.getParameter(gl.PIXEL_UNPACK_BUFFER_BINDING);
  const texture = gl.createTexture();
  try {
    for (const { name, value } of settings) gl.pixelStorei(name, value);
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, minify);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, minify === gl.NEAREST ? minify : gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    fill();
    return texture;
  } catch (error) {
    gl.deleteTexture(texture);
    throw error;
  } finally {
    for (const { name, saved } of settings) gl.pixelStorei(name, saved);
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, hostBuffer);
  }
}

export function uploadLevels(gl: GL, levels: readonly Level[]): WebGLTexture {
  const isFloat = levels[0].data instanceof Float32Array;
  return createTexture(gl, isFloat ? gl.NEAREST : gl.LINEAR_MIPMAP_NEAREST, () => {
    gl.texStorage2D(gl.TEXTURE_2D, levels.length, isFloat ? gl.RGBA32F : gl.RGBA8, levels[0].width, levels[0].height);
    for (const [level, { width, height, data }] of levels.entries()) {
      gl.texSubImage2D(gl.TEXTURE_2D, level, 0, 0, width, height, gl.RGBA, isFloat ? gl.FLOAT : gl.UNSIGNED_BYTE, data);
    }
  });
}

export function uploadPicture(gl: GL, picture: Picture): WebGLTexture {
  return createTexture(gl, gl.LINEAR, () => {
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  });
}
