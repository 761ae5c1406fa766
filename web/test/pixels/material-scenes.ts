// Scenes with materials, and what each renderer draws of them.
import type { Suite, Tolerance } from "./compare.ts";
import { png } from "./png.ts";
import { type Scene, scene, upright } from "./scenes.ts";
import { tiles } from "./tiles.ts";

const flat = (name: string, emitters: object[], more: Partial<Scene> = {}): Scene =>
  scene("named whole", { name: `material: ${name}`, effect: { version: 1, emitters }, ...more });

const in3D = (name: string, emitters: object[]): Scene =>
  scene("3D planes", { name: `material: 3D ${name}`, effect: { version: 1, dimensions: 3, emitters } });

const colors = ["#ff5030", "#40e070c0", "#5080ff", "#ffffff"];
const sprites = (more: object, material: object) => ({
  bursts: [{ time: 0, count: 7 }],
  shape: { type: "rect", size: [130, 90] },
  lifetime: [0.55, 1.6],
  size: [36, 60],
  rotation: [0, 360],
  sprite: "circle",
  material,
  ...more,
});
const ribbons = (more: object, trail: object) => ({
  bursts: [{ time: 0, count: 5 }],
  spread: 360,
  speed: [140, 220],
  gravity: [0, 300],
  lifetime: [0.6, 1.2],
  size: 22,
  colors,
  trail: { length: 0.35, hideParticle: true, ...trail },
  ...more,
});

const named = { name: "tiles" };
const image = `data:image/png;base64,${png(tiles.width, tiles.height, tiles.data).toString("base64")}`;
const moving = { tiles: [2, 1.5], scroll: [0.7, -0.4], randomOffset: [1, 1] };
const burning = { edgeWidth: 0.15, edgeColor: "#ff8020", softness: 0.05 };
// biome-ignore format: a gradient
const [fire, ice] = [[[0, "#00000000"], [0.3, "#c02000"], [1, "#ffff80"]], [[0, "#102080"], [1, "#c0ffff"]]];
const opaque = { background: [190, 100, 40, 255] };

// biome-ignore format: a scene to a line
export const materialScenes: readonly Scene[] = [
  flat("tiles that scroll under a mask", [sprites({ sprite: "cells", colors }, { ...moving, mask: "circle" })]),
  flat("tiles of a named grid", [sprites({ sprite: { ...named, grid: [3, 2], play: "random" } }, moving)]),
  flat("tiles of pixel art", [sprites({ sprite: { image, filter: "nearest" }, size: 70 }, { scroll: [0.5, 0] })]),
  flat("named masks", [sprites({ sprite: "square", colors }, { mask: named, dissolve: { mask: { image }, softness: 0.3 } })]),
  flat("dissolve with an edge", [sprites({ colors }, { dissolve: { ...burning, scroll: [0, 0.5], randomOffset: [1, 1] } })], { background: [0, 0, 0, 0] }),
  flat("dissolve by brightness, bright", [sprites({ sprite: "puff", blend: "add", brightness: 2, colors }, { dissolve: { ...burning, by: "brightness" } })]),
  flat("gradients", [sprites({ sprite: "noise" }, { gradient: fire, mask: "circle" }), sprites({ sprite: "puff", blend: "screen" }, { gradient: ice })]),
  flat("small sprites", [sprites({ bursts: [{ time: 0, count: 50 }], size: [6, 16], sprite: "noise" }, { scroll: [1, 0], mask: "glow" })]),
  flat("multiply", [sprites({ blend: "multiply", colors }, { dissolve: burning })], { background: [110, 60, 20, 140] }),
  flat("overlay", [sprites({ blend: "overlay", colors, bursts: [{ time: 0, count: 3 }] }, { dissolve: burning })], opaque),
  flat("ribbons", [ribbons({ blend: "add" }, { sprite: "energy", material: { ...moving, mask: "band", gradient: fire } })]),
  flat("ribbons that dissolve", [ribbons({}, { material: { dissolve: burning } })]),
  flat("a mesh", [sprites({ mesh: "ring", size: 70, bursts: [{ time: 0, count: 4 }], sprite: "streaks", colors }, { ...moving, mask: "band", dissolve: burning })]),
  in3D("planes", [sprites({ shape: { type: "box", size: [2, 1, 2] }, size: 0.5, facing: "plane", sprite: "cells", colors }, { scroll: [0.7, 0], mask: "circle" })]),
  in3D("ribbons", [ribbons({ speed: [2, 3], gravity: [0, -4, 0], size: 0.3 }, { sprite: "streaks", material: { ...moving, dissolve: { ...burning, softness: 0.3 } } })]),
];

/** It covers more pixels than Canvas 2D fills at full resolution. */
const large = flat("many large sprites", [
  sprites({ bursts: [{ time: 0, count: 30 }], size: 90, colors }, { dissolve: { softness: 0.2 } }),
]);

const close = { mean: 2, outliers: 0.01 };

function canvas({ name }: Scene): Tolerance {
  if (/overlay/.test(name)) return { mean: 6, outliers: 0.1 };
  return /3D planes/.test(name) ? { mean: 15, outliers: 0.2, blur: 2 } : close;
}

const drawers = "/web/test/pixels/drawers.ts";

export const materialSuites: readonly Suite[] = [
  { drawer: `${drawers}#webgl`, scenes: materialScenes, tolerance: () => close },
  { drawer: `${drawers}#pixi`, scenes: materialScenes, tolerance: () => close },
  { drawer: `${drawers}#canvas`, scenes: materialScenes, tolerance: canvas },
  { drawer: `${drawers}#canvas`, scenes: [large], tolerance: () => ({ mean: 6, outliers: 0.01, blur: 2 }) },
  { drawer: "/web/test/three/kit.ts#three", scenes: materialScenes.map(upright), tolerance: () => close },
];
