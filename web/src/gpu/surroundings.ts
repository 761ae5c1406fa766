import { hasViewAt, pointerAt, pointerStateAt, viewCenterAt, viewHalfAt } from "./layout.ts";

/** A pointer, in the world's coordinates. */
export interface Pointer {
  x: number;
  y: number;
  down?: boolean;
}

/**
 * Sets the box of a 2D world that the view shape, edges and wrap follow.
 * @internal
 */
export function setView(surroundings: Float32Array, x: number, y: number, width: number, height: number): void {
  surroundings[viewCenterAt] = x;
  surroundings[viewCenterAt + 1] = y;
  surroundings[hasViewAt] = +(width * height > 0);
  surroundings[viewHalfAt] = width / 2;
  surroundings[viewHalfAt + 1] = height / 2;
}

/** @internal */
export function setPointer(surroundings: Float32Array, pointer?: Pointer): void {
  surroundings[pointerStateAt] = pointer ? (pointer.down ? 2 : 1) : 0;
  if (!pointer) return;
  surroundings[pointerAt] = pointer.x;
  surroundings[pointerAt + 1] = pointer.y;
}
