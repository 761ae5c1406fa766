import type { BirthPoint } from "../core/options.gen.ts";
import { type Picture } from "./pixels.ts";
/** How to sample an image. With none of these, each pixel gives a point, one unit apart. */
export interface ImageOptions {
    /** The frame's height in the effect's units. The default is its height in pixels. */
    size?: number;
    /** The distance between points, in those units. The default is one of the image's pixels. */
    spacing?: number;
    /** The part of a sheet to take, in pixels. */
    frame?: {
        x: number;
        y: number;
        width: number;
        height: number;
    };
    /** Stands the image upright for a 3D effect. */
    yUp?: boolean;
}
/**
 * Returns coloured points where an image is at least half opaque, row by row from its top left. They are centred on the
 * origin, and are those that a file would take from the same image.
 */
export declare function imagePoints(image: Picture, options?: ImageOptions): BirthPoint[];
