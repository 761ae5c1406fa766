import { type Camera, type WebGPURenderer } from "three/webgpu";
import type { World } from "../../index.ts";
import { type MoteObjectOptions as SharedOptions, WorldObject } from "../object.ts";
export type { Shader } from "../../draw/shading.ts";
export type { MeshOverride } from "../host-meshes.ts";
export interface MoteObjectOptions extends SharedOptions {
    /** Blends in linear light on a canvas too, as on a render target. That saves two passes over the whole frame. */
    linear?: boolean;
}
/** Draws a 3D world in a three.js scene, with WebGPURenderer. One unit is a metre. */
export declare class MoteObject extends WorldObject<WebGPURenderer> {
    #private;
    linear: boolean;
    constructor(world: World, options?: MoteObjectOptions);
    update(renderer: WebGPURenderer, camera: Camera): void;
    dispose(): void;
}
