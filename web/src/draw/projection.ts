import type { View } from "../index.ts";

/** Puts a point at a*x + c*y + e, b*x + d*y + f. A DOMMatrix is one. */
export interface Affine {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

/** Maps world coordinates to the target's pixels, with y down, for one view. */
export class Projection {
  flat: boolean = true;
  /** Column-major. It gives homogeneous coordinates: after division by w, x and y are pixels and z is GL's depth. */
  readonly matrix: Float64Array = new Float64Array(16);
  readonly eye: Float64Array = new Float64Array(3);
  /** The camera's right, up and back, three numbers each. */
  readonly axes: Float64Array = new Float64Array(9);
  /** The pixels that a unit spans: in a flat view anywhere, and otherwise at depth 1. */
  focal: number = 1;
  near: number = 0;
  far: number = 0;

  /** host maps the camera's pixels to the target's. width and height serve a 3D camera that has no viewport. */
  set(view: View, host: Affine, width: number, height: number): void {
    const { matrix: m, eye, axes } = this;
    const ratio = Math.sqrt(Math.abs(host.a * host.d - host.b * host.c));
    m.fill(0);
    this.flat = view.flat;
    if (view.flat) {
      const v = view.matrix;
      m[0] = v[0];
      m[1] = v[1];
      m[4] = v[2];
      m[5] = v[3];
      m[12] = v[4];
      m[13] = v[5];
      m[15] = 1;
      this.focal = Math.sqrt(v[0] * v[0] + v[1] * v[1]) * ratio;
    } else {
      const { camera } = view;
      const { near, far, orientation: q } = camera;
      const sized = camera.width > 0 && camera.height > 0;
      const centerX = (sized ? camera.width : width / ratio) / 2;
      const centerY = (sized ? camera.height : height / ratio) / 2;
      const focal = centerY / Math.tan((camera.fov * Math.PI) / 360);
      const depthScale = far ? (far + near) / (far - near) : 1;
      eye[0] = camera.x;
      eye[1] = camera.y;
      eye[2] = camera.z;
      setAxes(axes, q.x, q.y, q.z, q.w);
      for (let k = 0; k < 3; k++) {
        const ahead = -axes[6 + k];
        m[4 * k] = centerX * ahead + focal * axes[k];
        m[4 * k + 1] = centerY * ahead - focal * axes[3 + k];
        m[4 * k + 2] = depthScale * ahead;
        m[4 * k + 3] = ahead;
        for (let row = 0; row < 4; row++) m[12 + row] -= m[4 * k + row] * eye[k];
      }
      m[14] -= near * (depthScale + 1);
      this.focal = focal * ratio;
      this.near = near;
      this.far = far || Infinity;
    }
    for (let k = 0; k < 16; k += 4) {
      const x = m[k];
      m[k] = host.a * x + host.c * m[k + 1] + host.e * m[k + 3];
      m[k + 1] = host.b * x + host.d * m[k + 1] + host.f * m[k + 3];
    }
  }

  /** How far ahead of the eye a point is. */
  depth(x: number, y: number, z: number): number {
    const { eye, axes } = this;
    return (eye[0] - x) * axes[6] + (eye[1] - y) * axes[7] + (eye[2] - z) * axes[8];
  }

  /** The pixels that a unit spans at a point. */
  pixels(x: number, y: number, z: number): number {
    return this.flat ? this.focal : this.focal / Math.max(this.depth(x, y, z), this.near);
  }

  /** Writes a point's pixel to out[at] and out[at + 1], and reports whether its depth is in view. */
  project(x: number, y: number, z: number, out: Float64Array, at: number): boolean {
    const m = this.matrix;
    const depth = m[3] * x + m[7] * y + m[11] * z + m[15];
    out[at] = (m[0] * x + m[4] * y + m[8] * z + m[12]) / depth;
    out[at + 1] = (m[1] * x + m[5] * y + m[9] * z + m[13]) / depth;
    return this.flat || (depth >= this.near && depth <= this.far);
  }
}

/** Writes the x, y and z axes, rotated by a unit quaternion. */
export function setAxes(axes: Float64Array, x: number, y: number, z: number, w: number): void {
  axes[0] = 1 - 2 * (y * y + z * z);
  axes[1] = 2 * (x * y + z * w);
  axes[2] = 2 * (x * z - y * w);
  axes[3] = 2 * (x * y - z * w);
  axes[4] = 1 - 2 * (x * x + z * z);
  axes[5] = 2 * (y * z + x * w);
  axes[6] = 2 * (x * z + y * w);
  axes[7] = 2 * (y * z - x * w);
  axes[8] = 1 - 2 * (x * x + y * y);
}
