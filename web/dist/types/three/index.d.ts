export type { MeshOverride } from "./host-meshes.ts";
export { MoteObject, type MoteObjectOptions } from "./object.ts";
