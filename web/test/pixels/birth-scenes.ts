// Ordered births, colours from an image, and sprites that lie on a surface.
import type { Suite, Tolerance } from "./compare.ts";
import { png } from "./png.ts";
import { type Scene, scene, upright } from "./scenes.ts";
import { tiles } from "./tiles.ts";

const image = `data:image/png;base64,${png(tiles.width, tiles.height, tiles.data).toString("base64")}`;

function flat(name: string, emitters: object[]): Scene {
  return scene("sprites of all sizes", { name, effect: { version: 1, emitters } });
}

function in3D(name: string, emitters: object[]): Scene {
  return scene("3D ribbons", { name, effect: { version: 1, dimensions: 3, emitters } });
}

const once = (count: number) => [{ time: 0, count }];

/** Drops that fly out at equal steps, and leave a missile on the first surface that they meet. */
function splats(radius: number, colliders: object[], look: object): object[] {
  const shape = { type: "sphere", radius: radius / 10, order: "even" };
  const children = [{ on: "collision", emitter: "splat", alignToSurface: true }];
  const solids = colliders.map((collider) => ({ ...collider, response: "die" }));
  return [
    { bursts: once(14), shape, direction: "outward", speed: 8 * radius, size: 0, colliders: solids, children },
    { name: "splat", sprite: "missile", size: radius * 0.7, ...look },
  ];
}

// biome-ignore format: a scene to a line
export const birthScenes: readonly Scene[] = [
  flat("an even arc", [{ bursts: once(7), shape: { type: "ring", radius: 45, arc: 200, arcStart: 170, order: "even" }, size: 18, sprite: "star" }]),
  flat("an image's colours", [{ bursts: once(1), shape: { type: "points", points: { image, size: 96, spacing: 16 }, perPoint: true, imageColors: true }, size: 14, sprite: "circle" }]),
  flat("decals", splats(40, [{ type: "plane", point: [0, 40], normal: [0.3, -1] }, { type: "sphere", center: [50, -20], radius: 30 }, { type: "box", center: [-60, 0], size: [20, 90] }], {})),
  in3D("decals in 3D", splats(0.6, [{ type: "plane", point: [0, -0.3, 0] }, { type: "box", center: [0, 0, -1], size: [4, 4, 1] }], { facing: "plane" })),
];

const close = { mean: 2, outliers: 0.005 };

/** Canvas 2D has no perspective within a sprite. */
function canvas({ dimensions }: Scene): Tolerance {
  return dimensions === 3 ? { mean: 6, outliers: 0.01, blur: 2 } : { mean: 3, outliers: 0.01 };
}

const drawers = "/web/test/pixels/drawers.ts";

export const birthSuites: readonly Suite[] = [
  { drawer: `${drawers}#webgl`, scenes: birthScenes, tolerance: () => close },
  { drawer: `${drawers}#pixi`, scenes: birthScenes, tolerance: () => close },
  { drawer: `${drawers}#canvas`, scenes: birthScenes, tolerance: canvas },
  { drawer: "/web/test/three/kit.ts#three", scenes: birthScenes.map(upright), tolerance: () => close },
];
