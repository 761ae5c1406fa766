import type { Checked } from "../core/source.ts";
import type { CompiledEffect } from "../gpu/index.ts";
import type { EffectSource, Instance } from "../index.ts";
/** A compiled effect, which plays with no WebAssembly, or whatever World.load takes. */
export type PageEffect<Source extends EffectSource = EffectSource> = CompiledEffect | Checked<Source>;
/** What the instances of both overlays can do. */
export type PageInstance = Pick<Instance, "alive" | "stop" | "kill" | "setParameter">;
