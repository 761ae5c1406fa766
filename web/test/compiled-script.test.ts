// The script of a compiled effect, on a device that only notes what it is asked.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { CompiledEffect, ParsedVariation } from "../src/gpu/format.ts";
import { instanceLength, parametersAt, scaleAt } from "../src/gpu/layout.ts";
import { reference } from "./compiled/compare.ts";
import { fountains, preset, scene } from "./compiled/scenes.ts";

const name = 'a "name" \\ with $library </script> // and \u2028 😀';
const dense = fountains([{ rate: 10_000, lifetime: 1, scaleBy: { rate: "times" } }], {
  name,
  parameters: { times: 1 },
});
const [scaled, confetti] = await Promise.all(
  reference([scene("dense", dense, { steps: 1 }), scene("confetti", preset("confetti"), { steps: 1 })]).map(
    async ({ module }): Promise<CompiledEffect> =>
      (await import(`data:text/javascript,${encodeURIComponent(module)}`)).default,
  ),
);

/** Returns the calls of each frame until the effect ends: the floats that each uploads, and its slots or vertices. */
function run(effect: CompiledEffect, frames: number, parameter: number = 1, variation: ParsedVariation = {}) {
  const calls: { floats: number; count: number }[][] = [];
  const note = (values: Float32Array, count: number) => calls.at(-1)?.push({ floats: values.length, count });
  const instance = new Float32Array(instanceLength);
  instance[scaleAt] = 1;
  instance[parametersAt] = parameter;
  const player = effect.start(
    { buffer: () => ({}), compute: (_, ...args) => note(args[0], args[1]), draw: (...args) => note(args[2], args[3]) },
    instance,
    false,
    variation,
  );
  while (calls.length < frames && calls.push([]) && player.step(true)) player.draw();
  return calls;
}

test("ten million particles take the calls and uploads of ten thousand", () => {
  const [few, many] = [1, 1000].map((times) => run(scaled, 200, times)[199]);
  assert.deepEqual(
    many.map(({ floats }) => floats),
    few.map(({ floats }) => floats),
  );
  // Slots are kept for two steps beyond the second that their particles live.
  assert.ok(Math.abs(many[0].count - (1e7 * 62) / 60) <= 1, `${many[0].count} slots`);
});

test("a one-shot ends within a few steps of its longest lifetime", () => {
  const steps = run(confetti, 1000).length;
  assert.ok(steps >= 3 * 60 && steps <= 3 * 60 + 4, `${steps} steps`);
});

test("an effect's name stays text", () => {
  assert.equal(scaled.name, name);
  assert.deepEqual(scaled.parameters, { times: 1 });
});

test("more colours than there is room for are an error", () => {
  assert.throws(() => run(confetti, 1, 1, { colors: Array(33).fill([0, 0, 0, 255]) }), /colors/);
});
