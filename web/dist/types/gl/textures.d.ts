import type { Picture } from "../draw/picture.ts";
import { type Placement } from "../draw/uniforms.ts";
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
export declare function createTexture(gl: GL, minify: GLenum, fill: () => void): WebGLTexture;
export declare function uploadSheet(gl: GL, sheet: Sheet): Uploaded;
export declare function uploadPicture(gl: GL, picture: Picture): WebGLTexture;
export {};
