import type { EffectDefinition } from "./definition.gen.ts";
/** A checked definition with its images. It never changes, and any world can play it. */
export interface Effect {
    readonly name: string;
    readonly dimensions: 2 | 3;
    /** The longest that an instance lasts, in seconds, or Infinity if it lasts until it is stopped. */
    readonly duration: number;
    /** How long a continuous effect plays before it looks steady. */
    readonly warmup: number;
    /** Returns a copy of what it was made from. */
    definition(): EffectDefinition;
}
