import { type Texture, type WebGPURenderer } from "three/webgpu";
import type { SceneBuffers } from "../../backend.ts";
export declare class WebGPUSceneBuffers implements SceneBuffers<WebGPURenderer> {
    #private;
    opaque: boolean;
    softness: number;
    depthTexture: Texture | null;
    /** A headset's frame is not copied. It may have a layer for each eye, and its GPU may lose the depths. */
    canCopy({ xr }: WebGPURenderer): boolean;
    isUnbounded(renderer: WebGPURenderer): boolean;
    clipsZeroToOne(renderer: WebGPURenderer): boolean;
    color(renderer: WebGPURenderer): Texture;
    depth(renderer: WebGPURenderer): Texture | null;
    dispose(): void;
}
