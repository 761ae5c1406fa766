import { InstanceCalls } from "./calls.gen.ts";
import type { Effect } from "./effect.ts";
/** One playing of an effect. Once it has ended, its methods do nothing. */
export declare class Instance extends InstanceCalls {
    /** No other instance of the world has it, and it survives a snapshot. It is 0 if this one never started. */
    readonly id: number;
    private readonly library;
    /** What it plays, or null once it has ended. */
    effect(): Effect | null;
    /** Makes particles at once: from the named emitter, or with no name from each that is not a child. */
    burst(count: number): void;
    burst(emitter: string, count: number): void;
}
