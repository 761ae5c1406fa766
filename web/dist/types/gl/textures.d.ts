import type { Level } from "../draw/device.ts";
import type { Picture } from "../draw/picture.ts";
type GL = WebGL2RenderingContext;
/** Makes a texture on the active unit, with default unpack settings, and then restores the host's. */
export declare function createTexture(gl: GL, minify: GLenum, fill: () => void): WebGLTexture;
export declare function uploadLevels(gl: GL, levels: readonly Level[]): WebGLTexture;
export declare function uploadPicture(gl: GL, picture: Picture): WebGLTexture;
export {};
