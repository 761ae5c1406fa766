// Plays compiled effects on a WebGL 2 context that is shared with its host.
export type { CompiledEffect } from "../format.ts";
export type { Instance } from "../instance.ts";
export type { PlayOptions, Point, Quat } from "../options.ts";
export type { Pointer } from "../surroundings.ts";
export type { Camera, Camera2D, Camera3D } from "./camera.ts";
export { GPUWorld, type GPUWorldOptions } from "./world.ts";
