import type { Object3D, Vector2, WebGLRenderer } from "three";
import type { Size } from "../draw/sheet.ts";
/** Sets out to the size in pixels of what a renderer is drawing on. */
export declare function targetSize(renderer: Pick<WebGLRenderer, "getDrawingBufferSize"> & {
    getRenderTarget(): Size | null;
}, out: Vector2): Vector2;
/** Whether the scene that holds an object starts each frame opaque. Over a headset's camera picture it does not. */
export declare function isOpaque(renderer: WebGLRenderer, object: Object3D): boolean;
