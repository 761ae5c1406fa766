// What every renderer must draw as the software renderer does.
import assert from "node:assert/strict";
import type { Camera, Factor, Point } from "motefx";
import { bands, hollows, shaded } from "./meshes.ts";
import { png } from "./png.ts";
import { tiles } from "./tiles.ts";

export interface Scene {
  name: string;
  /** A definition, or a preset's name. */
  effect: { version: number; dimensions?: number; emitters: readonly object[] } | string;
  /** The world's. */
  dimensions: 2 | 3;
  /** The updates of 20 ms. Before each, the instance moves on from start by stride. */
  steps: number;
  start: Point;
  stride: Point;
  /** Premultiplied, from 0 to 255. */
  background: readonly number[];
  camera: Camera & { width: number; height: number };
  /** What a 3D camera looks at. */
  target?: Point;
  snap?: boolean;
  /** Draws the debug lines too. */
  lines?: boolean;
  quality?: "low";
}

export const [width, height] = [160, 120];

/** The opaque one has channels on both sides of a half, where overlay changes its formula. */
const backgrounds = { opaque: [190, 100, 40, 255], translucent: [110, 60, 20, 140], clear: [0, 0, 0, 0] };
const night = [16, 20, 36, 255];

function flat(name: string, emitters: object[] | string, more: Partial<Scene> = {}): Scene {
  const { dimensions = 2 } = more;
  const effect = typeof emitters === "string" ? emitters : { version: 1, dimensions, emitters };
  const camera = { width, height };
  return { name, effect, dimensions, steps: 20, start: {}, stride: {}, background: night, camera, ...more };
}

function in3D(name: string, emitters: object[] | string, more: Partial<Scene> = {}): Scene {
  const camera = { width, height, x: 0.9, y: 1.1, z: 1.6 };
  return flat(name, emitters, { dimensions: 3, camera, target: {}, ...more });
}

const colors = ["#ff5030", "#40e070c0", "#5080ff", "#ffffff80"];
const scatter = (count: number, more: object) => ({
  bursts: [{ time: 0, count }],
  shape: { type: "rect", size: [140, 100] },
  colors,
  ...more,
});
const cloud = (count: number, more: object) => scatter(count, { shape: { type: "box", size: [2, 1, 2] }, ...more });
const blobs = (more: object) => [
  scatter(6, { sprite: "circle", size: [30, 60] }),
  scatter(14, { sprite: "puff", size: [30, 60], rotation: [0, 360], ...more }),
];
const streamers = (more: object, trail: object = {}) => ({
  bursts: [{ time: 0, count: 7 }],
  spread: 360,
  speed: [140, 220],
  gravity: [0, 300],
  size: 12,
  colors,
  trail: {
    length: 0.35,
    widthOverLength: [
      [0, 1],
      [1, 0.2],
    ],
    colorOverLength: [
      [0, "#fff"],
      [1, "#ffffff00"],
    ],
    ...trail,
  },
  ...more,
});

const image = `data:image/png;base64,${png(tiles.width, tiles.height, tiles.data).toString("base64")}`;
const sheet = { grid: [3, 2], play: "random" };
const regions = [
  { x: 0, y: 0, width: 16, height: 32 },
  { x: 16, y: 16, width: 32, height: 16 },
];
const white = { colors: undefined };

const factors: [Factor, Factor][] = [
  ["src-alpha", "one"],
  ["src-alpha", "one-minus-src-alpha"],
  ["one-minus-dst-color", "one"],
  ["zero", "one-minus-src-alpha"],
  ["dst-alpha", "one-minus-src-alpha"],
  ["one-minus-dst-alpha", "one"],
  ["dst-color", "src-color"],
  ["one-minus-src-color", "one-minus-src-alpha"],
  ["one", "src-alpha"],
  ["dst-color", "one"],
  ["one-minus-dst-color", "one-minus-src-alpha"],
  ["src-color", "dst-alpha"],
];

