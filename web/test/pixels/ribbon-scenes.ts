// Smooth ribbons, blades' trails and beams, for every renderer.
import type { Suite, Tolerance } from "./compare.ts";
import { type Scene, scene, upright } from "./scenes.ts";

function flat(name: string, emitters: object[], more: Partial<Scene> = {}): Scene {
  return scene("ribbons of paint", { name, effect: { version: 1, emitters }, ...more });
}

function in3D(name: string, emitters: object[]): Scene {
  return scene("3D ribbons", { name: `3D ${name}`, effect: { version: 1, dimensions: 3, emitters } });
}

// biome-ignore format: a gradient
const colorOverLength = [[0, "#fff"], [1, "#ff8030a0"]];
const one = { bursts: [{ time: 0, count: 1 }], lifetime: 9 };
const named = { name: "tiles" };

/** A particle that goes round in ten steps, with most of a turn behind it. */
const circling = (radius: number, size: number, trail: object) => ({
  ...one,
  size,
  orbit: { radius, speed: 2160 },
  trail: { length: 0.13, smooth: true, hideParticle: true, colorOverLength, ...trail },
});

const beam = (unit: number, size: number, trail: object) => ({
  ...one,
  offset: [-70 * unit, 0, 0],
  size: size * unit,
  trail: { follow: "beam", end: [70 * unit, 20 * unit, 0], colorOverLength, ...trail },
});

const bolt = { segments: 16, jitter: 20, branches: 2, strikeRate: 5 };
const moving = { start: { x: -60, y: 20 }, stride: { x: 6 } };
const blade = { follow: "instance", axis: [1, 2], sprite: named, colorOverLength };

// biome-ignore format: a scene to a line
const ribbonScenes: readonly Scene[] = [
  flat("a smooth trail", [circling(40, 16, {})]),
  flat("a trail textured by length", [circling(40, 24, { sprite: named, textureLength: 45 })]),
  flat("a blade's trail", [{ rate: 100, size: 50, trail: blade }], { ...moving, camera: { width: 160, height: 120, zoom: 1.2, rotation: 20 } }),
  flat("a blade's trail that folds over", [circling(35, 30, { facing: "axis" })]),
  flat("a curved beam", [beam(1, 24, { curve: [0, -35], sprite: "energy", textureLength: 60, material: { scroll: [2, 0], mask: "band" } })]),
  flat("a forked beam", [{ ...beam(1, 9, bolt), blend: "add" }]),
  in3D("a flat trail", [circling(0.6, 0.4, { facing: "plane", sprite: named })]),
  in3D("a blade's trail from both sides", [circling(0.6, 0.4, { axis: [0, 1, 0], textureLength: 0.8, sprite: "cells" })]),
  in3D("a forked beam", [beam(0.012, 12, { ...bolt, jitter: 0.3, curve: [0, 0.3, 0] })]),
];

const close = { mean: 2, outliers: 0.01 };

/** Canvas 2D draws a plain ribbon that faces the camera in slices. */
function canvas({ name }: Scene): Tolerance {
  if (/smooth/.test(name)) return { mean: 7, outliers: 0.02, blur: 2 };
  return /forked/.test(name) ? { mean: 6, outliers: 0.01, blur: 2 } : close;
}

const drawers = "/web/test/pixels/drawers.ts";

export const ribbonSuites: readonly Suite[] = [
  { drawer: `${drawers}#webgl`, scenes: ribbonScenes, tolerance: () => close },
  { drawer: `${drawers}#pixi`, scenes: ribbonScenes, tolerance: () => close },
  { drawer: `${drawers}#canvas`, scenes: ribbonScenes, tolerance: canvas },
  { drawer: "/web/test/three/kit.ts#three", scenes: ribbonScenes.map(upright), tolerance: () => close },
];
