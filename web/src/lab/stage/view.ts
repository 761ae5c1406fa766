import type { Camera } from "../../index.ts";
import { clamp } from "../model/json.ts";
import { add, cross, dot, point, scale, sub, unit, type Vec } from "./vector.ts";

const fov = 45;
/** The pixels of a 2D effect in a metre of a 3D world. */
export const pixelsPerMetre: number = 100;
/** Returns where a point of a 2D effect is in a 3D world. */
export const upright = ([x, y]: Vec): Vec => scale([x, -y, 0], 1 / pixelsPerMetre);

/** Where the stage looks from: over a 2D world, or in orbit about a point of a 3D one. */
export class View {
  width: number = 1;
  height: number = 1;
  is3D: boolean = false;
  /** The point in the middle of the stage. */
  centre: Vec = [0, 0, 0];
  /** Screen pixels for each pixel or centimetre, at the centre. */
  zoom: number = 1;
  /** With pitch: radians. */
  yaw: number = 0;
  pitch: number = 0;

  /** Screen pixels for each unit of the world, at the centre. */
  get magnification(): number {
    return this.is3D ? this.zoom * pixelsPerMetre : this.zoom;
  }

  /** The world's directions to the right, down the screen, and away from the viewer. */
  get axes(): { right: Vec; down: Vec; ahead: Vec } {
    if (!this.is3D) return { right: [1, 0, 0], down: [0, 1, 0], ahead: [0, 0, 1] };
    const { yaw, pitch } = this;
    const right: Vec = [Math.cos(yaw), 0, -Math.sin(yaw)];
    const ahead: Vec = [-Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch)];
    return { right, down: cross(ahead, right), ahead };
  }

  private get focal(): number {
    return this.height / 2 / Math.tan((fov * Math.PI) / 360);
  }

  private get eye(): Vec {
    return sub(this.centre, scale(this.axes.ahead, this.focal / this.magnification));
  }

  get camera(): Camera {
    const { width, height, zoom } = this;
    if (!this.is3D) return { ...point(this.centre), width, height, zoom };
    const [a, b] = [this.yaw / 2, -this.pitch / 2];
    const orientation = {
      x: Math.cos(a) * Math.sin(b),
      y: Math.sin(a) * Math.cos(b),
      z: -Math.sin(a) * Math.sin(b),
      w: Math.cos(a) * Math.cos(b),
    };
    return { ...point(this.eye), width, height, orientation, fov };
  }

  /** Returns the pixel that shows a point, or nothing if that is behind the viewer. */
  project(p: Vec): [number, number] | undefined {
    const { right, down, ahead } = this.axes;
    const depth = dot(sub(p, this.eye), ahead);
    if (this.is3D && depth < 0.05) return undefined;
    const [from, size] = [sub(p, this.centre), this.is3D ? this.focal / depth : this.zoom];
    return [this.width / 2 + dot(from, right) * size, this.height / 2 + dot(from, down) * size];
  }

  /** Returns the point that a pixel shows on a plane, which faces the viewer unless a normal is given. */
  unproject(x: number, y: number, through: Vec, normal: Vec = this.axes.ahead): Vec {
    const { right, down, ahead } = this.axes;
    const aside = add(scale(right, x - this.width / 2), scale(down, y - this.height / 2));
    if (!this.is3D) return add(this.centre, scale(aside, 1 / this.zoom));
    const ray = unit(add(aside, scale(ahead, this.focal)));
    const reach = dot(sub(through, this.eye), normal) / dot(ray, normal);
    return reach > 0 && reach < 1e4 ? add(this.eye, scale(ray, reach)) : through;
  }

  /** Returns the view of what lies on the screen itself: flat, at full size, and with its origin at a pixel. */
  overlay({ x, y }: { x: number; y: number }): View {
    const { width, height } = this;
    return Object.assign(new View(), { width, height, centre: [width / 2 - x, height / 2 - y, 0] });
  }

  pan(x: number, y: number): void {
    const { right, down } = this.axes;
    this.centre = sub(this.centre, scale(add(scale(right, x), scale(down, y)), 1 / this.magnification));
  }

  orbit(x: number, y: number): void {
    this.yaw -= x / 160;
    this.pitch = clamp(this.pitch + y / 160, -1.5, 1.5);
  }

  /** Zooms about a pixel, which in a flat world stays on its point. */
  magnify(factor: number, x: number = this.width / 2, y: number = this.height / 2): void {
    const [dx, dy] = this.is3D ? [0, 0] : [x - this.width / 2, y - this.height / 2];
    this.pan(-dx, -dy);
    this.zoom = clamp(this.zoom * factor, 0.02, 5000);
    this.pan(dx, dy);
  }

  /**
   * Shows a box of the world, or with an empty one, the world at full size. It enlarges at most twice, or until
   * the widest particle takes 16 pixels, as one in a game's world units needs.
   */
  fit(low: Vec, high: Vec, widest: number = Infinity): void {
    const [x, y, z] = scale(sub(high, low), this.is3D ? pixelsPerMetre : 1);
    this.centre = scale(add(low, high), 0.5);
    const snug = Math.min(this.width / (this.is3D ? Math.max(x, z) : x), this.height / (this.is3D ? y + z / 2 : y));
    const most = clamp(16 / widest / (this.is3D ? pixelsPerMetre : 1), 2, 5000);
    this.zoom = snug === Infinity ? 1 : clamp(0.8 * snug, 0.02, most);
  }
}
