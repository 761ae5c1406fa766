import { type Object3D, type Texture, Vector2, type WebGLRenderer } from "three";
/** Sets out to the size in pixels of what a renderer is drawing on. */
export declare function targetSize(renderer: WebGLRenderer, out: Vector2): Vector2;
/** Whether the scene that holds an object starts each frame opaque. Over a headset's camera picture it does not. */
export declare function isOpaque(renderer: WebGLRenderer, object: Object3D): boolean;
/** A copy of the colour or the depth drawn so far. A shader cannot read the target that it draws on. */
export declare class Behind {
    #private;
    /** Copies the current viewport. For depth, the target must have a depth texture. */
    capture(renderer: WebGLRenderer, what: "color" | "depth"): Texture;
    dispose(): void;
}
/** What the pieces of one object read of the scene behind them. */
export declare class Surroundings {
    #private;
    /** Nothing of the page shows through the scene. */
    opaque: boolean;
    softness: number;
    depthTexture: Texture | null;
    color(renderer: WebGLRenderer): Texture;
    /** The host's depth texture, or a copy of the target's own, made once for each eye. */
    depth(renderer: WebGLRenderer, eye: object): Texture | null;
    dispose(): void;
}
