import { type Texture, type WebGLRenderer } from "three";
import type { SceneBuffers } from "../backend.ts";
export declare class WebGLSceneBuffers implements SceneBuffers {
    #private;
    opaque: boolean;
    softness: number;
    depthTexture: Texture | null;
    canCopy(renderer: WebGLRenderer): boolean;
    isUnbounded(renderer: WebGLRenderer): boolean;
    /** Before r175, reversed depth left clip space unchanged. */
    clipsZeroToOne(renderer: WebGLRenderer): boolean;
    color(renderer: WebGLRenderer): Texture;
    depth(renderer: WebGLRenderer, eye: object): Texture | null;
    dispose(): void;
}
