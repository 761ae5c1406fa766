export type { Debris } from "./debris.ts";
export { MoteObject, type MoteObjectOptions } from "./object.ts";
