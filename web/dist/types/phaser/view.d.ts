import { type GameObjects } from "phaser";
import type { Camera } from "../index.ts";
type Matrix = GameObjects.Components.TransformMatrix;
/** A rectangle of the target's pixels. */
export interface Viewport {
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
}
/**
 * Takes a matrix from the world to the target, and returns the camera that sees what the viewport shows, so that the
 * core can cull and move its layers. It leaves in the matrix what a camera cannot do: the viewport's place, a stretch
 * or a mirror. The matrix then leads from that camera's pixels to the target's.
 */
export declare function extractCamera(matrix: Matrix, viewport: Viewport): Camera;
export {};
