import type { WebGLRenderer } from "three";
import type { World } from "../index.ts";
import { type MoteObjectOptions, WorldObject } from "./object.ts";
export type { Shader } from "../draw/shading.ts";
export type { MeshOverride } from "./host-meshes.ts";
export type { MoteObjectOptions };
/** Draws a 3D world in a three.js scene, with WebGLRenderer. One unit is a metre. */
export declare class MoteObject extends WorldObject<WebGLRenderer> {
    constructor(world: World, options?: MoteObjectOptions);
}
