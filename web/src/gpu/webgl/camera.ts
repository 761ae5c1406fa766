import { eyeAt, focalAt, hasViewAt, rightAt, upAt, viewCenterAt } from "../layout.ts";
import { setView } from "../surroundings.ts";

/** A 2D camera, as in the core. With no size, x and y are at the viewport's top left, and a unit is a pixel. */
export interface Camera2D {
  /** With y: the point of the world that is in the middle of the view. */
  x?: number;
  y?: number;
  /** With height: the size of the view, which fills the viewport. It may be in CSS pixels. */
  width?: number;
  height?: number;
  /** The view's pixels for a unit of the world. The default is 1. */
  zoom?: number;
  /** In degrees clockwise. */
  rotation?: number;
}

/** A 3D camera, as two column-major matrices of 16 numbers. */
export interface Camera3D {
  /** From the world to the eye, which looks along its -z. */
  view: ArrayLike<number>;
  /** From the eye to clip space. */
  projection: ArrayLike<number>;
}

export type Camera = Camera2D | Camera3D;

/**
 * Writes the shaders' camera array, for a viewport.
 * @internal
 */
export function writeCamera(out: Float32Array, camera: Camera, viewport: Int32Array): void {
  if ("view" in camera) write3D(out, camera, viewport[3]);
  else write2D(out, camera, viewport);
}

function write2D(out: Float32Array, camera: Camera2D, viewport: Int32Array): void {
  const { x = 0, y = 0, width = 0, height = 0, zoom, rotation = 0 } = camera;
  const sized = width > 0 && height > 0;
  const across = (2 * (zoom || 1)) / (sized ? width : viewport[2]);
  const down = (-2 * (zoom || 1)) / (sized ? height : viewport[3]);
  const sin = Math.sin((rotation * Math.PI) / 180);
  const cos = Math.cos((rotation * Math.PI) / 180);
  out.fill(0, 0, 16);
  out[0] = across * cos;
  out[1] = -down * sin;
  out[4] = across * sin;
  out[5] = down * cos;
  out[12] = (sized ? 0 : -1) - out[0] * x - out[4] * y;
  out[13] = (sized ? 0 : 1) - out[1] * x - out[5] * y;
  out[15] = 1;
  out[focalAt] = (across * viewport[2]) / 2;
}

function write3D(out: Float32Array, { view, projection }: Camera3D, height: number): void {
  for (let column = 0; column < 16; column += 4) {
    for (let row = 0; row < 4; row++) {
      let sum = 0;
      for (let k = 0; k < 4; k++) sum += projection[4 * k + row] * view[column + k];
      out[column + row] = sum;
    }
  }
  const scale = Math.sqrt(view[1] * view[1] + view[5] * view[5] + view[9] * view[9]);
  writeEye(out, eyeAt, view);
  for (let i = 0; i < 3; i++) {
    out[rightAt + i] = view[4 * i] / scale;
    out[upAt + i] = view[4 * i + 1] / scale;
    // Sprites face the eye. Parallel rays come from one that is far away.
    if (projection[15] === 1) out[eyeAt + i] += (1e4 * view[4 * i + 2]) / scale;
  }
  out[focalAt] = (Math.abs(projection[5]) * scale * height) / 2;
}

/** Writes the point that a view matrix takes to the origin. Its rows are at right angles. */
function writeEye(out: Float32Array, at: number, view: ArrayLike<number>): void {
  out.fill(0, at, at + 3);
  for (let row = 0; row < 3; row++) {
    const square = view[row] * view[row] + view[4 + row] * view[4 + row] + view[8 + row] * view[8 + row];
    for (let i = 0; i < 3; i++) out[at + i] -= (view[4 * i + row] * view[12 + row]) / square;
  }
}

/**
 * Writes what a camera sees into a world's surroundings.
 * @internal
 */
export function writeView(surroundings: Float32Array, camera: Camera): void {
  if ("view" in camera) {
    writeEye(surroundings, viewCenterAt, camera.view);
    surroundings[hasViewAt] = 1;
    return;
  }
  const { x = 0, y = 0, width = 0, height = 0, zoom } = camera;
  setView(surroundings, x, y, width / (zoom || 1), height / (zoom || 1));
}
