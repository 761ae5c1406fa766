import { type Point } from "./options.ts";
/** One playing of a compiled effect. Once it has ended, its methods do nothing. */
export declare class Instance {
    #private;
    /** Resolves when it ends, by itself or by kill. It rejects if the device cannot play it. */
    readonly finished: Promise<void>;
    /** Whether it may have particles, or will emit more. */
    alive(): boolean;
    /** Moves it evenly to a point during the next update, so that births spread along the way. */
    moveTo({ x, y, z }: Point): void;
    /** Puts it at a point at once. Nothing is born on the way. */
    teleport(to: Point): void;
    /** Moves it, and the particles that it has, by an offset along x and y. */
    shift({ x, y }: Point): void;
    /** Ends its emission. Its particles live on. */
    stop(): void;
    /** Ends it, and removes its particles. */
    kill(): void;
    /** Holds it and its particles still. They are still drawn. */
    pause(): void;
    resume(): void;
    /** Makes its time run that many times as fast as the world's. */
    setTimeScale(scale: number): void;
    /** Puts it in the state that playing for so long would give. An endless effect plays 10 seconds at most. */
    seek(seconds: number): void;
    /** Sets one of the effect's parameters. It reports whether the instance is alive and has one of that name. */
    setParameter(name: string, value: number): boolean;
    /** Like the other changes of pose and tint, it reaches new particles, and all those in local space. */
    setRotation(degrees: number): void;
    setScale(scale: number): void;
    setMirror(mirror: boolean): void;
    setTint(color: string): void;
    /** Fades all of its particles, from 1 down to 0. */
    setOpacity(opacity: number): void;
}
