// Handles and outlines over the stage, in the effect's own units.
import { type Json, tidy } from "../model/json.ts";
import { add, cross, length, scale, sub, unit, type Vec } from "./vector.ts";

/** What a handle or a line stands for, which picks its colour. */
export const kinds = ["place", "shape", "aim", "collider"] as const;
type Kind = (typeof kinds)[number];

export interface Handle {
  name: string;
  kind: Kind;
  at: Vec;
  /** In 3D, the normal of the plane that it moves in. Without one, that plane faces the viewer. */
  normal?: Vec;
  move(to: Vec): void;
}

export const degree: number = Math.PI / 180;

/** Gathers handles and lines, for an effect that is seen in a certain way. */
export class Gizmo {
  readonly handles: Handle[] = [];
  readonly lines: Record<Kind, Vec[][]> = { place: [], shape: [], aim: [], collider: [] };

  /** right and ahead are the viewer's directions, and reach is the length that takes a hundred screen pixels. */
  constructor(
    readonly dimensions: 2 | 3,
    readonly right: Vec,
    readonly ahead: Vec,
    readonly reach: number,
  ) {}

  handle(name: string, kind: Kind, at: Vec, move: (to: Vec) => void, normal?: Vec): void {
    this.handles.push({ name, kind, at, move, normal });
  }

  /** Rounds a length to about a pixel of the screen. */
  near(value: number): number {
    return tidy(value, this.reach);
  }

  /** Returns a point as the file has it. */
  written(vector: Vec): Json {
    return vector.slice(0, this.dimensions).map((part) => this.near(part));
  }

  /** Returns the direction on the screen that is at right angles to another. */
  across(way: Vec): Vec {
    const across = cross(this.ahead, way);
    return length(across) > 1e-3 ? unit(across) : this.right;
  }

  /** Draws a piece of a plane, and returns the point on it where a handle is clear of the middle. */
  plane(through: Vec, normal: Vec): Vec {
    const along = scale(this.across(normal), this.reach);
    if (this.dimensions === 2)
      this.lines.collider.push([sub(through, scale(along, 40)), add(through, scale(along, 40))]);
    else this.lines.collider.push(...edges(through, [scale(along, 1.5), scale(cross(along, normal), 1.5)]));
    return add(through, scale(along, 1.5));
  }
}

/** Returns the point at an angle on the ellipse whose half axes are a and b. */
export const around = (centre: Vec, a: Vec, b: Vec, degrees: number): Vec =>
  add(centre, add(scale(a, Math.cos(degrees * degree)), scale(b, Math.sin(degrees * degree))));

export function arc(centre: Vec, a: Vec, b: Vec, from: number = 0, to: number = 360): Vec[] {
  return Array.from({ length: 49 }, (_, n) => around(centre, a, b, from + ((to - from) * n) / 48));
}

/** Returns the edges of a box with these half extents. */
export function edges(centre: Vec, half: Vec[]): Vec[][] {
  return half.flatMap((along, index) => {
    const corners = half
      .toSpliced(index, 1)
      .reduce((all, side) => all.flatMap((corner) => [add(corner, side), sub(corner, side)]), [centre]);
    return corners.map((corner) => [sub(corner, along), add(corner, along)]);
  });
}
