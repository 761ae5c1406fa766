import { type Check } from "../core/check.ts";
import type { Variation } from "../page/variation.ts";
export interface CoreVariation extends Variation {
    /** Characters to show in place of the effect's sprites. Each particle takes one. */
    emoji?: string;
}
export declare const variationChecks: Record<keyof CoreVariation, Check>;
/** Reads a CSS colour as red, green, blue and alpha, from 0 to 255. */
export type ColorParser = (color: string) => ArrayLike<number>;
export declare function hex(channels: ArrayLike<number>): string;
/** Changes a valid definition. The variation's colours are in a form that effect files take. */
export declare function vary(definition: object, variation: CoreVariation, parse: ColorParser): void;
