import type { Vec3 } from "./drawing.ts";
import type { Instance } from "./instance.ts";
export interface LoadOptions {
    /** The file's name in errors. */
    name?: string;
    /** The folder that its images and fonts are relative to. The default is the file's, or else the world's baseUrl. */
    baseUrl?: string | URL;
}
/** Something that happened in a step. An emitter raises "collision" and "death" only if its "events" list them. */
export interface WorldEvent {
    readonly kind: "collision" | "death" | "arrival" | "finished" | "cue";
    /** The number of the step that raised it. After a restore, it tells a repeat from a new event. */
    readonly step: number;
    readonly instance: Instance;
    /** Empty for "finished". */
    readonly emitter: string;
    readonly position: Vec3;
    /** The surface's, for a collision. */
    readonly normal: Vec3;
    /** As #rrggbbaa. */
    readonly color: string;
}
/** Something that a restore or a reload could not keep. */
export interface Loss {
    readonly effect: string;
    /** Empty if the whole effect was lost. */
    readonly emitter: string;
    readonly instances: number;
    readonly particles: number;
    readonly cause: string;
}
/** One particle's state after the last step, in world coordinates. */
export interface Particle {
    readonly instance: Instance;
    readonly emitter: string;
    readonly age: number;
    /** Infinity for "forever". */
    readonly lifetime: number;
    readonly position: Vec3;
    readonly velocity: Vec3;
    readonly size: number;
    /** In degrees. */
    readonly rotation: number;
    readonly color: string;
    readonly group: number;
}
