export type { CompiledEffect } from "../format.ts";
export type { Point } from "../options.ts";
export type { Pointer } from "../surroundings.ts";
export type { Camera, Camera2D, Camera3D } from "./camera.ts";
export type { Quat, SceneInstance as Instance, ScenePlayOptions as PlayOptions } from "./instance.ts";
export { GPUWorld, type GPUWorldOptions } from "./world.ts";
