import { type GameObjects, Math as PhaserMath } from "phaser";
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
export function extractCamera(matrix: Matrix, viewport: Viewport): Camera {
  const { x, y } = matrix.applyInverse(viewport.x + viewport.width / 2, viewport.y + viewport.height / 2);
  const zoom = Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c));
  const angle = -Math.atan2(matrix.b, matrix.a);
  matrix
    .translate(x, y)
    .rotate(angle)
    .scale(1 / zoom, 1 / zoom);
  // The matrix now keeps areas, so its inverse has the same four numbers, but for their signs.
  const width = Math.abs(matrix.d * viewport.width) + Math.abs(matrix.c * viewport.height);
  const height = Math.abs(matrix.b * viewport.width) + Math.abs(matrix.a * viewport.height);
  matrix.translate(-width / 2, -height / 2);
  return { x, y, width, height, zoom, rotation: PhaserMath.RadToDeg(angle) };
}
