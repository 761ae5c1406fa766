// Chooses between the core's overlay and the GPU's. Each is downloaded only when an effect needs it.
import type { OverlayOptions, OverlayPlayOptions, Place } from "../canvas/index.ts";
import type { Checked } from "../core/source.ts";
import type { CompiledEffect } from "../gpu/index.ts";
import type { EffectSource, Instance } from "../index.ts";

/** A compiled effect, which plays with no WebAssembly, or whatever World.load takes. */
export type PageEffect<Source extends EffectSource = EffectSource> = CompiledEffect | Checked<Source>;

/** What the instances of both overlays can do. */
export type PageInstance = Pick<Instance, "alive" | "stop" | "kill" | "setParameter">;

/** @internal */
export interface AnyOverlay {
  play(effect: PageEffect, at?: Place, options?: OverlayPlayOptions): Promise<PageInstance>;
  prepare?(effect: PageEffect, options?: OverlayPlayOptions): unknown;
  dispose(): void;
}

/** @internal */
export function isCompiled(effect: PageEffect): effect is CompiledEffect {
  return typeof (effect as { start?: unknown })?.start === "function";
}

/** @internal */
export async function openOverlay(effect: PageEffect, options: OverlayOptions): Promise<AnyOverlay> {
  const { overlay } = await (isCompiled(effect) ? import("../gpu/index.ts") : import("../canvas/index.ts"));
  return overlay(options) as Promise<AnyOverlay>;
}

/**
 * Reports whether an instance of an effect plays until it is stopped.
 * @internal
 */
export function isEndless(effect: PageEffect, instance: PageInstance): boolean {
  return isCompiled(effect) ? effect.endless : (instance as Instance).effect()?.duration === Infinity;
}
