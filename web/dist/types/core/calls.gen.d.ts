import type { Camera, Point, Quat, Vec3 } from "./drawing.ts";
import type { Pointer, Target, BirthPoint, Force, Collider, Tiles, Quality, Stats } from "./options.gen.ts";
import type { Loss } from "./options.ts";
/** The methods of World that only call the core. */
export declare abstract class WorldCalls {
    /** Kills every instance. */
    clear(): void;
    /** Removes a layer's particles, and kills the instances that play on it alone. */
    clearLayer(name: string): void;
    /** Turns on or off the effects with a name or a tag, now and when they are loaded later. */
    setEnabled(nameOrTag: string, enabled: boolean): void;
    /** Stops or restarts time. A frozen world is still drawn, from any camera. */
    setFrozen(frozen: boolean): void;
    /** Makes time run that many times as fast, up to 1,000. */
    setTimeScale(scale: number): void;
    /** Tells the simulation what the player sees, for the emitters that fill the view, or pause, die, bounce or wrap by it. */
    setView(camera: Camera): void;
    /** Tells the simulation where the pointer is, for the emitters that react to it. A change of down to true is a press. */
    setPointer(pointer: Pointer): void;
    /** Takes the pointer away, as when the mouse leaves or the finger lifts. */
    clearPointer(): void;
    /** Shows or hides a layer. A hidden one is still simulated. */
    setLayerVisible(name: string, visible: boolean): void;
    /** Adds a force, or changes the one with that name. It acts on effects with any of the tags, or with none on all. */
    setForce(name: string, force: Force, ...tags: (string | readonly string[])[]): void;
    /** Adds a collider, or changes the one with that name. An emitter hits it if "collidesWith" has the name or a tag. */
    setCollider(name: string, collider: Collider, ...tags: (string | readonly string[])[]): void;
    /** Adds a grid of open cells, or replaces the one with that name. Emitters hit it as they do a collider. */
    setTiles(name: string, tiles: Tiles, ...tags: (string | readonly string[])[]): void;
    /** Makes a cell of a grid solid or open. In 2D, z is 0. It reports whether there is such a cell. */
    setTile(name: string, x: number, y: number, z: number, solid: boolean): boolean;
    removeForce(name: string): void;
    removeCollider(name: string): void;
    removeTiles(name: string): void;
    /** Moves everything in the world by an offset, as if it had always been there. */
    shiftOrigin(offset: Point): void;
    /** The tier, by which a host can also scale its own effects. */
    quality(): Quality;
    /** Changes the tier. The governor never rises above it. */
    setQuality(quality: "high" | "medium" | "low"): void;
    /** Tells the governor how long the host worked on a frame. It needs a frameBudget. */
    reportFrame(seconds: number): void;
    reducedMotion(): boolean;
    stats(): Stats;
    layerStats(name: string): Stats;
    /** Starts a new window for the counts that add up. */
    resetStats(): void;
    /** Forces random values to their extremes, to see an effect's limits. */
    setRandomness(randomness: "min" | "random" | "max"): void;
    /** Returns what the last restore or reload could not keep. */
    lost(): Loss[];
    /** Returns the pixel at which a 2D camera shows a point of the world. */
    toScreen(camera: Camera, point: Point): Vec3;
    /** Returns the point of the world that a 2D camera shows at a pixel. */
    toWorld(camera: Camera, pixel: Point): Vec3;
    /** Returns a right-handed turn by degrees about an axis. */
    axisAngle(axis: Point, degrees: number): Quat;
    /** Returns the shortest turn that points an effect's up, +y, along a surface's normal. */
    toNormal(normal: Point): Quat;
}
/** The methods of Instance that only call the core. */
export declare abstract class InstanceCalls {
    abstract readonly id: number;
    /** Whether it has particles or will emit more. */
    alive(): boolean;
    /** The number of its live particles. */
    active(): number;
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
    /** Moves it and the particles that it has by an offset, as if it had always been there. */
    shift(offset: Point): void;
    /** Puts the end of its beams at a point of the world, where it stays however the instance moves. */
    setEnd(to: Point): void;
    /** Where its beams end. */
    end(): Vec3;
    /** Ends its emission. Its particles live on. */
    stop(): void;
    /** Stops it, fades all that it draws to nothing over a span of its own time, and then kills it. */
    fadeOut(seconds: number): void;
    /** Ends it, and removes its particles. */
    kill(): void;
    /** Holds it and its particles still. They are still drawn. */
    pause(): void;
    resume(): void;
    /** Puts it in the state that playing for so long would give, with no events. */
    seek(seconds: number): void;
    /** Sets one of the effect's parameters. It reports whether the instance is alive and has one of that name. */
    setParameter(name: string, value: number): boolean;
    /** Takes the place of the points in the effect's file, in world coordinates. It reports false, and changes nothing, if the effect has no targets, a point is not finite, or the world's maxTargets leaves no room. */
    setTargets(points: readonly Target[]): boolean;
    /** Takes the place of the file's points in each shape of the type "points". It reports false, and changes nothing, if the effect has no such shape, a number is not finite, or the world's maxPoints leaves no room. */
    setPoints(points: readonly BirthPoint[]): boolean;
    /** Lets go of its targets: the particles that fly or hold are free again. */
    releaseTargets(): void;
    /** Makes its time run that many times as fast as the world's. */
    setTimeScale(scale: number): void;
    /** Like the other changes of pose and tint, it reaches new particles, and all those in local space. */
    setRotation(degrees: number): void;
    setOrientation(orientation: Readonly<Quat>): void;
    /** At 0 nothing is drawn. */
    setScale(scale: number): void;
    setMirror(mirror: boolean): void;
    setTint(color: string): void;
    /** Fades all of its particles, born or not, from 1 down to 0. */
    setOpacity(opacity: number): void;
    setSortKey(key: number): void;
    setApart(apart: boolean): void;
}
