import { BufferGeometry, type Camera, type Material, Mesh, type Scene, type WebGLRenderer } from "three";
import { type CompiledEffect, type Instance, type PlayOptions } from "../webgl/index.ts";
/**
 * Holds instances of compiled effects, and draws them among the scene's transparent objects, for every camera and eye.
 * One unit is a metre. Moving the object moves all its particles.
 */
export declare class GPUObject extends Mesh<BufferGeometry, Material> {
    #private;
    constructor(renderer: WebGLRenderer, options?: {
        reducedMotion?: boolean;
    });
    /** Starts an instance, in the object's own coordinates. A 2D effect stands upright, 100 of its pixels to a metre. */
    play(effect: CompiledEffect, options?: PlayOptions): Instance;
    /** Lets seconds pass. Call it once a frame. Effects that wrap stay around the camera, if one is given. */
    update(seconds: number, camera?: Camera): void;
    onAfterRender(renderer: WebGLRenderer, _: Scene, camera: Camera, __: BufferGeometry, material: Material): void;
    /** Another object in the same place, with no instances. */
    clone(): this;
    /** Kills every instance, and frees what it holds on the GPU. */
    dispose(): void;
}
