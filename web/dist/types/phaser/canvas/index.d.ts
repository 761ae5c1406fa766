import type { Affine } from "../../draw/projection.ts";
import type { Batch } from "../../index.ts";
import type { Look } from "../look.ts";
/** Draws with Phaser's Canvas renderer, which Phaser.AUTO chooses where there is no WebGL. */
export declare class CanvasBackend {
    #private;
    draw(batches: readonly Batch[], transform: Affine, look: Look, context: CanvasRenderingContext2D): void;
}
