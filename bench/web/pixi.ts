import { createRequire } from "node:module";
import type * as Particles from "@pixi/particle-emitter";
import type { Frame } from "./contest.ts";

// Node cannot load the package's ES module build.
const require = createRequire(import.meta.url);
const { Emitter, LinkedListContainer }: typeof Particles = require("@pixi/particle-emitter");
const { Texture } = require("@pixi/core");

const list = (...keys: [number, number | string][]) => ({ list: keys.map(([time, value]) => ({ time, value })) });

/**
 * The fountain in a LinkedListContainer, which the package offers for many particles. It has no drag, and the
 * renderer's transforms and vertices are left out, both in its favour.
 */
export function fountain(particles: number): Frame {
  const behaviors = {
    alpha: { alpha: list([0, 1], [0.5, 0.75], [1, 0.125]) },
    color: { color: list([0, "ffffff"], [0.5, "40a0ff"], [1, "1030ff"]) },
    scale: { scale: list([0, 0.5], [0.2, 1], [1, 0.25]), minMult: 0.5 },
    moveAcceleration: { accel: { x: 0, y: 300 }, minStart: 200, maxStart: 400, rotate: false },
    rotation: { minStart: 240, maxStart: 300, minSpeed: -180, maxSpeed: 180, accel: 0 },
    spawnShape: { type: "torus", data: { x: 0, y: 0, radius: 10 } },
    textureSingle: { texture: Texture.EMPTY },
    blendMode: { blendMode: "add" },
  };
  const emitter = new Emitter(new LinkedListContainer(), {
    lifetime: { min: 1.5, max: 2.5 },
    frequency: 2 / particles,
    maxParticles: particles * 1.1,
    pos: { x: 0, y: 0 },
    behaviors: Object.entries(behaviors).map(([type, config]) => ({ type, config })),
  });
  return () => {
    emitter.update(1 / 60);
    return emitter.particleCount;
  };
}
