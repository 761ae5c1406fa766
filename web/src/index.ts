export type * from "./core/drawing.ts";
export type { Effect } from "./core/effect.ts";
export { EffectError, type Fault } from "./core/errors.ts";
export type { Instance } from "./core/instance.ts";
export type * from "./core/options.gen.ts";
export type * from "./core/options.ts";
export { presetNames, presetSource } from "./core/presets.ts";
export { createWorld, type World } from "./core/world.ts";
