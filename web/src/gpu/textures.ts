import * as GL from "./enums.ts";
import type { Picture } from "./format.ts";

/** Slot i is the texel (i % rowLength, i / rowLength) of each layer. */
export const rowLength = 2048;
/** Shaders get counts as floats, which are exact up to here. */
const maxSlots = 2 ** 24;

/** A texture of slots, and the framebuffer that writes to it. */
export type Slots = [texture: WebGLTexture, framebuffer: WebGLFramebuffer, capacity: number];

/**
 * Makes a texture on the active unit, with room for some more than count slots, and binds its framebuffer.
 * It throws if the device's textures cannot hold so many slots, or so many layers.
 */
export function createSlots(gl: WebGL2RenderingContext, count: number, layers: number): Slots {
  const room = layers > gl.getParameter(GL.MAX_DRAW_BUFFERS) ? 0 : gl.getParameter(GL.MAX_TEXTURE_SIZE) * rowLength;
  const capacity = Math.min(Math.floor(1.25 * count) + 64, room, maxSlots);
  if (!(count <= capacity) && !gl.isContextLost()) {
    throw new RangeError(
      `mote: the effect is too large for this device's textures: ${count} slots of ${layers} texels`,
    );
  }
  const texture = gl.createTexture();
  const framebuffer = gl.createFramebuffer();
  const kind = GL.TEXTURE_2D_ARRAY;
  gl.bindTexture(kind, texture);
  gl.texStorage3D(kind, 1, GL.RGBA32UI, Math.min(capacity, rowLength), Math.ceil(capacity / rowLength), layers);
  gl.texParameteri(kind, GL.TEXTURE_MIN_FILTER, GL.NEAREST);
  gl.texParameteri(kind, GL.TEXTURE_MAG_FILTER, GL.NEAREST);
  gl.bindFramebuffer(GL.DRAW_FRAMEBUFFER, framebuffer);
  const attachments = [];
  for (let layer = 0; layer < layers; layer++) {
    attachments[layer] = GL.COLOR_ATTACHMENT0 + layer;
    gl.framebufferTextureLayer(GL.DRAW_FRAMEBUFFER, attachments[layer], texture, 0, layer);
  }
  gl.drawBuffers(attachments);
  return [texture, framebuffer, capacity];
}

export function deleteSlots(gl: WebGL2RenderingContext, slots?: Slots): void {
  if (!slots) return;
  gl.deleteTexture(slots[0]);
  gl.deleteFramebuffer(slots[1]);
}

/** Puts a picture, and its smaller levels, in the bound texture. */
export function fillTexture(gl: WebGL2RenderingContext, { width, height, data }: Picture): void {
  gl.texImage2D(GL.TEXTURE_2D, 0, GL.RGBA, width, height, 0, GL.RGBA, GL.UNSIGNED_BYTE, data);
  gl.generateMipmap(GL.TEXTURE_2D);
}

/** Makes a picture's texture, on the active unit. */
export type Uploader = (gl: WebGL2RenderingContext, picture: Picture) => WebGLTexture;

/** The uploader for a context whose unpack settings are the defaults. */
export function uploadPicture(gl: WebGL2RenderingContext, picture: Picture): WebGLTexture {
  const texture = gl.createTexture();
  const kind = GL.TEXTURE_2D;
  gl.bindTexture(kind, texture);
  fillTexture(gl, picture);
  gl.texParameteri(kind, GL.TEXTURE_MIN_FILTER, GL.LINEAR_MIPMAP_NEAREST);
  gl.texParameteri(kind, GL.TEXTURE_WRAP_S, GL.CLAMP_TO_EDGE);
  gl.texParameteri(kind, GL.TEXTURE_WRAP_T, GL.CLAMP_TO_EDGE);
  return texture;
}
