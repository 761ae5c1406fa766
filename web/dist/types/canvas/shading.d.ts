import type { Material } from "../index.ts";
import type { TrimmedFrame } from "./frames.ts";
/** The offset of each value of a polygon's corner. The colour is premultiplied. */
export declare const enum point {
    x = 0,
    y = 1,
    /** One over the depth. The values after it are multiplied by it. */
    nearness = 2,
    color = 3,
    /** Three pairs of u and v: on the surface, where the mask is sampled; on the sprite; and on the dissolve's mask. */
    surface = 7,
    sprite = 9,
    dissolveMask = 11,
    dissolve = 13,
    size = 14
}
/** Samples a frame that has its margins. */
export declare class Sampler {
    #private;
    frame: TrimmedFrame;
    /** The last sample's premultiplied colour, from 0 to 255, and then its brightness, from 0 to 1. */
    readonly texel: Float64Array;
    constructor(frame: TrimmedFrame, filter: string, [repeatsU, repeatsV]?: readonly boolean[]);
    /** Samples at the u and v in values[at] and values[at + 1]. */
    read(values: Float64Array, at: number): void;
}
/** What a batch samples: its sprite, its mask and its dissolve's mask. */
export type Samplers = readonly [Sampler, Sampler | null, Sampler | null];
/**
 * Shades the pixels from bytes[first] up to bytes[end], and blends them in. values holds the first one's, and then the
 * steps from one to the next.
 */
export declare function shadeRow(material: Material, [sprite, mask, dissolveMask]: Samplers, values: Float64Array, bytes: Uint8ClampedArray, first: number, end: number): void;
