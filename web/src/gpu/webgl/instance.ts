// What instances need in 3D. The overlay is 2D, and goes without it.
import { Instance } from "../instance.ts";
import { angleAt, turnAt } from "../layout.ts";
import { finite, type PlayOptions, type Point } from "../options.ts";

/** A unit quaternion. */
export interface Quat {
  x: number;
  y: number;
  z: number;
  w: number;
}

export interface ScenePlayOptions extends PlayOptions {
  /** Turns an effect that was compiled for 3D, after rotation has turned it about its own z. */
  orientation?: Readonly<Quat>;
}

/**
 * A 2D effect's pixels in a metre of a 3D world.
 * @internal
 */
export const pixelsPerMetre = 100;

/** One playing of a compiled effect. Once it has ended, its methods do nothing. */
export class SceneInstance extends Instance {
  /** It is only declared, because the constructor of Instance sets the rotation before fields here would be made. */
  declare private orientation?: Quat;

  override setRotation(degrees: number): void {
    super.setRotation(degrees);
    if (this.effect.is3D) this.turn();
  }

  setOrientation({ x, y, z, w }: Readonly<Quat>): void {
    if (!this.effect.is3D) throw new Error("mote: orientation needs a 3D effect, or one from mote compile --3d");
    const length = Math.sqrt(finite(x * x + y * y + z * z + w * w, "orientation"));
    this.orientation ??= { x, y, z, w };
    this.orientation.x = length && x / length;
    this.orientation.y = length && y / length;
    this.orientation.z = length && z / length;
    this.orientation.w = length ? w / length : 1;
    this.turn();
  }

  /** Sets the turn to the orientation, times the rotation about z. Clockwise is negative, since y runs up. */
  private turn(): void {
    const { values } = this;
    const { x, y, z, w } = this.orientation ?? identity;
    const sin = Math.sin(values[angleAt] / -2);
    const cos = Math.cos(values[angleAt] / -2);
    values[turnAt] = x * cos + y * sin;
    values[turnAt + 1] = y * cos - x * sin;
    values[turnAt + 2] = z * cos + w * sin;
    values[turnAt + 3] = w * cos - z * sin;
  }
}

const identity: Readonly<Quat> = { x: 0, y: 0, z: 0, w: 1 };
const pixels = { x: 0, y: 0 };

function toPixels({ x = 0, y = 0 }: Point): Point {
  pixels.x = finite(x, "x") * pixelsPerMetre;
  pixels.y = finite(y, "y") * -pixelsPerMetre;
  return pixels;
}

/**
 * A 2D effect that stands upright in a 3D world. It plays in its own pixels, and is drawn in a plane of one z.
 * @internal
 */
export class UprightInstance extends SceneInstance {
  override moveTo(to: Point): void {
    super.moveTo(toPixels(to));
    this.offset[2] = finite(to.z ?? 0, "z");
  }

  override shift(offset: Point): void {
    super.shift(toPixels(offset));
  }
}
