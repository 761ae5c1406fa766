import { type Texture, type WebGPURenderer } from "three/webgpu";
/** A copy of the colour or the depth drawn so far. A shader cannot read the target that it draws on. */
export declare class TargetCopy {
    #private;
    color(renderer: WebGPURenderer): Texture;
    /** A copy needs the very same format. Without a depth texture, the target has the one that three.js picks. */
    depth(renderer: WebGPURenderer): Texture;
    dispose(): void;
}
