import type { Columns } from "./columns.gen.ts";
export type { Columns };
export interface Vec3 {
    x: number;
    y: number;
    z: number;
}
/** A point or a direction that a game passes in. What is left out is 0. */
export type Point = Readonly<Partial<Vec3>>;
/** A rotation in 3D, as a quaternion. It need not have length 1. */
export interface Quat extends Vec3 {
    w: number;
}
/** A view of a world. An empty camera culls nothing, and in 2D shows world pixels as screen pixels. */
export interface Camera {
    /** With y and z: in 2D, the point in the middle of the viewport; in 3D, the eye. */
    x?: number;
    y?: number;
    z?: number;
    /** With height: the viewport's size in pixels. Without both, nothing is culled. */
    width?: number;
    height?: number;
    /** In 2D, the screen pixels for each world pixel. The default is 1. */
    zoom?: number;
    /** Turns a 2D camera clockwise, in degrees. */
    rotation?: number;
    /** Turns a 3D camera, which otherwise looks along -z with +y up. */
    orientation?: Readonly<Quat>;
    /** A 3D camera's vertical field of view, in degrees. The default is 60. */
    fov?: number;
    /** With far: the depths that a 3D camera sees, in metres. The defaults are 0.05, and 0 for no bound. */
    near?: number;
    far?: number;
}
/** How a batch's layer meets the screen. It is rewritten when batches are next asked for. */
export interface View {
    readonly layer: string;
    /** The camera asked for, after the layer's projection ratio, with its defaults filled in. */
    readonly camera: Readonly<Required<Camera>>;
    /** The batch has no z, and matrix places it on the screen. Otherwise it is seen through camera. */
    readonly flat: boolean;
    /** a, b, c, d, e, f: a point lands on the pixel a*x + c*y + e, b*x + d*y + f. */
    readonly matrix: Float32Array;
    /** The finest level of the sheet to sample. It follows the world's quality. */
    readonly detail: number;
}
/** One picture on a sheet. */
export interface Frame {
    /** With v0, u1 and v1: its edges, as fractions of the texture from the top left. */
    readonly u0: number;
    readonly v0: number;
    readonly u1: number;
    readonly v1: number;
    /** With height: its own size in pixels, or 0 where only the host knows it. */
    readonly width: number;
    readonly height: number;
}
/** Premultiplied sRGB pixels, as red, green, blue and alpha, from the top left. */
export interface Pixels {
    readonly width: number;
    readonly height: number;
    /** A Uint8Array over an ArrayBuffer, in words that TypeScript 5.6 reads too. */
    readonly data: ReturnType<Uint8Array["slice"]>;
}
/** One texture and the frames on it. It never changes, so a renderer can key what it uploads by it. */
export interface Sheet {
    /** Not empty when the host supplies the texture. The frames are then parts of the host's picture. */
    readonly name: string;
    /** The frames' edges are pixels of the host's picture, not fractions. */
    readonly inPixels: boolean;
    readonly frames: readonly Frame[];
    /** The world has dropped it, as it does when effects are unloaded: free what was made from it. */
    readonly disposed: boolean;
    /**
     * Returns the pixels, or null if the host supplies them. Do not change them. Level 0 is full size, and each level
     * up to 4 halves it; a level that the sheet lacks gives the very object of the nearest that it has.
     */
    image(level?: number): Pixels | null;
}
export type Blend = "normal" | "add" | "screen" | "multiply" | "overlay";
export type Factor = "zero" | "one" | "src-color" | "one-minus-src-color" | "src-alpha" | "one-minus-src-alpha" | "dst-color" | "one-minus-dst-color" | "dst-alpha" | "one-minus-dst-alpha";
/**
 * A mesh at a size of 1, with +y up and +z to the front. A vertex is scaled by its entry's width, height and depth,
 * turned by its orientation, and moved to its position.
 */
