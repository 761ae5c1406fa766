import type { Point, Quat, Vec3 } from "./drawing.ts";
import type { Effect } from "./effect.ts";
import type { Target } from "./options.ts";
/** One playing of an effect. Once it has ended, its methods do nothing. */
export declare class Instance {
    /** No other instance of the world has it, and it survives a snapshot. It is 0 if this one never started. */
    readonly id: number;
    /** Starts the numbers of a call. */
    private args;
    private send;
    /** Whether it has particles or will emit more. */
    alive(): boolean;
    /** The number of its live particles. */
    active(): number;
    /** What it plays, or null once it has ended. */
    effect(): Effect | null;
    /** Where it was last put. */
    position(): Vec3;
    /** A box that holds its position and all that it draws until the next step. */
    bounds(): {
        low: Vec3;
        high: Vec3;
    };
    /** The seed that plays the same pattern again. */
    seed(): bigint;
    /** Moves it evenly to a point during the next update, so that births spread along the way. */
    moveTo(to: Point): void;
    /** Puts it at a point at once. Nothing is born on the way, and its ribbon breaks. */
    teleport(to: Point): void;
    /** Ends its emission. Its particles live on. */
    stop(): void;
    /** Ends it, and removes its particles. */
    kill(): void;
    /** Holds it and its particles still. They are still drawn. */
    pause(): void;
    resume(): void;
    /** Makes particles at once: from the named emitter, or with an empty name from each that is not a child. */
    burst(emitter: string, count: number): void;
    /** Puts it in the state that playing for so long would give, with no events. */
    seek(seconds: number): void;
    /** Sets one of the effect's parameters. It reports whether the instance is alive and has one of that name. */
    setParameter(name: string, value: number): boolean;
    /**
     * Takes the place of the points in the effect's file, in world coordinates. It reports false, and changes nothing,
     * if the effect has no targets, a point is not finite, or the world's maxTargets leaves no room.
     */
    setTargets(points: readonly Target[]): boolean;
    /** Lets go of its targets: the particles that fly or hold are free again. */
    releaseTargets(): void;
    /** Makes its time run that many times as fast as the world's. */
    setTimeScale(scale: number): void;
    /** Like the other changes of pose and tint, it reaches new particles, and all those in local space. */
    setRotation(degrees: number): void;
    setOrientation(orientation: Readonly<Quat>): void;
    setScale(scale: number): void;
    setMirror(mirror: boolean): void;
    setTint(color: string): void;
    setSortKey(key: number): void;
    setApart(apart: boolean): void;
}
