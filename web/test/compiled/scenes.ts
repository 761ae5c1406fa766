// What the tests of compiled effects play, on the GPU and in the core.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/project.ts";

interface Vector {
  x: number;
  y: number;
  z: number;
}

type Fields = Record<string, unknown>;
export type Definition = Fields & { emitters: Fields[] };

export interface Scene {
  name: string;
  effect: Definition;
  is3D: boolean;
  calm: boolean;
  steps: number;
  seed: number;
  /** The view, whose middle or eye is at eye. For the first half of the steps it is firstWidth wide. */
  width: number;
  height: number;
  firstWidth: number;
  eye: Vector;
  /** Where the instance starts, and how far it moves in each step. */
  at: Vector;
  move: Vector;
  rotation: number;
  scale: number;
  mirror: boolean;
  tint: number[];
  parameters: Record<string, number>;
  /** Where in the world the pointer is, for the second half of the steps. */
  pointer?: { x: number; y: number; down?: boolean };
  /** The step before which the instance is stopped. */
  stopAt?: number;
  /** Each particle is one quad, centred on it, so that the particles can be compared. */
  points: boolean;
}

const vector = (x: number = 0, y: number = 0, z: number = 0): Vector => ({ x, y, z });

export function scene(name: string, effect: Definition, changes: Partial<Scene> = {}): Scene {
  const is3D = changes.is3D ?? effect.dimensions === 3;
  return {
    ...{ name, effect, is3D, calm: false, steps: 60, seed: 0x1234_5678_9abc, width: 400, height: 400, firstWidth: 400 },
    ...{ eye: is3D ? vector(0, 1, 5) : vector(0, -100), at: vector(), move: vector(), rotation: 0, scale: 1 },
    ...{ mirror: false, tint: [255, 255, 255, 255], parameters: {} },
    points: !/"(trail|links|anchor)":/.test(JSON.stringify(effect)),
    ...changes,
  };
}

export const presetNames: string[] = readdirSync(join(root, "presets"))
  .filter((file) => file.endsWith(".mote.json"))
  .map((file) => file.replace(".mote.json", ""));

/** Returns a preset, without the fields that are named. */
export function preset(name: string, ...without: string[]): Definition {
  const text = readFileSync(join(root, "presets", `${name}.mote.json`), "utf8");
  return JSON.parse(text, (key, value) => (without.includes(key) ? undefined : value));
}

/** An effect whose emitters each add some fields to a small fountain. */
export function fountains(emitters: Fields[], fields: Fields = {}): Definition {
  const unit = fields.dimensions === 3 ? 0.01 : 1;
  const usual = { rate: 70, spread: 80, speed: [60 * unit, 160 * unit], lifetime: [0.5, 1.2], size: 9 * unit };
  return { version: 1, ...fields, emitters: emitters.map((own) => ({ ...usual, ...own })) };
}

const curve = [
  [0, 0.3],
  [0.3, 1],
  [0.6, 0.5],
  [0.8, 1.2],
  [1, 0.4],
];
const smooth = { keys: curve, ease: "smoothstep" };
const mixed = { keys: curve, or: [[0, 1.5]] };
const child = (name: string): Fields => ({ name, rate: undefined, lifetime: [0.2, 0.5], speed: [10, 40], spread: 360 });
const standing = { rate: undefined, minParticles: 60, lifetime: "forever", spread: 360, shape: { type: "view" } };
const posed = { at: vector(20, -30), move: vector(0.7, -0.3), rotation: 35, scale: 0.8, mirror: true };

