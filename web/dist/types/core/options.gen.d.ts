import type { Point, Quat } from "./drawing.ts";
import type { Instance } from "./instance.ts";
export type Quality = "high" | "medium" | "low";
/** Describes a world. Times are seconds. */
export interface Config {
    /** The most particles alive at once: 10,000. At most 16,777,216. */
    capacity?: number;
    /** Decides the patterns of instances that have no seed of their own. */
    seed?: number | bigint;
    /** The default is 2. */
    dimensions?: 2 | 3;
    /** The steps simulated in a second, a whole number: 60. */
    stepRate?: number;
    /** The most instances alive at once: 4,096. */
    maxInstances?: number;
    /** The most events kept from one update: 1,024. */
    maxEvents?: number;
    /** The most points held for setTargets, over all instances: 16,384. */
    maxTargets?: number;
    /** The most points held for setPoints, over all instances: 65,536. */
    maxPoints?: number;
    /** What a full world does: drop what is new (the default), replace the oldest of the lowest priority, or grow. */
    policy?: "drop" | "replace" | "grow";
    /** The hard limit of "grow": 4 times capacity. */
    maxCapacity?: number;
    /** They are drawn in this order. The one named "default" comes first unless it is listed. */
    layers?: readonly Layer[];
    /** The most time that one update simulates in the usual way: 0.25. */
    maxCatchUp?: number;
    /** What a longer update does, as after a hidden tab. The default is "skip". */
    catchUp?: "skip" | "fast-forward" | "restart";
    /** The default is "high". */
    quality?: "high" | "medium" | "low";
    /** If it is left out, the world follows the page's prefers-reduced-motion. */
    reducedMotion?: boolean;
    /** Turns on the governor of reportFrame. */
    frameBudget?: number;
    /** Measures the times in the stats. */
    timed?: boolean;
    /** Where mote.wasm is, if not beside this script. */
    wasm?: string | URL;
    /** Where tools.wasm is, if not beside this script. */
    toolsWasm?: string | URL;
    /** The folder, with a slash at its end, that effects' URLs are relative to. The default is the page's. */
    baseUrl?: string | URL;
    /** Decodes images and draws text with Go's code in place of the browser's, so that points taken from them give the same hashes everywhere. It loads tools.wasm when an effect needs it. Node always does this. */
    exactAssets?: boolean;
}
/** A named part of a world, drawn after the layers before it. */
export interface Layer {
    name: string;
    /** The most particles on it. */
    capacity?: number;
    /** How much of the camera's position, zoom and turn it follows, from 1 (the default) down towards 0. */
    projection?: number;
    /** It does not follow the camera at all: in 2D its positions are screen pixels. */
    overlay?: boolean;
}
/** Places and varies one instance. */
export interface PlayOptions {
    x?: number;
    y?: number;
    z?: number;
    /** Where its beams end, in the world. The default is the effect's own end, which moves with it. */
    end?: Point;
    /** Turns it clockwise, in degrees. In 3D that is about its own z, before orientation. */
    rotation?: number;
    /** Turns it in a 3D world. */
    orientation?: Readonly<Quat>;
    /** Multiplies its sizes, distances, speeds and accelerations. Here 0 means 1. */
    scale?: number;
    /** Flips it left to right. */
    mirror?: boolean;
    /** Multiplies its colours. It is a CSS colour: hex digits, a name, rgb(), hsl() or hwb(). */
    tint?: string;
    /** Fixes its pattern. 0 derives one from the world's seed and the count of plays. */
    seed?: number | bigint;
    /** Takes the place of the layers that its emitters name. */
    layer?: string;
    /** Orders it within its layer: lower keys are drawn first. */
    sortKey?: number;
    /** The first values of its parameters, which its prewarm and first burst see. */
    parameters?: Readonly<Record<string, number>>;
    /** Leaves it out of all batches but those of a selection that names it. */
    apart?: boolean;
}
/** The mouse or a finger. */
export interface Pointer {
    /** With y: pixels from the top left of the view. While there is no view, they are world coordinates. */
    x: number;
    y: number;
    down?: boolean;
}
/** A part of a world to draw. */
export interface Selection {
    layer?: string;
    /** With to: picks the instances whose sort keys are from or more, and less than to. */
    from?: number;
    to?: number;
    /** Picks one instance, even if it is apart. */
    instance?: Instance;
}
/** A point for particles to fly to. */
export interface Target {
    x?: number;
    y?: number;
    z?: number;
    /** The group that it recruits from, where the emitter recruits. */
    group?: number;
}
/** A place for particles to be born at, in the effect's coordinates. */
export interface BirthPoint {
    x?: number;
    y?: number;
    z?: number;
    /** The direction "outward" from it. */
    normal?: Point;
    /** Multiplies the colour of its particles: 0xrrggbb, which is faster, or a CSS colour. */
    color?: number | string;
}
/** The opaque part of an image or of a text. */
export interface PointSource {
    image?: string;
    text?: string;
    /** A TrueType or OpenType file for the text. */
    font?: string;
    /** The image's height, or the font's size. */
    size: number;
    /** The distance between the points. */
    spacing: number;
}
/** As in an effect file, but in world coordinates. */
export interface Force {
    type: "attractor" | "vortex" | "wind";
    position?: Point;
    /** A wind's direction, or a 3D vortex's axis. */
    axis?: Point;
    strength: number;
    /** An attractor is softened within it, and a vortex is strongest at it. */
    radius?: number;
}
/** What a particle does on contact. Bounce and friction go from 0, the default, to 1. */
export interface Surface {
    response?: "bounce" | "stick" | "die";
    bounce?: number;
    friction?: number;
}
/** A Surface as in an effect file, but in world coordinates. */
export interface Collider {
    type: "plane" | "box" | "sphere";
    /** With normal, for a plane. */
    point?: Point;
    normal?: Point;
    /** With size for a box, and with radius for a sphere. */
    center?: Point;
    size?: Point;
    radius?: number;
    response?: "bounce" | "stick" | "die";
    bounce?: number;
    friction?: number;
}
/** A grid of cells, each open or a solid Surface. */
export interface Tiles {
    /** The corner of the first cell with the lowest coordinates. */
    origin?: Point;
    cellSize: number;
    /** With rows, and in 3D depth: the cells along each axis. */
    columns: number;
    rows: number;
    depth?: number;
    response?: "bounce" | "stick" | "die";
    bounce?: number;
    friction?: number;
}
/** The counts of a world, a layer or an effect. Those from peak on add up until resetStats. */
export interface Stats {
    /** Live particles. */
    active: number;
    /** The most there can be, at this quality. */
    capacity: number;
    instances: number;
    /** With culled, the particles left out as off screen: in the last frame drawn. */
    batches: number;
    culled: number;
    /** The lines between particles, and to the pointer, in the last frame drawn. */
    links: number;
    peak: number;
    /** Births. */
    emitted: number;
    /** Births that were refused. */
    dropped: number;
    /** Particles removed to make room. */
    replaced: number;
    /** One for each particle in each step after its first. */
    moved: number;
    /** Plays that did not start. */
    refused: number;
    droppedEvents: number;
    steps: number;
    /** Births in a simulated second, on average. */
    spawnRate: number;
    /** With fillTime: 0 unless the world is timed. */
    updateTime: number;
    fillTime: number;
}
