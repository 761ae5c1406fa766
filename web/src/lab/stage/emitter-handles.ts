// The handles of one emitter: its place, direction, shape, mesh, beam and colliders.
import type { Editor } from "../model/editor.ts";
import { emittersOf, isBeam, usesEnd } from "../model/emitters.ts";
import { asList, asNumber, asObject, asText, clamp, type Json, tidy } from "../model/json.ts";
import { type Field, fieldsOf } from "../model/schema.ts";
import { item, longForm, member, orElse, type Slot } from "../model/slot.ts";
import { arc, around, degree, edges, type Gizmo } from "./gizmo.ts";
import type { Settings } from "./settings.ts";
import { add, cross, dot, length, mix, scale, sub, unit, type Vec, vectorOf } from "./vector.ts";

const maxCorners = 64;
const axes: Vec[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** Returns the fields of an object in the effect. Each shows its default, and one that its type lacks is undefined. */
function membersOf(outer: Slot, field: Field): Record<string, Slot> {
  const slot = longForm(outer, field["x-short"]);
  const fields = fieldsOf(field, asText(asObject(slot.get())[field["x-selector"] ?? ""]));
  const order = fields.map(([key]) => key);
  return Object.fromEntries(fields.map(([key, form]) => [key, orElse(member(slot, key, order), () => form.default)]));
}

/** Returns the angle in whole degrees, from 0 to 360, of a vector in the plane of two axes. */
const angleOf = (vector: Vec, a: Vec, b: Vec): number =>
  Math.round(Math.atan2(dot(vector, b) / dot(b, b), dot(vector, a) / dot(a, a)) / degree + 360) % 360;

/** Returns the direction in which particles set off. */
function aimHandles(gizmo: Gizmo, { direction, spread }: Record<string, Slot>, centre: Vec, shown: boolean): Vec {
  const flat = gizmo.dimensions === 2;
  const outward = direction.get() === "outward";
  const angle = asNumber(direction.get(), -90) * degree;
  const way: Vec = flat ? [Math.cos(angle), Math.sin(angle), 0] : outward ? axes[1] : unit(vectorOf(direction.get()));
  if (outward || !shown) return way;
  const half = asNumber(spread.get()) / 2;
  const tip = add(centre, scale(way, gizmo.reach));
  const fan = arc(centre, scale(way, 0.7 * gizmo.reach), scale(gizmo.across(way), 0.7 * gizmo.reach), -half, half);
  gizmo.lines.aim.push([centre, tip], [centre, ...fan, centre]);
  gizmo.handle("direction", "aim", tip, (to) => {
    const aim = unit(sub(to, centre));
    if (length(aim) === 0) return;
    direction.set(flat ? Math.round(Math.atan2(aim[1], aim[0]) / degree) : aim.map((part) => tidy(part, 1)));
  });
  gizmo.handle("spread", "aim", fan[48], (to) =>
    spread.set(Math.round((2 * Math.acos(clamp(dot(unit(sub(to, centre)), way), -1, 1))) / degree)),
  );
  return way;
}

function boxHandles(
  gizmo: Gizmo,
  name: string,
  kind: "shape" | "collider",
  size: Slot,
  centre: Vec,
  sides: Vec[],
): void {
  const sizes = sides.length === 1 ? [asNumber(size.get())] : vectorOf(size.get()).slice(0, sides.length);
  const halves = sides.map((side, index) => scale(side, sizes[index] / 2));
  gizmo.lines[kind].push(...edges(centre, halves));
  for (const [index, side] of sides.entries()) {
    gizmo.handle(`${name} size ${"xyz"[axes.indexOf(side)]}`, kind, add(centre, halves[index]), (to) => {
      const extent = 2 * gizmo.near(Math.abs(dot(sub(to, centre), side)));
      size.set(sides.length === 1 ? extent : sizes.with(index, extent));
    });
  }
}

function roundHandles(gizmo: Gizmo, shape: Record<string, Slot>, centre: Vec): void {
  const flat = gizmo.dimensions === 2;
  const [radius, inner] = [asNumber(shape.radius.get()), asNumber(shape.innerRadius?.get())];
  const [start, sweep] = [asNumber(shape.arcStart.get()), asNumber(shape.arc.get())];
  const [a, b]: Vec[] = [axes[0], flat ? axes[1] : [0, 0, -1]];
  const at = (distance: number, degrees: number): Vec =>
    around(centre, scale(a, distance), scale(b, distance), degrees);
  for (const size of inner > 0 ? [radius, inner] : [radius]) {
    gizmo.lines.shape.push(arc(centre, scale(a, size), scale(b, size), start, start + (sweep || 360)));
    if (shape.type.get() === "sphere" && !flat) {
      gizmo.lines.shape.push(arc(centre, scale(gizmo.right, size), scale(cross(gizmo.right, gizmo.ahead), size)));
    }
  }
  const middle = sweep ? start + sweep / 2 : angleOf(gizmo.right, a, b);
  const ground = sweep ? axes[1] : undefined;
  const distance = (to: Vec): number => gizmo.near(length(sub(to, centre)));
  gizmo.handle(
    "shape radius",
    "shape",
    at(radius, middle),
    (to) => shape.radius.set(Math.max(inner, distance(to))),
    ground,
  );
  if (inner > 0) {
    const move = (to: Vec): void => shape.innerRadius.set(Math.min(radius, distance(to)));
    gizmo.handle("shape inner radius", "shape", at(inner, sweep ? middle : middle + 180), move, ground);
  }

  // The arc's handles stand outside the shape, and at two distances, so that none hides another.
  const turner = (name: string, degrees: number, gap: number, set: (degrees: number) => void): void => {
    const tip = at(radius + gap * gizmo.reach, degrees);
    gizmo.lines.aim.push([at(sweep ? inner : radius, degrees), tip]);
    gizmo.handle(name, "shape", tip, (to) => set(angleOf(sub(to, centre), a, b)), axes[1]);
  };
  if (sweep || start) turner("shape arc start", start, 0.5, (to) => shape.arcStart.set(to > 180 ? to - 360 : to));
  turner("shape arc", start + sweep, 0.25, (to) => {
    const clockwise = (((to - start) % 360) + 360) % 360;
    shape.arc.set(sweep < 0 ? clockwise - 360 : clockwise || 360);
  });
}

function shapeHandles(gizmo: Gizmo, shape: Record<string, Slot>, centre: Vec, way: Vec): void {
  const type = shape.type.get();
  const lying = [axes[0], axes[gizmo.dimensions === 2 ? 1 : 2]];
  if (type === "cone") {
    const across = gizmo.across(way);
    const rim = scale(across, asNumber(shape.radius.get()));
    const base = add(centre, scale(way, asNumber(shape.length.get())));
    const extent = (to: Vec, axis: Vec): number => gizmo.near(Math.abs(dot(sub(to, centre), axis)));
    gizmo.lines.shape.push([centre, add(base, rim), sub(base, rim), centre]);
    if (gizmo.dimensions === 3) gizmo.lines.shape.push(arc(base, rim, cross(way, rim)));
    gizmo.handle("shape length", "shape", sub(base, rim), (to) => shape.length.set(extent(to, way)));
    gizmo.handle("shape radius", "shape", add(base, rim), (to) => shape.radius.set(extent(to, across)));
  } else if (shape.radius) {
    roundHandles(gizmo, shape, centre);
  } else if (shape.size && type !== "view") {
    const sides = type === "line" ? [axes[0]] : type === "box" ? axes.slice(0, gizmo.dimensions) : lying;
    boxHandles(gizmo, "shape", "shape", shape.size, centre, sides);
  } else if (shape.points) {
    const list = member(longForm(shape.points, "list"), "list");
    const corners = asList(list.get()).map((corner) => add(centre, vectorOf(corner)));
    if (corners.length > maxCorners) return;
    if (type === "polyline")
      gizmo.lines.shape.push(shape.closed.get() ? [...corners, ...corners.slice(0, 1)] : corners);
    for (const [index, corner] of corners.entries()) {
      const move = (to: Vec): void => item(list, index).set(gizmo.written(sub(to, centre)));
      gizmo.handle(`shape point ${index + 1}`, "shape", corner, move);
    }
  }
}

/** A ring or an arc, as the largest particle has it before any curve or spin. */
function meshHandles(gizmo: Gizmo, emitter: Record<string, Slot>, mesh: Record<string, Slot>, centre: Vec): void {
  const most = (value: Json | undefined): number => asNumber(asList(value)[1] ?? value);
  const size = emitter.size.get();
  const radius = most(size) / 2;
  if (!mesh.innerRadius || radius === 0) return;
  const lies = emitter.facing?.get() === "plane";
  const [right, down] = lies ? [axes[0], axes[2]] : [gizmo.right, cross(gizmo.ahead, gizmo.right)];
  const [roll, tilt] = [asNumber(mesh.roll.get()), asNumber(mesh.tilt.get()) * degree];
  const front = cross(down, right);
  const a = scale(around([0, 0, 0], right, down, roll), radius);
  const leaning = sub(
    scale(around([0, 0, 0], right, down, roll + 90), Math.cos(tilt)),
    scale(front, gizmo.dimensions === 3 ? Math.sin(tilt) : 0),
  );
  const b = scale(leaning, (most(emitter.height.get()) || 2 * radius) / 2);
  const [turn, half] = [most(emitter.rotation.get()), asNumber(mesh.angle?.get(), 360) / 2];
  const hole = asNumber(mesh.innerRadius.get());
  const [outer, inner] = [1, hole].map((share) =>
    arc(centre, scale(a, share), scale(b, share), turn - half, turn + half),
  );
  gizmo.lines.shape.push(...(mesh.angle ? [[...outer, ...inner.toReversed(), outer[0]]] : [outer, inner]));

  const normal = unit(cross(a, b));
  const shareOf = (to: Vec): number => length(sub(to, centre)) / length(sub(outer[24], centre));
  const resize = (to: Vec): void => {
    const scaled = (part: Json | undefined): number => gizmo.near(asNumber(part) * shareOf(to));
    emitter.size.set(Array.isArray(size) ? size.map(scaled) : scaled(size));
  };
  gizmo.handle("mesh size", "shape", outer[24], resize, normal);
  const hollow = (to: Vec): void => mesh.innerRadius.set(Math.min(tidy(shareOf(to), 1), 0.99));
  gizmo.handle("mesh inner radius", "shape", inner[24], hollow, normal);
  if (!mesh.angle) return;
  const open = (to: Vec): void => {
    const off = Math.abs(angleOf(sub(to, centre), a, b) - turn) % 360;
    mesh.angle.set(Math.max(1, 2 * Math.min(off, 360 - off)));
  };
  gizmo.handle("mesh angle", "shape", outer[48], open, normal);
}

function colliderHandles(gizmo: Gizmo, name: string, collider: Record<string, Slot>): void {
  if (collider.normal) {
    // A plane at an edge of the view has no place in the effect.
    if ((collider.edge?.get() ?? "none") !== "none") return;
    const [through, normal] = [vectorOf(collider.point.get()), unit(vectorOf(collider.normal.get()))];
    const grip = gizmo.plane(through, normal);
    const tip = add(grip, scale(normal, gizmo.reach / 2));
    gizmo.lines.aim.push([grip, tip]);
    const slide = (to: Vec): Vec => add(through, scale(normal, dot(sub(to, grip), normal)));
    gizmo.handle(name, "collider", grip, (to) => collider.point.set(gizmo.written(slide(to))));
    gizmo.handle(`${name} normal`, "aim", tip, (to) => {
      const parts = unit(sub(to, grip)).map((part) => tidy(part, 1));
      if (parts.some(Boolean)) collider.normal.set(parts.slice(0, gizmo.dimensions));
    });
  } else if (collider.center) {
    const centre = vectorOf(collider.center.get());
    if (collider.size) {
      boxHandles(gizmo, name, "collider", collider.size, centre, axes.slice(0, gizmo.dimensions));
    } else {
      const rim = scale(gizmo.right, asNumber(collider.radius.get()));
      gizmo.lines.collider.push(arc(centre, rim, cross(rim, gizmo.ahead)));
      const resize = (to: Vec): void =>
        collider.radius.set(gizmo.near(Math.max(length(sub(to, centre)), gizmo.reach / 50)));
      gizmo.handle(`${name} radius`, "collider", add(centre, rim), resize);
    }
    gizmo.handle(name, "collider", centre, (to) => collider.center.set(gizmo.written(to)));
  }
}

/** Adds the handle of the end that an emitter uses, and returns that point. Beams with no end of their own share one. */
function endHandle(gizmo: Gizmo, editor: Editor, settings: Settings): Vec {
  const emitters = emittersOf(editor.doc.value);
  const beams = [editor.selected, ...emitters.keys()].filter((index) => isBeam(emitters[index]));
  const owner = beams.find((index) => asObject(emitters[index].trail).end) ?? beams.at(0);
  const field = editor.emitterField.properties?.trail as Field;
  const slot = owner === undefined ? undefined : membersOf(member(editor.emitterSlot(owner), "trail"), field).end;
  const end = vectorOf((slot ? slot.get() : settings.end) ?? field.properties?.end["x-initial"]);
  gizmo.handle("end", "place", end, (to) =>
    slot ? slot.set(gizmo.written(to)) : settings.set({ end: vectorOf(gizmo.written(to)) }),
  );
  return end;
}

export function emitterHandles(gizmo: Gizmo, editor: Editor, settings: Settings): void {
  const slot = editor.emitterSlot(editor.selected);
  const fields = editor.emitterField.properties ?? {};
  const emitter = membersOf(slot, editor.emitterField);
  const [beam, offset] = [isBeam(asObject(slot.get())), vectorOf(emitter.offset.get())];
  const end = usesEnd(asObject(slot.get())) ? endHandle(gizmo, editor, settings) : undefined;
  const base: Vec = end && emitter.bornAt.get() === "end" ? end : [0, 0, 0];
  const centre = add(base, offset);

  const way = aimHandles(gizmo, emitter, centre, !beam);
  shapeHandles(gizmo, membersOf(emitter.shape, fields.shape), centre, way);
  meshHandles(gizmo, emitter, membersOf(emitter.mesh, fields.mesh), centre);
  for (const index of asList(emitter.colliders.get()).keys()) {
    const collider = membersOf(item(emitter.colliders, index), fields.colliders.items as Field);
    colliderHandles(gizmo, `collider ${index + 1}`, collider);
  }
  if (beam && end) {
    const { curve } = membersOf(emitter.trail, fields.trail);
    const middle = mix(offset, end, 0.5);
    gizmo.lines.aim.push([offset, end]);
    gizmo.handle("beam curve", "shape", add(middle, vectorOf(curve.get())), (to) =>
      curve.set(gizmo.written(sub(to, middle))),
    );
  }
  // An emitter that is born right at the end is moved by the end's handle.
  if (base === end && length(offset) === 0) return;
  gizmo.handle("offset", "place", centre, (to) => emitter.offset.set(gizmo.written(sub(to, base))));
}