/** Scenes for what the presets leave out. */
// biome-ignore format: an emitter on each line
export const features: Scene[] = [
  scene("schedules", fountains([
    { rate: 200, rateOverTime: smooth, lifetimeOverTime: curve, duration: 0.37, loop: true, delay: 0.11 },
    { rate: undefined, bursts: [{ time: 0.05, count: 7, repeat: "forever", interval: 0.07 }, { time: 0.2, count: 20 }], duration: 0.3, loop: true, evenSpread: true },
    { rate: 5, ratePerDistance: 1.5, inheritVelocity: 0.5, evenSpread: true, scaleBy: { rate: "more", size: "more", speed: "less" } },
    { rate: 300, lifetime: "forever", maxParticles: 40, groups: { count: 3, colors: ["#ff0000", "#00ff00", "#0000ff"] } },
  ], { parameters: { more: 1, less: 0.5 } }), { ...posed, parameters: { more: 1.7 }, stopAt: 55, tint: [255, 128, 64, 200] }),
  scene("shapes", fountains([
    { shape: { type: "ring", radius: 60 }, direction: "outward", align: "launch", sprite: "missile", size: 20 },
    { shape: { type: "line", size: [200, 0] }, colorVariance: "#00606000", endColor: "#0000ff", colors: ["#ff8080", "#80ff80"] },
    { shape: { type: "cone", radius: 40, length: 90 }, endSize: 20, endRotation: 200, rotationOverLife: curve, sprite: { builtin: "square", filter: "nearest" } },
    { shape: { type: "polyline", points: [[-90, 0], [0, 40], [30, -70], [100, 10]] }, space: "local", gravity: [0, 90], blend: "screen" },
  ]), { ...posed, tint: [128, 255, 255, 255] }),
  scene("points and arcs", fountains([
    { shape: { type: "points", points: [[-90, 0], [0, 40], [30, -70], [100, 10], [5, 5]] }, direction: "outward", groups: { count: 3, colors: ["#ff0000", "#00ff00", "#0000ff"] } },
    { shape: { type: "points", points: [[-20, 0], [20, 30]] }, bursts: [{ time: 0.3, count: 7 }] },
    { shape: { type: "circle", radius: 60, arc: -100, arcStart: 30 }, direction: "outward" },
    { shape: { type: "polyline", points: [[-90, 0], [0, 40], [30, -70]] } },
  ]), { ...posed, steps: 90 }),
  scene("motion", fountains([
    { radialAcceleration: [-90, 30], tangentialAcceleration: 120, maxSpeed: 130, sizeOverLife: mixed },
    { speedOverLife: smooth, turnOverLife: [[0, 0], [1, 200]], velocityOverLife: { x: mixed, y: [[0, -40], [1, 60]] } },
    { forces: [{ type: "vortex", position: [0, -50], strength: 300, radius: 60 }, { type: "wind", axis: [1, 0], strength: 80 }, { type: "attractor", position: [-50, 0], strength: 200, radius: 40 }], drag: 1.5 },
    { orbit: { radius: 30, endRadius: 5, angle: [0, 360], speed: 300, radiusOverLife: curve }, space: "local", brightness: 2, color: "#804020", blend: "add" },
  ]), posed),
  scene("damping", fountains([
    { damping: [60, 300], gravity: [0, 90] },
    { damping: [-80, 200] },
    { orbitalSpeed: [-200, 90] },
    { orbitalSpeed: 120, radialAcceleration: -60, damping: 50, space: "local" },
  ]), posed),
  scene("colliders", fountains([
    { gravity: [0, 500], spin: 200, sprite: "star", colliders: [{ type: "plane", point: [0, 20], normal: [0, -1], bounce: 0.6, friction: 0.2 }, { type: "sphere", center: [30, -30], radius: 15 }] },
    { colliders: [{ type: "box", center: [0, -70], size: [60, 20], response: "die" }], children: [{ on: "death", emitter: "dust", count: 2 }] },
    { colliders: [{ type: "plane", point: [0, -50], normal: [0, 1], response: "stick" }], children: [{ on: "collision", emitter: "mark", inheritVelocity: -0.3 }] },
    child("dust"),
    // The seed of a collision's child depends on the last bit of its moment, so this one has nothing random.
    { ...child("mark"), speed: 0, lifetime: 0.4 },
  ])),
  scene("children", fountains([
    { rate: 12, gravity: [0, 100], orbit: { radius: 20, endRadius: 40, speed: 400 }, speedOverLife: curve, colors: ["#ff4040", "#4040ff"], children: [{ on: "birth", emitter: "a", count: 2, inheritVelocity: 0.5 }, { on: "path", emitter: "a", spacing: 9, count: 2 }, { on: "path", emitter: "b", spacing: 25 }, { on: "death", emitter: "b", count: 3, inheritColor: true }] },
    { ...child("a"), size: 4, duration: 1, lifetimeOverTime: [[0, 0.1]] }, // which does not act on children
    { ...child("b"), children: [{ on: "birth", emitter: "a" }] },
  ]), { ...posed, steps: 90 }),
  scene("view", fountains([
    { ...standing, perView: [300, 300], edges: { all: "wrap", margin: 10 }, pointer: { radius: 90, repel: 200, rate: 30 }, cycle: [0.3, 0.6], sizeOverLife: curve },
    { shape: { type: "view", edge: "top" }, direction: 90, speed: [400, 700], edges: { all: "bounce", bottom: "die" }, spread: 160 },
    { shape: { type: "view", margin: 6, part: { center: [0.25, 0.7], size: [0.2, 0.1] } } },
    { wrap: [150, 120], gravity: [200, 0] },
    { speed: [200, 500], killMargin: 15, shape: { type: "view", part: { center: [0.2, 0.6], size: [0.1, 0.3] }, margin: 5 } },
  ]), { firstWidth: 300, pointer: { x: 30, y: -60 } }),
  scene("narrowed view", fountains([{ ...standing, perView: [300, 300] }]), { firstWidth: 600 }),
  scene("links", fountains([
    { ...standing, size: 1, links: { distance: 70, width: 2, pointerDistance: 150 }, colors: ["#ff8000", "#00ffff"] },
    { rate: 31, size: 1, links: { distance: 40, color: "#ff00ff80", opacity: 0.7 } },
  ]), { pointer: { x: 30, y: -60 }, tint: [255, 255, 128, 255] }),
  scene("solids", fountains([
    { shape: { type: "sphere", radius: 0.5 }, direction: "outward", facing: "plane", sprite: "star", size: 0.3 },
    { shape: { type: "cone", radius: 0.4, length: 1 }, facing: "axis", axis: [1, 1, 0], sprite: "spark", size: 0.3, spin: 90 },
    { shape: { type: "box", size: [2, 1, 1] }, align: "velocity", stretch: 0.2, sprite: "spark", gravity: [0, -2, 0], wrap: [3, 0, 0] },
  ], { dimensions: 3 }), { rotation: 20, scale: 1.2, move: vector(0.01, 0, -0.01) }),
  scene("confetti in 3D", preset("confetti"), { is3D: true, rotation: 20, at: vector(0, -1, 0) }),
];
