// Each feature that the GPU plays must give the core's particles and picture.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.ts";
import { assertAgreement, reference } from "./compiled/compare.ts";
import { play } from "./compiled/play.ts";
import { features } from "./compiled/scenes.ts";

const expected = reference(features);
const session = await launch();
const page = await session.open();
after(() => session.close());

for (const [i, scene] of features.entries()) {
  test(`${scene.name}: the GPU agrees with the core`, async (t) => {
    assert.equal(expected[i].error, "");
    t.diagnostic(assertAgreement(scene, await play(page, scene, expected[i].module), expected[i]));
  });
}
