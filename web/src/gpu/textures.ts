import type { Picture } from "./format.ts";

type GL = WebGL2RenderingContext;

/** Slot i is the texel (i % rowLength, i / rowLength) of each layer. */
export const rowLength = 2048;
/** Shaders get counts as floats, which are exact up to here. */
const maxSlots = 2 ** 24;

/** A texture of slots, and the framebuffer that writes to it. */
export type Slots = [texture: WebGLTexture, framebuffer: WebGLFramebuffer, capacity: number];

/** Returns the most slots that a texture can hold. It throws if that is too few, or if they have too many layers. */
export function checkRoom(gl: GL, count: number, layers: number): number {
  const room = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE) * rowLength, maxSlots);
  const maxLayers = gl.getParameter(gl.MAX_DRAW_BUFFERS);
  if ((count > room || layers > maxLayers) && !gl.isContextLost()) {
    throw new RangeError(
      `mote: the effect is too large for this device's textures: it needs ${count} slots of ${layers} texels, and they hold ${room} of ${maxLayers}`,
    );
  }
  return room;
}

/** Makes a texture on the active unit, with room for some more than count slots, and binds its framebuffer. */
export function createSlots(gl: GL, count: number, layers: number): Slots {
  const capacity = Math.min(count + (count >> 2) + 64, checkRoom(gl, count, layers));
  const texture = gl.createTexture();
  const framebuffer = gl.createFramebuffer();
  const kind = gl.TEXTURE_2D_ARRAY;
  gl.bindTexture(kind, texture);
  gl.texStorage3D(kind, 1, gl.RGBA32UI, Math.min(capacity, rowLength), Math.ceil(capacity / rowLength), layers);
  gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(kind, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
  const attachments = [];
  for (let layer = 0; layer < layers; layer++) {
    attachments[layer] = gl.COLOR_ATTACHMENT0 + layer;
    gl.framebufferTextureLayer(gl.DRAW_FRAMEBUFFER, attachments[layer], texture, 0, layer);
  }
  gl.drawBuffers(attachments);
  return [texture, framebuffer, capacity];
}

export function deleteSlots(gl: GL, slots?: Slots): void {
  if (!slots) return;
  gl.deleteTexture(slots[0]);
  gl.deleteFramebuffer(slots[1]);
}

/** Makes a texture on the active unit. */
export function uploadPicture(gl: GL, { width, height, data }: Picture): WebGLTexture {
  const texture = gl.createTexture();
  const kind = gl.TEXTURE_2D;
  gl.bindTexture(kind, texture);
  gl.texImage2D(kind, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
  gl.generateMipmap(kind);
  gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
  gl.texParameteri(kind, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(kind, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}
