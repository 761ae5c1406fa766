// The tolerances here are those that docs/web-renderers.md states.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.ts";
import { type Tolerance, testScenes } from "./pixels/compare.ts";
import { type Scene, scenes } from "./pixels/scenes.ts";

const session = await launch();
after(() => session.close());
const page = await session.open();
const drawers = "/web/test/pixels/drawers.ts";

/** Scenes that are mostly edges. */
const thin = /under a pixel|debug lines|confetti|impact-3d/;

function gpu({ name }: Scene): Tolerance {
  if (thin.test(name)) return { mean: 2, outliers: 0.005, blur: 2 };
  // The software renderer raises an alpha that factors leave below the colour.
  return { mean: 2, outliers: 0.005, colorOnly: /factors one-minus-\w+-color/.test(name) };
}

function canvas({ name }: Scene): Tolerance {
  if (/planes|axis|impact-3d/.test(name)) return { mean: 15, outliers: 0.2, blur: 2 };
  if (thin.test(name) || /ribbons|3D/.test(name)) return { mean: 6, outliers: 0.01, blur: 2 };
  const inPasses = /factors (?!zero|dst-alpha|one-minus-dst-alpha)/.test(name);
  return inPasses ? { mean: 6, outliers: 0.01, blur: 2, colorOnly: true } : { mean: 3, outliers: 0.01 };
}

testScenes(page, `${drawers}#webgl`, scenes, gpu);
testScenes(
  page,
  `${drawers}#pixi`,
  scenes.filter((scene) => !scene.lines),
  gpu,
);
testScenes(page, `${drawers}#canvas`, scenes, canvas);

test("the page reported no errors", () => assert.deepEqual(session.errors, []));
