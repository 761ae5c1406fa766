import type { Batch, Line } from "../index.ts";
import { type Factors } from "./blend.ts";
import type { Device } from "./device.ts";
import { type Affine } from "./projection.ts";
import type { Report } from "./report.ts";
import { type Shader } from "./shading.ts";
import { type Placement, Uniforms } from "./uniforms.ts";
/** What a batch samples. */
export interface Source<T> {
    readonly texture: T;
    readonly placement: Placement;
}
/** What a BatchRenderer draws on, and how. */
export interface Target<T> {
    /** With height: the viewport's size. */
    width: number;
    height: number;
    /** -1 if the first row of pixels is at the top of clip space, and otherwise 1. */
    ySign: number;
    /** From the camera's pixels to the viewport's. */
    readonly transform: Affine;
    snap: boolean;
    depthTest: boolean;
    /** Finds the texture of a named sprite. With null, its batch is left out. */
    source(name: string): Source<T> | null;
    shaders: Readonly<Record<string, Shader>>;
    /** Finds the texture that the value of a game's uniform stands for, or null if it is none. */
    texture(value: unknown): T | null;
    /** Takes the error of a batch that is left out. The others are still drawn. */
    report: Report;
}
/**
 * Draws batches on a device, with WebGL 2 or WebGPU. Its GPU objects do not survive a lost context or device, so its
 * owner then makes a new one.
 */
export declare class BatchRenderer<T> {
    #private;
    readonly uniforms: Uniforms;
    constructor(device: Device<T>);
    draw(batches: readonly Batch[], target: Target<T>): void;
    /** submit draws this many of the loaded vertices, as lines. */
    drawLines(lines: readonly Line[], target: Target<T>, submit: (count: number, factors: Factors) => void): void;
    dispose(): void;
}
