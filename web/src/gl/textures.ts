import type { Picture } from "../draw/picture.ts";
import { frameTable, levelsOf } from "../draw/shaders.ts";
import { type Placement, whole } from "../draw/uniforms.ts";
import type { Sheet } from "../index.ts";

type GL = WebGL2RenderingContext;

/** What a batch samples. */
export interface Source {
  readonly texture: WebGLTexture;
  readonly placement: Placement;
}

/** What the GPU holds of a sheet. It has no source if the host supplies the picture. */
export interface Uploaded {
  readonly frames: WebGLTexture;
  readonly source: Source | null;
}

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

export function uploadSheet(gl: GL, sheet: Sheet): Uploaded {
  const table = frameTable(sheet);
  const frames = createTexture(gl, gl.NEAREST, () =>
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, table.width, table.height, 0, gl.RGBA, gl.FLOAT, table.data),
  );
  const levels = levelsOf(sheet);
  if (!levels.length) return { frames, source: null };
  const texture = createTexture(gl, gl.LINEAR_MIPMAP_NEAREST, () => {
    gl.texStorage2D(gl.TEXTURE_2D, levels.length, gl.RGBA8, levels[0].width, levels[0].height);
    for (const [level, { width, height, data }] of levels.entries()) {
      gl.texSubImage2D(gl.TEXTURE_2D, level, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    }
  });
  return { frames, source: { texture, placement: whole(levels[0]) } };
}

export function uploadPicture(gl: GL, picture: Picture): WebGLTexture {
  return createTexture(gl, gl.LINEAR, () => {
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  });
}
