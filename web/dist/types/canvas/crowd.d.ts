import type { Batch } from "../index.ts";
import { type Context, type Cutout } from "./cutout.ts";
import { type Stamper } from "./stamper.ts";
/** Whether a batch's sprites could be blended with each other first, and with the canvas after. */
export declare function isCrowd({ length, material: { kind, blend, factors, brightness, filter } }: Batch): boolean;
/** Takes stamps as a Stamper does. If they prove small and close together, it draws them as one picture. */
export declare class Crowd {
    #private;
    readonly next: Float64Array;
    constructor(context: Context, stamper: Stamper);
    begin(sprites: number): void;
    add(cutout: Cutout): void;
    /** Draws the stamps, or hands them on to the stamper. */
    end(adds: boolean): void;
    clear(): void;
}
