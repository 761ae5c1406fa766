// The example for Babylon.js, whose particles.ts draws a world in a Babylon scene.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.ts";

const session = await launch();
after(() => session.close());
const page = await session.open();

test("particles land where Babylon's camera puts them, share its depth buffer, and leave its frames as they were", async () => {
  const result = await page.evaluate(
    async (path) => ((await import(path)) as typeof import("./page/babylon-kit.ts")).play(),
    "/web/test/page/babylon-kit.ts",
  );
  assert.deepEqual(result, {
    inFront: [0, 255, 0],
    justInFront: [0, 255, 0],
    justBehind: [255, 0, 0],
    beside: [0, 255, 0],
    changedAfterwards: 0,
  });
  assert.deepEqual(session.errors, []);
});
