import { type Texture, type WebGLRenderer } from "pixi.js";
import { GLDevice } from "../gl/device.ts";
import type { Backend } from "./bridge.ts";
export declare class WebGLBackend implements Backend<WebGLTexture> {
    #private;
    constructor(renderer: WebGLRenderer);
    createDevice(): GLDevice;
    upload(texture: Texture): WebGLTexture;
    /** PixiJS caches the context's state. So blending and culling are set through it, and its other caches are reset after. */
    interrupt(draw: () => void): void;
}
