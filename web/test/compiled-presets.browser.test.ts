// Every preset that compiles for the GPU must play there as it does in the core.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.ts";
import { assertAgreement, reference } from "./compiled/compare.ts";
import { play } from "./compiled/play.ts";
import { preset, presetNames, scene } from "./compiled/scenes.ts";

const required = "confetti snow fire smoke sparkle explosion firework motes-3d constellation".split(" ");

/** An effect that only bursts is shown while it is still bright. */
const steps = (name: string): number =>
  name === "firework" ? 80 : preset(name).emitters.some(({ rate, minParticles }) => rate || minParticles) ? 60 : 12;

/** In this view, the world's coordinates are the screen's. */
const onScreen = { eye: { x: 200, y: 200, z: 0 }, at: { x: 200, y: 200, z: 0 } };

const scenes = presetNames.map((name) =>
  scene(name, preset(name), { steps: steps(name), ...(preset(name).emitters[0].space === "screen" && onScreen) }),
);
const expected = reference(scenes);
const session = await launch();
const page = await session.open();
after(() => session.close());

test("the presets that a site needs compile", () => {
  for (const name of required) assert.equal(expected[presetNames.indexOf(name)]?.error, "", name);
});

for (const [i, scene] of scenes.entries()) {
  if (expected[i].error) continue;
  test(`${scene.name} plays as in the core`, async (t) => {
    t.diagnostic(assertAgreement(scene, await play(page, scene, expected[i].module), expected[i]));
  });
}
