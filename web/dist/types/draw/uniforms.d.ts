import type { Batch, Material } from "../index.ts";
import type { Projection } from "./projection.ts";
import { type Size } from "./sheet.ts";
/** Where a picture lies on a texture. */
export interface Placement extends Size {
    /** The texels for each of the picture's pixels. */
    readonly resolution: number;
    /** The part that the texture holds, as left, top, right and bottom fractions. The rest is clear. */
    readonly trim: readonly number[];
    /** a, b, c, d, e and f, from fractions of the picture to texture coordinates. */
    readonly matrix: readonly number[];
    /** The texture's colours are not premultiplied. */
    readonly straight: boolean;
    /** Sampling gives linear light, and not sRGB. */
    readonly linear?: boolean;
}
/** A picture that fills its texture. */
export declare function whole({ width, height }: Size): Placement;
/** The shaders' values, in the order in which one array of vec4 holds them. Each starts at a multiple of its size. */
declare const fields: {
    toPixelsX: number;
    toPixelsY: number;
    toPixelsZ: number;
    toPixelsW: number;
    toClip: number;
    eye: number;
    focal: number;
    back: number;
    nearest: number;
    right: number;
    near: number;
    up: number;
    isFlat: number;
    anchor: number;
    native: number;
    facing: number;
    columns: number;
    inPixels: number;
    firstFrame: number;
    snap: number;
    pictureSize: number;
    levels: number;
    trim: number;
    toTexture: number;
    textureOrigin: number;
    resolution: number;
    straight: number;
    tint: number;
    brightness: number;
    isAdditive: number;
    hosted: number;
    textured: number;
    overlay: number;
    noBackdrop: number;
    linear: number;
};
/** Declares each field to GLSL, as U_name, and HAS_name for each column of a sprite. */
export declare const uniformsSource: string;
/** All that the shaders know of a batch, in one array that one call uploads. */
export declare class Uniforms {
    readonly values: Float32Array;
    constructor();
    set(name: keyof typeof fields, value: ArrayLike<number> | number | boolean): void;
    setProjection(projection: Projection): void;
    /** The target is this many pixels. With ySign -1, its first row is at the top of clip space. */
    setTarget(width: number, height: number, ySign: number): void;
    /** Without a material, what is drawn is plain colour. */
    setMaterial(material: Material | null): void;
    setSheet({ material, view, at: columns, firstFrame }: Batch, placement: Placement): void;
}
export {};
