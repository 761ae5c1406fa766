import type { Effect, EffectSource, World } from "../index.ts";
import { type CoreVariation } from "./vary.ts";
/** The effects that an overlay has loaded, each with the variation that it was played with. */
export declare class EffectCache {
    #private;
    constructor(world: World, canvas: HTMLElement);
    /** Returns an effect, which the caller is to play before it next awaits anything. */
    get(source: EffectSource, asked: CoreVariation): Promise<Effect>;
    /** Unloads the effects that do not play, but for the most recently used. */
    trim(): void;
}