export interface Geometry {
    /**
     * 12 numbers each: x, y and z; the normal's x, y and z; u and v on the frame; and a premultiplied red, green, blue
     * and alpha that multiply the entry's. Those of a cube or a shard are white, and have no normal, u or v.
     */
    readonly vertices: Float32Array;
    /** Three vertices' indices for each triangle, anticlockwise as seen from outside. */
    readonly triangles: Uint16Array;
    /** The cosine of the angle between a normal and the line to the eye, below which a vertex fades. */
    readonly outlineFade: number;
}
/** What the entries of a batch share. It never changes. */
export interface Material {
    readonly kind: "sprites" | "ribbons" | "meshes";
    /** The texture, or null for cubes and shards. */
    readonly sheet: Sheet | null;
    readonly filter: "linear" | "nearest";
    /** The point of a sprite that sits at its position, from 0,0 (top left) to 1,1. */
    readonly anchor: readonly [number, number];
    /** Widths and heights are multiples of the frame's own. */
    readonly native: boolean;
    readonly blend: Blend;
    /** Takes the place of blend unless it is null. */
    readonly factors: {
        readonly source: Factor;
        readonly destination: Factor;
    } | null;
    /** Multiplies red, green and blue. */
    readonly brightness: number;
    readonly facing: "camera" | "plane" | "axis";
    readonly mesh: "cube" | "shard" | "ring" | "arc" | "cylinder" | "cone" | "sphere" | null;
    /** The shape of each mesh, or null for sprites and ribbons. */
    readonly geometry: Geometry | null;
    /** Null unless the effect gives the entries a material. The batch then has age, random, custom and dissolve. */
    readonly shading: Shading | null;
}
/** An effect's `material`, as a renderer needs it. */
export interface Shading {
    /** Lays the batch's own frames over each entry. */
    readonly mapping: Mapping;
    /** Multiplies them. */
    readonly mask: Mask | null;
    /** Red, green, blue and alpha of 32 premultiplied colours, for evenly spaced brightnesses from 0 to 1. */
    readonly gradient: readonly number[] | null;
    readonly dissolve: Dissolve | null;
    /** Names one of the game's shaders, or is empty. */
    readonly shader: string;
}
/** Where on a frame a point of an entry samples. Each pair is across and down. */
export interface Mapping {
    readonly tiles: readonly [number, number];
    readonly scroll: readonly [number, number];
    readonly randomOffset: readonly [number, number];
    /** The frame starts again past its edges. */
    readonly repeat: readonly [boolean, boolean];
}
/** A frame of which only the brightness counts. It is sampled at level 0. */
export interface Mask {
    readonly sheet: Sheet;
    readonly frame: number;
    readonly filter: "linear" | "nearest";
}
/** How the entries of a batch dissolve. */
export interface Dissolve {
    /** Null if they dissolve by their own brightness. */
    readonly mask: Mask | null;
    readonly mapping: Mapping;
    /** At least 1/256. */
    readonly softness: number;
    readonly edgeWidth: number;
    /** Not premultiplied. Its alpha is 0 if edgeWidth is. */
    readonly edgeColor: readonly [number, number, number, number];
}
/**
 * A run of sprites, ribbon points or meshes that one draw call can draw. The object and its columns belong to the
 * world, and are valid until batches are next asked for, effects are loaded or unloaded, or the capacity grows.
 *
 * Reading a column such as x makes a small view of the core's memory. A renderer that wants no garbage at all reads
 * floats[at.x + i] and words[at.color + i] instead. Any call to the world may empty these arrays, so read them from
 * the batch again after one.
 */
export interface Batch extends Columns {
    readonly length: number;
    readonly material: Material;
    readonly view: View;
    readonly firstFrame: number;
    /** The whole of the core's memory, as floats and as integers. */
    readonly floats: Float32Array;
    readonly words: Uint32Array;
    /** The index in floats and words at which each column starts, or 0 if the batch lacks it. */
    readonly at: {
        readonly [column in keyof Columns]: number;
    };
}
/** A line of World.debugLines. */
export interface Line {
    readonly from: Vec3;
    readonly to: Vec3;
    /** As #rrggbbaa. */
    readonly color: string;
    readonly view: View;
}
