import type { Picture } from "./format.ts";
/** Slot i is the texel (i % rowLength, i / rowLength) of each layer. */
export declare const rowLength = 2048;
/** A texture of slots, and the framebuffer that writes to it. */
export type Slots = [texture: WebGLTexture, framebuffer: WebGLFramebuffer, capacity: number];
/**
 * Makes a texture on the active unit, with room for some more than count slots, and binds its framebuffer.
 * It throws if the device's textures cannot hold so many slots, or so many layers.
 */
export declare function createSlots(gl: WebGL2RenderingContext, count: number, layers: number): Slots;
export declare function deleteSlots(gl: WebGL2RenderingContext, slots?: Slots): void;
/** Puts a picture, and its smaller levels, in the bound texture. */
export declare function fillTexture(gl: WebGL2RenderingContext, { width, height, data }: Picture): void;
/** Makes a picture's texture, on the active unit. */
export type Uploader = (gl: WebGL2RenderingContext, picture: Picture) => WebGLTexture;
/** The uploader for a context whose unpack settings are the defaults. */
export declare function uploadPicture(gl: WebGL2RenderingContext, picture: Picture): WebGLTexture;
