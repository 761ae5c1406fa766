import { type Object3D, type Texture, Vector2, type WebGLRenderer } from "three";
/** Sets out to the size in pixels of what a renderer is drawing on. */
export declare function targetSize(renderer: WebGLRenderer, out: Vector2): Vector2;
/** Whether the scene that holds an object starts each frame opaque. Over a headset's camera picture it does not. */
export declare function isOpaque(renderer: WebGLRenderer, object: Object3D): boolean;
/** Whether clip space's z runs from 0 to 1, and not from -1. Before r175, reversed depth left it unchanged. */
export declare function clipsZeroToOne(renderer: WebGLRenderer): boolean;
/** Whether the target can be copied in the middle of a render. */
export declare function canCopyTarget(renderer: WebGLRenderer): boolean;
/** The colour and depth of the scene drawn so far, as one camera's meshes read them. */
export declare class SceneBuffers {
    #private;
    /** Nothing of the page shows through the scene. */
    opaque: boolean;
    softness: number;
    depthTexture: Texture | null;
    color(renderer: WebGLRenderer): Texture;
    /** The host's depth texture, or a copy of the target's own, made once for each eye. Null if there is none. */
    depth(renderer: WebGLRenderer, eye: object): Texture | null;
    dispose(): void;
}