// biome-ignore format: a scene to a line
export const scenes: readonly Scene[] = [
  ...["normal", "add", "screen", "multiply", "overlay"].flatMap((blend) =>
    Object.entries(backgrounds).map(([name, background]) => flat(`blend ${blend} on ${name}`, blobs({ blend }), { background })),
  ),
  ...factors.map(([source, destination]) =>
    flat(`factors ${source}, ${destination}`, blobs({ blendFactors: { source, destination } }), {
      background: source.endsWith("dst-alpha") ? backgrounds.translucent : backgrounds.opaque,
    }),
  ),
  flat("sprites of all sizes", [scatter(40, { sprite: "star", size: [2, 40], rotation: [0, 360] })]),
  flat("sprites under a pixel", [scatter(600, { sprite: "square", size: [0.2, 1.6], ...white })]),
  flat("dense sprites, added", [scatter(400, { sprite: "fire", size: [4, 20], blend: "add", shape: { type: "rect", size: [180, 140] } })], { background: backgrounds.clear }),
  flat("dense sprites, translucent", [scatter(400, { sprite: "star", size: [8, 20], rotation: [0, 360] })], { background: backgrounds.translucent }),
  flat("dense sprites from a picture", [scatter(300, { sprite: { name: "tiles" }, size: 16, rotation: [0, 360] })]),
  flat("sprites stretched", [scatter(30, { sprite: "spark", size: 14, height: 8, spread: 360, speed: 40, align: "velocity", stretch: 0.5 })]),
  flat("sprites at low quality", [scatter(30, { sprite: "snowflake", size: 50 })], { quality: "low" }),
  flat("sprites through a turned camera", [scatter(30, { sprite: "missile", size: 24 })], { camera: { width, height, x: 10, y: -5, zoom: 1.5, rotation: 30 } }),
  flat("sprites with debug lines", [scatter(9, { size: 30, shape: { type: "circle", radius: 40 } })], { lines: true }),
  flat("brightness as light", [scatter(20, { size: 40, blend: "add", brightness: 3 })]),
  flat("brightness as paint", [scatter(20, { sprite: "puff", size: 40, brightness: 2 })]),
  flat("flipbook built in", [scatter(20, { sprite: { builtin: "fire", fps: 9, randomStart: true }, size: 36, blend: "add" })]),
  flat("flipbook from an image", [scatter(20, { sprite: { image, ...sheet, anchor: [0, 1] }, size: 28, rotation: [0, 360] })]),
  flat("flipbook of pixel art", [scatter(20, { sprite: { image, ...sheet, filter: "nearest" }, size: "native", ...white })], { snap: true }),
  flat("named whole", [scatter(5, { sprite: { name: "tiles" }, size: 70, rotation: [0, 360], ...white })]),
  flat("named grid", [scatter(14, { sprite: { name: "tiles", ...sheet }, size: 36 })]),
  flat("named regions", [scatter(12, { sprite: { name: "tiles", regions, play: "random", filter: "nearest" }, size: "native", ...white })], { snap: true }),
  flat("ribbons of paint", [streamers({})]),
  flat("ribbons of light", [streamers({ blend: "add" }, { hideParticle: true })]),
  flat("ribbons with a named sprite", [streamers({ size: 20, ...white }, { sprite: { name: "tiles" }, hideParticle: true })]),
  flat("ribbons that bounce", [streamers({ colliders: [{ type: "plane", point: [0, 30], normal: [0, -1], bounce: 0.9 }] })]),
  flat("ribbons behind an instance", [{ rate: 50, size: 14, color: "#60c0ff", speed: [60, 80], trail: { follow: "instance" } }], { start: { x: -60, y: 20 }, stride: { x: 6 } }),
  flat("links", [scatter(24, { size: 1, links: { distance: 50 } })]),
  flat("links of one colour, wide", [scatter(16, { size: 8, blend: "add", links: { distance: 60, width: 3, color: "#ffb830" } })], { background: backgrounds.clear }),
  in3D("3D links", [cloud(20, { size: 0.05, links: { distance: 0.9, width: 0.025 } })]),
  in3D("3D billboards", [cloud(40, { sprite: "star", size: 0.3, rotation: [0, 360] })]),
  in3D("3D planes", [cloud(14, { sprite: "ring", size: 0.5, facing: "plane" })]),
  in3D("3D about an axis", [cloud(14, { sprite: "missile", size: 0.5, facing: "axis" })]),
  in3D("3D ribbons", [streamers({ speed: [2, 3], gravity: [0, -4, 0], size: 0.15, blend: "add" })]),
  in3D("3D meshes", [cloud(14, { mesh: "cube", size: 0.2, rotation: [0, 360], colors: ["#fa6", "#6af"] }), cloud(14, { mesh: "shard", size: 0.4, rotation: [0, 360], ...white })]),
  flat("textured rings and arcs", bands(48), { camera: { width, height, rotation: 15 } }),
  flat("textured cylinder, sphere and cone", hollows(48), { background: backgrounds.translucent }),
  flat("textured light", hollows(48, { blend: "add", brightness: 2 })),
  flat("textured rings with a material", bands(48, shaded)),
  in3D("3D textured cylinder, sphere and cone with a material", hollows(0.7, shaded)),
  in3D("3D textured rings and arcs", bands(0.8)),
  in3D("3D textured rings on the ground", bands(0.9, { facing: "plane" })),
  in3D("3D textured cylinder, sphere and cone", hollows(0.7)),
  in3D("3D textured sphere around the eye", hollows(7).slice(0, 2)),
  ...["fire", "explosion", "confetti", "magic", "smoke"].map((name) => flat(`preset ${name}`, name, { camera: { width, height, y: -30, zoom: 0.6 } })),
  in3D("preset impact-3d", "impact-3d", { steps: 8 }),
];

export function scene(name: string, changes: Partial<Scene> = {}): Scene {
  const found = scenes.find((scene) => scene.name === name);
  assert.ok(found, `there is no scene named ${name}`);
  return { ...found, ...changes };
}

/** The emitters of several scenes, at once. */
export function together(...names: string[]): Scene {
  const emitters = names.flatMap((name) => (scene(name).effect as { emitters: readonly object[] }).emitters);
  return scene(names[0], { effect: { version: 1, emitters } });
}

/** Stands a 2D scene up in a 3D world, where a camera a little to one side sees it at about its own size. */
export function upright(scene: Scene): Scene {
  if (scene.dimensions === 3) return scene;
  const { start, stride, camera } = scene;
  const z = height / 200 / Math.tan(Math.PI / 6) / (camera.zoom ?? 1);
  const y = -(camera.y ?? 0) / 100;
  return {
    ...scene,
    dimensions: 3,
    snap: false,
    start: { x: (start.x ?? 0) / 100, y: -(start.y ?? 0) / 100 },
    stride: { x: (stride.x ?? 0) / 100 },
    camera: { width: camera.width, height, x: 0.1, y: y + 0.05, z },
    target: { y },
  };
}
