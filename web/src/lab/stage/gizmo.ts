// The handles and outline of an emitter's place, shape and direction, in the effect's own units.
import { asList, asNumber, asObject, asText, clamp, type Json, type JsonObject, tidy } from "../model/json.ts";
import { type Field, fieldsOf } from "../model/schema.ts";
import { add, cross, dot, length, scale, sub, unit, type Vec } from "./vector.ts";

export interface Handle {
  name: string;
  kind: "place" | "shape" | "aim";
  at: Vec;
  /** Returns the emitter with this handle at another point. */
  moved(to: Vec): JsonObject;
}

export interface Gizmo {
  handles: Handle[];
  shape: Vec[][];
  aim: Vec[][];
}

/** How the effect is seen: which ways are right and away, and the length that takes a hundred screen pixels. */
export interface Sight {
  right: Vec;
  ahead: Vec;
  reach: number;
}

const maxCorners = 64;
const degree = Math.PI / 180;
const axes: Vec[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

const vectorOf = (value: Json | undefined): Vec => [0, 1, 2].map((axis) => asNumber(asList(value)[axis])) as Vec;

function arc(centre: Vec, a: Vec, b: Vec, from: number = 0, to: number = 360): Vec[] {
  return Array.from({ length: 49 }, (_, n) => {
    const angle = (from + ((to - from) * n) / 48) * degree;
    return add(centre, add(scale(a, Math.cos(angle)), scale(b, Math.sin(angle))));
  });
}

/** Returns the edges of a box with these half extents. */
function edges(centre: Vec, half: Vec[]): Vec[][] {
  return half.flatMap((along, index) => {
    const corners = half
      .toSpliced(index, 1)
      .reduce((all, side) => all.flatMap((corner) => [add(corner, side), sub(corner, side)]), [centre]);
    return corners.map((corner) => [sub(corner, along), add(corner, along)]);
  });
}

export function gizmoOf(emitter: JsonObject, schema: Field, dimensions: 2 | 3, { right, ahead, reach }: Sight): Gizmo {
  const flat = dimensions === 2;
  const near = (value: number): number => tidy(value, reach);
  const written = (vector: Vec): Json => vector.slice(0, dimensions).map(near);
  const centre = vectorOf(emitter.offset);
  const gizmo: Gizmo = { handles: [], shape: [], aim: [] };
  const handle = (name: string, kind: Handle["kind"], at: Vec, changes: (from: Vec) => JsonObject): void => {
    gizmo.handles.push({
      name,
      kind,
      at: add(centre, at),
      moved: (to) => ({ ...emitter, ...changes(sub(to, centre)) }),
    });
  };

  const angle = asNumber(emitter.direction, -90) * degree;
  const way: Vec = flat ? [Math.cos(angle), Math.sin(angle), 0] : unit(vectorOf(emitter.direction ?? [0, 1, 0]));
  const across = length(cross(ahead, way)) > 1e-3 ? unit(cross(ahead, way)) : right;
  if (emitter.direction !== "outward") {
    const half = asNumber(emitter.spread) / 2;
    const fan = arc(centre, scale(way, 0.7 * reach), scale(across, 0.7 * reach), -half, half);
    gizmo.aim.push([centre, add(centre, scale(way, reach))], [centre, ...fan, centre]);
    handle("direction", "aim", scale(way, reach), (to) => ({
      direction: flat ? Math.round(Math.atan2(to[1], to[0]) / degree) : unit(to).map((part) => tidy(part, 1)),
    }));
    handle("spread", "aim", sub(fan[48], centre), (to) => ({
      spread: Math.round((2 * Math.acos(clamp(dot(unit(to), way), -1, 1))) / degree),
    }));
  }

  const shape = asObject(emitter.shape);
  const type = asText(shape.type);
  const fields = new Map(fieldsOf(schema.properties?.shape as Field, type));
  const given = (key: string): Json | undefined => shape[key] ?? fields.get(key)?.default;
  const sized = (key: string, at: Vec, value: (to: Vec) => Json, name: string = key): void =>
    handle(`shape ${name}`, "shape", at, (to) => ({ shape: { ...shape, [key]: value(to) } }));
  const extent = (to: Vec, axis: Vec): number => near(Math.abs(dot(to, axis)));
  const radius = asNumber(given("radius"));
  const lying = [axes[0], axes[flat ? 1 : 2]];

  if (type === "cone") {
    const base = scale(way, asNumber(given("length")));
    const [rim, middle] = [scale(across, radius), add(centre, base)];
    gizmo.shape.push([centre, add(middle, rim), sub(middle, rim), centre]);
    if (!flat) gizmo.shape.push(arc(middle, rim, cross(way, rim)));
    sized("length", sub(base, rim), (to) => extent(to, way));
    sized("radius", add(base, rim), (to) => extent(to, across));
  } else if (fields.has("radius")) {
    const inner = asNumber(given("innerRadius"));
    for (const size of inner > 0 ? [radius, inner] : [radius]) {
      gizmo.shape.push(arc(centre, scale(lying[0], size), scale(lying[1], size)));
      if (type === "sphere" && !flat)
        gizmo.shape.push(arc(centre, scale(right, size), scale(cross(right, ahead), size)));
    }
    sized("radius", scale(right, radius), (to) => Math.max(inner, near(length(to))));
    if (inner > 0)
      sized("innerRadius", scale(right, -inner), (to) => Math.min(radius, near(length(to))), "inner radius");
  } else if (fields.has("size")) {
    const sides = type === "line" ? [axes[0]] : type === "rect" || flat ? lying : axes;
    const sizes = type === "line" ? [asNumber(given("size"))] : vectorOf(given("size")).slice(0, sides.length);
    const halves = sides.map((side, index) => scale(side, sizes[index] / 2));
    gizmo.shape.push(...edges(centre, halves));
    for (const [index, side] of sides.entries()) {
      const size = (to: Vec): Json =>
        type === "line" ? 2 * extent(to, side) : sizes.with(index, 2 * extent(to, side));
      sized("size", halves[index], size, `size ${"xyz"[axes.indexOf(side)]}`);
    }
  } else {
    const list = asList(asObject(shape.points).list ?? shape.points);
    const corners = list.length <= maxCorners ? list.map(vectorOf) : [];
    const path = shape.closed ? [...corners, ...corners.slice(0, 1)] : corners;
    if (type === "polyline") gizmo.shape.push(path.map((corner) => add(centre, corner)));
    for (const [index, corner] of corners.entries()) {
      sized("points", corner, (to) => list.with(index, written(to)), `point ${index + 1}`);
    }
  }
  handle("offset", "place", [0, 0, 0], (to) => ({ offset: written(add(centre, to)) }));
  return gizmo;
}
