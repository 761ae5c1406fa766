import type { Batch, Camera, Line, Point, Quat, Vec3 } from "./drawing.ts";
import { type Effect } from "./effect.ts";
import { type Instance } from "./instance.ts";
import type * as options from "./options.ts";
/** Fetches the core, the first time, and returns an empty world with a memory of its own. */
export declare function createWorld(config?: options.Config): Promise<World>;
/** Plays effects. Times are seconds. A number that is not finite makes the call that was given it do nothing. */
export declare class World {
    readonly dimensions: 2 | 3;
    /** The time of one step. */
    readonly stepDuration: number;
    /** The code that the world runs: "simd128". */
    readonly kernel: string;
    private readonly link;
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
     * or a preset's name. Faults in it come as an EffectError.
     */
    load(source: object | string | URL, options?: options.LoadOptions): Promise<Effect>;
    /** Makes room for an effect from another world, or one that was unloaded, or says why it cannot play here. */
    preload(effect: Effect): void;
    /** Kills an effect's instances, and frees the room that it took. */
    unload(effect: Effect): void;
    /** Puts a new version of an effect in the place of an old one, while it plays. Both then mean the new one. */
    reload(old: Effect, updated: Effect): void;
    /** Returns points for setTargets from an image or a text: centred on the origin, with y down. */
    points(source: options.PointSource): Promise<Vec3[]>;
    /** Starts an instance. What cannot start is counted in the stats, and gives an instance that has ended. */
    play(effect: Effect, options?: options.PlayOptions): Instance;
    /** Lets time pass, and runs the steps that have come due. */
    update(seconds: number): void;
    /** Runs exactly one step, even when the world is frozen. */
    step(): void;
    /** Returns what a camera sees, in drawing order. The list and its batches are valid until the world is next used. */
    batches(camera?: Camera): readonly Batch[];
    /** Is batches for a part of the world, so that a game can draw its own things in between. */
    select(camera: Camera, { layer, from, to, instance }: options.Selection): readonly Batch[];
    /** Returns the outlines of emitters' shapes (green), colliders (red) and instances' bounds (blue). */
    debugLines(camera?: Camera): Line[];
    /** Tells the simulation what the player sees, for the emitters that pause, die or wrap by the view. */
    setView(camera: Camera): void;
    /** Returns what happened in the last update, and in the calls just before it. */
    events(): readonly options.WorldEvent[];
    /** Returns every live particle, for tests and tools. */
    particles(): options.Particle[];
    /** Returns the instances that are alive. */
    instances(): Instance[];
    /** Returns the instance with an id. If there is none, the result has ended. */
    instance(id: number): Instance;
    private withInstances;
    /** Kills every instance. */
    clear(): void;
    /** Removes a layer's particles, and kills the instances that play on it alone. */
    clearLayer(name: string): void;
    /** Shows or hides a layer. A hidden one is still simulated. */
    setLayerVisible(name: string, visible: boolean): void;
    /** Turns on or off the effects with a name or a tag, now and when they are loaded later. */
    setEnabled(nameOrTag: string, enabled: boolean): void;
    /** Stops or restarts time. A frozen world is still drawn, from any camera. */
    setFrozen(frozen: boolean): void;
    /** Makes time run that many times as fast, up to 1,000. */
    setTimeScale(scale: number): void;
    /** Moves everything in the world by an offset, as if it had always been there. */
    shiftOrigin(offset: Point): void;
    /** The tier, by which a host can also scale its own effects. */
    quality(): options.Quality;
    /** Changes the tier. The governor never rises above it. */
    setQuality(quality: options.Quality): void;
    /** Tells the governor how long the host worked on a frame. It needs a frameBudget. */
    reportFrame(seconds: number): void;
    reducedMotion(): boolean;
    /** Calms every effect, or does not, whatever the page's preference is from now on. */
    setReducedMotion(on: boolean): void;
    /** Forces random values to their extremes, to see an effect's limits. */
    setRandomness(randomness: "min" | "random" | "max"): void;
    /** Adds a force, or changes the one with that name. It acts on effects with any of the tags, or with none on all. */
    setForce(name: string, force: options.Force, ...tags: string[]): void;
    /** Adds a collider, or changes the one with that name. An emitter hits it if "collidesWith" has the name or a tag. */
    setCollider(name: string, collider: options.Collider, ...tags: string[]): void;
    /** Adds a grid of open cells, or replaces the one with that name. Emitters hit it as they do a collider. */
    setTiles(name: string, tiles: options.Tiles, ...tags: string[]): void;
    private solid;
    /** Makes a cell of a grid solid or open. In 2D, z is 0. It reports whether there is such a cell. */
    setTile(name: string, x: number, y: number, z: number, solid: boolean): boolean;
    removeForce(name: string): void;
    removeCollider(name: string): void;
    removeTiles(name: string): void;
    stats(): options.Stats;
    layerStats(name: string): options.Stats;
    effectStats(effect: Effect): options.Stats;
    private statsOf;
    /** Starts a new window for the counts that add up. */
    resetStats(): void;
    /** Returns a hash of the simulated state: the same 16 hex digits as in Go, for the same calls and seeds. */
    hash(): string;
    /** Returns the world's whole state, which Go can open too. It names effects, but does not hold them. */
    snapshot(): Uint8Array;
    /** Puts the world in a snapshot's state. Its effects must be loaded. On an error the world is left as it was. */
    restore(snapshot: Uint8Array | ArrayBuffer): void;
    /** Returns the pixel at which a 2D camera shows a point of the world. */
    toScreen(camera: Camera, point: Point): Vec3;
    /** Returns the point of the world that a 2D camera shows at a pixel. */
    toWorld(camera: Camera, pixel: Point): Vec3;
    /** Returns a 3D camera turned to face a target, with +y up. */
    lookAt(camera: Camera, target: Point): Camera;
    private look;
    /** Returns a right-handed turn by degrees about an axis. */
    axisAngle(axis: Point, degrees: number): Quat;
    /** Returns the shortest turn that points an effect's up, +y, along a surface's normal. */
    toNormal(normal: Point): Quat;
}
