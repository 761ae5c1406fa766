import type { Picture } from "../draw/picture.ts";
import type { Batch, Line } from "../index.ts";
export interface CanvasOptions {
    /** The pictures for `"sprite": {"name": ...}`. Each is read once: to change one, put another object there. */
    sprites?: Record<string, Picture>;
    /** Draws flat sprites on whole pixels. */
    snap?: boolean;
}
/** Draws batches on a 2D context, through its current transform and clip, and leaves its state as it was. */
export declare class CanvasRenderer {
    #private;
    sprites: Record<string, Picture>;
    snap: boolean;
    constructor(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D, options?: CanvasOptions);
    /** Draws over what is there. A batch that cannot be drawn is left out, and its error is reported once. */
    draw(batches: readonly Batch[]): void;
    /** Draws World.debugLines. */
    drawLines(lines: readonly Line[]): void;
    /** Frees the tinted sprites. It draws nothing after this. */
    dispose(): void;
}
