import * as calls from "./calls.gen.ts";
import type { Batch, Camera, Line, Point, Vec3 } from "./drawing.ts";
import { type Effect } from "./effect.ts";
import { type Instance } from "./instance.ts";
import { type Config, type PlayOptions, type PointSource, type Selection, type Stats } from "./options.gen.ts";
import type { LoadOptions, Particle, WorldEvent } from "./options.ts";
import type { Checked, EffectSource } from "./source.ts";
/** Fetches the core, the first time, and returns an empty world with a memory of its own. */
export declare function createWorld(config?: Config): Promise<World>;
/** Plays effects. Times are seconds. A number that is not finite makes the call that was given it do nothing. */
export declare class World extends calls.WorldCalls {
    readonly dimensions: 2 | 3;
    /** The time of one step. */
    readonly stepDuration: number;
    /** The code that the world runs: "simd128". */
    readonly kernel: string;
    private readonly loader;
    private readonly library;
    private readonly handles;
    private readonly materials;
    private readonly reader;
    private readonly life;
    private readonly following;
    get disposed(): boolean;
    /**
     * Frees the world's memory. From then on it is empty, and its methods do nothing, but for hash and snapshot, which
     * throw. A load that is under way gives an empty effect.
     */
    dispose(): void;
    /**
     * Reads an effect, with its images and fonts, and preloads it. The source is an object, JSON as text or bytes, a URL
     * or a preset's name. Faults in it come as an EffectError. Equal effects share their memory.
     */
    load<const Source extends EffectSource>(source: Checked<Source>, options?: LoadOptions): Promise<Effect>;
    /** Puts what an effect's source now holds in its place, unless it has been unloaded. */
    private loadAgain;
    /** Makes room for an effect from another world, or one that was unloaded, or says why it cannot play here. */
    preload(effect: Effect): void;
    /** Kills an effect's instances, and frees the room that it took unless an equal effect is still loaded. */
    unload(effect: Effect): void;
    /** Puts a new version of an effect in the place of an old one, while it plays. Both then mean the new one. */
    reload(old: Effect, updated: Effect): void;
    /** Returns points for setTargets from an image or a text: centred on the origin, with y down. */
    points(source: PointSource): Promise<Vec3[]>;
    /** Starts an instance. A mistake, such as an unknown layer, throws. A full world gives an instance that has ended. */
    play(effect: Effect, options?: PlayOptions): Instance;
    /** Lets time pass, and runs the steps that have come due. */
    update(seconds: number): void;
    /** Runs exactly one step, even when the world is frozen. */
    step(): void;
    private startFrame;
    /** Returns what a camera sees, in drawing order. The list is valid for as long as its batches are. */
    batches(camera?: Camera): readonly Batch[];
    /** Is batches for a part of the world, so that a game can draw its own things in between. */
    select(camera: Camera, selection: Selection): readonly Batch[];
    /** Returns the outlines of emitters' shapes (green), colliders (red) and instances' bounds (blue). */
    debugLines(camera?: Camera): Line[];
    /** Returns what happened in the last update, and in the calls just before it. */
    events(): readonly WorldEvent[];
    /** Returns every live particle, for tests and tools. */
    particles(): Particle[];
    /** Returns the instances that are alive. */
    instances(): Instance[];
    /** Returns the instance with an id. If there is none, the result has ended. */
    instance(id: number): Instance;
    private withInstances;
    /** Calms every effect, or does not, whatever the page's preference is from now on. */
    setReducedMotion(on: boolean): void;
    /**
     * Says why the last refused call did nothing, and then forgets it. Ask it when an effect does not show. It also covers
     * the refusals that do not throw, such as a full world or a number that is not finite.
     */
    err(): Error | null;
    effectStats(effect: Effect): Stats;
    /** Returns a hash of the simulated state: the same 16 hex digits as in Go, for the same calls and seeds. */
    hash(): string;
    /** Returns the world's whole state, which Go can open too. It names effects, but does not hold them. */
    snapshot(): Uint8Array;
    /** Puts the world in a snapshot's state. It finds effects by name among those loaded, and lost tells what it could not keep. On an error the world is left as it was. */
    restore(snapshot: Uint8Array | ArrayBuffer): void;
    /** Returns a 3D camera turned to face a target, with +y up. */
    lookAt(camera: Camera, target: Point): Camera;
}
