import type { Batch } from "../index.ts";
/** Tells when a world's picture has stopped changing. */
export declare class Stillness {
    #private;
    /** Takes a frame's batches and the time since the last. It reports whether they have been the same for a while. */
    check(batches: readonly Batch[], seconds: number): boolean;
}
