export type { Shader } from "../draw/shading.ts";
export type { MeshOverride } from "./host-meshes.ts";
export { MoteObject, type MoteObjectOptions } from "./object.ts";
