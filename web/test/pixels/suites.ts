// The scenes that each renderer draws, and its tolerances, which docs/web-renderers.md states.
import { birthSuites } from "./birth-scenes.ts";
import type { Suite, Tolerance } from "./compare.ts";
import { materialScenes, materialSuites } from "./material-scenes.ts";
import { ribbonSuites } from "./ribbon-scenes.ts";
import { type Scene, scene, scenes, upright } from "./scenes.ts";

/** Scenes that are mostly edges. */
const thin = /under a pixel|debug lines|links|confetti|impact-3d/;

function gpu({ name }: Scene): Tolerance {
  if (thin.test(name)) return { mean: 2, outliers: 0.005, blur: 2 };
  // The software renderer raises an alpha that factors leave below the colour.
  return { mean: 2, outliers: 0.005, colorOnly: /factors one-minus-\w+-color/.test(name) };
}

function canvas({ name }: Scene, browser: string): Tolerance {
  // Firefox's canvas drifts further than the others' where dozens of translucent sprites overlap.
  if (browser === "Firefox" && name === "preset explosion") return { mean: 4, outliers: 0.01 };
  if (/planes|axis|impact-3d/.test(name)) return { mean: 15, outliers: 0.2, blur: 2 };
  if (thin.test(name) || /ribbons|3D/.test(name)) return { mean: 6, outliers: 0.01, blur: 2 };
  const inPasses = /factors (?!zero|dst-alpha|one-minus-dst-alpha)/.test(name);
  return inPasses ? { mean: 6, outliers: 0.01, blur: 2, colorOnly: true } : { mean: 3, outliers: 0.01 };
}

const close = { mean: 2, outliers: 0.005 };
const emittersOf = (from: Scene) => (from.effect as { emitters: readonly object[] }).emitters;

function onScreen(name: string): Scene {
  const emitters = emittersOf(scene(name)).map((emitter) => ({ ...emitter, space: "screen", offset: [80, 60] }));
  return scene(name, { name: `${name}, in screen space`, dimensions: 3, effect: { version: 1, emitters } });
}

/** The reference has no depth buffer, so it is right only for meshes that lie apart, with nothing in front. */
function lone(mesh: string, color: string): Scene {
  const emitter = { bursts: [{ time: 0, count: 1 }], size: 0.9, rotation: 50, mesh, color };
  return scene("3D meshes", { name: `a ${mesh}`, effect: { version: 1, dimensions: 3, emitters: [emitter] } });
}

function three({ name, background }: Scene): Tolerance {
  if (/under a pixel|links|confetti/.test(name)) return { ...close, blur: 2 };
  if (/regions|pixel art/.test(name)) return { ...close, outliers: 0.01 };
  // Blend factors leave the alpha of an opaque scene alone, where the reference would open holes in it.
  return { ...close, colorOnly: name.startsWith("factors") && background[3] === 255 };
}

const withoutMeshes = scenes.filter(({ name, lines }) => !lines && !/meshes|impact/.test(name)).map(upright);
const others = ["ribbons of light", "sprites of all sizes", "blend overlay on opaque"].map(onScreen);
others.push(lone("cube", "#ffaa66"), lone("shard", "#66aaff90"));

const readingTarget = ["blend overlay on opaque", "blend multiply on opaque"].map((name) => scene(name));
const antialiased = { mean: 3, outliers: 0.04 };
const mixed = ["sprites of all sizes", "flipbook built in", "ribbons of light"].map((name) => scene(name));

/** For each thing that WebGL 1 does in its own way. phaser-pixels.browser.test.ts has all scenes, in one browser. */
const webgl1 = [
  ...mixed,
  scene("named regions"),
  ...materialScenes.filter(({ name }) => /gradients|overlay/.test(name)),
];

const drawers = "/web/test/pixels/drawers.ts";

export const suites: readonly Suite[] = [
  { drawer: `${drawers}#webgl`, scenes, tolerance: gpu },
  { drawer: `${drawers}#pixi`, scenes: scenes.filter((scene) => !scene.lines), tolerance: gpu },
  { drawer: `${drawers}#canvas`, scenes, tolerance: canvas },
  { drawer: "/web/test/three/kit.ts#three", scenes: [...withoutMeshes, ...others], tolerance: three },
  { drawer: `${drawers}#webglOpaque`, scenes: readingTarget, tolerance: () => antialiased },
  { drawer: `${drawers}#pixiOpaque`, scenes: readingTarget, tolerance: () => antialiased },
  { drawer: "/web/test/three/kit.ts#threeOpaque", scenes: readingTarget.map(upright), tolerance: () => antialiased },
  { drawer: "/web/test/three/kit.ts#threeMediump", scenes: mixed.map(upright), tolerance: three },
  { drawer: "/web/test/phaser/kit.ts#phaser", scenes: webgl1, tolerance: () => ({ mean: 2, outliers: 0.01 }) },
  ...birthSuites,
  ...materialSuites,
  ...ribbonSuites,
];
