import type { Projection } from "../draw/projection.ts";
import type { Vertices } from "../draw/triangles.ts";
import type { Batch } from "../index.ts";
import type { TrimmedFrame, TrimmedFrames } from "./frames.ts";
import { type PixelBuffer } from "./pixel-buffer.ts";
import { type Samplers } from "./shading.ts";
/** Fills polygons pixel by pixel, for what drawImage cannot do: shading, and textured meshes. */
export declare class PolygonFiller {
    #private;
    /** The quad that add takes. */
    readonly next: Float64Array;
    constructor(buffer: PixelBuffer);
    /** Draws the polygons that addAll adds. It is called twice: to measure them, and to fill them. */
    draw(batch: Batch, samplers: Samplers, addAll: () => void): void;
    /** Adds the sprite in next. */
    add(frame: TrimmedFrame, row: number): void;
    /** Adds triangles, without what is too near the eye. */
    addTriangles({ data, length }: Vertices, { matrix: m, flat, near }: Projection, frames: TrimmedFrames): void;
}
