// Compiled presets must agree with the core particle by particle, under reduced motion, and with play's options.
import { after, test } from "node:test";
import { vary } from "../src/canvas/vary.ts";
import type { Variation } from "../src/page/variation.ts";
import { launch } from "./browser.ts";
import { assertAgreement, reference } from "./compiled/compare.ts";
import { play } from "./compiled/play.ts";
import { preset, type Scene, scene } from "./compiled/scenes.ts";

// Without their trails and links, each particle is one quad.
const confetti = scene("bare confetti", preset("confetti", "trail"));
const firework = scene("bare firework", preset("firework", "trail"), { steps: 125 });
const constellation = scene("bare constellation", preset("constellation", "links"));
const calm = { calm: true, pointer: { x: 0, y: 0 } };

const cases: [Scene, Variation?][] = [
  [confetti],
  [firework],
  [constellation],
  [scene("bare explosion", preset("explosion", "trail"))],
  [{ ...confetti, name: "calm confetti", ...calm }],
  [scene("calm explosion", preset("explosion"), { ...calm, steps: 25 })],
  [scene("calm constellation", preset("constellation"), calm)],
  [
    { ...confetti, name: "confetti with options" },
    { count: 301, direction: -60, spread: 40, speed: 0.7, colors: ["#ff0000", "#2040ff80"] },
  ],
  [{ ...constellation, name: "constellation with a count" }, { count: 90 }],
  [{ ...firework, name: "a faster firework", steps: 40, at: { x: 0, y: 400, z: 0 } }, { speed: 2 }],
];

const bytes = (color: string): number[] =>
  [1, 3, 5, 7].map((i) => Number.parseInt(color.padEnd(9, "f").slice(i, i + 2), 16));

/** The core plays the effect as its overlay changes it. */
function varied(scene: Scene, variation: Variation): Scene {
  const effect = structuredClone(scene.effect);
  vary(effect, variation, bytes);
  return { ...scene, effect };
}

const modules = reference(cases.map(([scene]) => scene));
const expected = reference(cases.map(([scene, variation = {}]) => varied(scene, variation)));
const session = await launch();
const page = await session.open();
after(() => session.close());

for (const [i, [scene, variation]] of cases.entries()) {
  test(`${scene.name}: the GPU agrees with the core`, async (t) => {
    t.diagnostic(assertAgreement(scene, await play(page, scene, modules[i].module, variation), expected[i]));
  });
}
