// Equal effects are compiled once, and unused ones are let go.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createWorld, type World } from "motefx";
import { root } from "../tools/project.ts";

setFlagsFromString("--expose-gc");
const collect: () => void = runInNewContext("gc");

const dots = (more: object = {}) => ({ version: 1, emitters: [{ bursts: [{ time: 0, count: 5 }], ...more }] });

/** Returns the size of the core's memory. */
async function memoryOf(world: World): Promise<number> {
  const instance = world.play(await world.load(dots()));
  world.update(0.05);
  const { byteLength } = world.batches()[0].floats;
  instance.kill();
  return byteLength;
}

async function collectGarbage(): Promise<void> {
  await setTimeout();
  collect();
  await setTimeout();
}

test("loading one preset again and again takes no more memory", async () => {
  const world = await createWorld();
  const held = [];
  for (let i = 0; i < 20; i++) held.push(await world.load("confetti"));
  const before = await memoryOf(world);
  for (let i = 0; i < 100; i++) held.push(await world.load("confetti"));
  assert.ok((await memoryOf(world)) <= 1.1 * before);
});

test("equal effects are one, whatever their spacing and order, and each unloads alone", async () => {
  const world = await createWorld();
  const one = await world.load(dots({ size: 3, speed: 1 }));
  const other = await world.load(JSON.stringify(dots({ speed: 1, size: 3 }), null, 2));
  const [first, second] = [world.play(one), world.play(other)];
  assert.equal(world.effectStats(one).instances, 2);
  assert.ok(first.effect() === one && second.effect() === other);
  world.unload(one);
  assert.deepEqual([first.alive(), second.alive()], [false, true]);
  world.unload(other);
  assert.equal(second.alive(), false);
});

test("an effect whose image has changed is not shared", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "mote-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const world = await createWorld({ baseUrl: `${folder}/` });
  const counts = [];
  for (const image of ["atlas/testdata/orange.webp", "atlas/testdata/orange.webp", "docs/img/lab.png"]) {
    cpSync(join(root, image), join(folder, "image"));
    const fx = await world.load(dots({ sprite: { image: "image" } }));
    world.play(fx);
    counts.push(world.effectStats(fx).instances);
  }
  assert.deepEqual(counts, [1, 2, 1]);
});

test("a reload can be undone, and unloading one version unloads all", async () => {
  const world = await createWorld();
  const first = await world.load(dots({ size: 1 }));
  const instance = world.play(first);
  world.reload(first, await world.load(dots({ size: 2 })));
  const again = await world.load(dots({ size: 1 }));
  world.reload(first, again);
  world.update(0.05);
  assert.equal(world.batches()[0].width[0], 1);
  world.unload(again);
  assert.equal(instance.alive(), false);
});

test("a new version may be equal to an effect that is playing", async () => {
  const world = await createWorld();
  const [small, large] = [await world.load(dots({ size: 1 })), await world.load(dots({ size: 2 }))];
  const instances = [world.play(small), world.play(large)];
  world.reload(small, await world.load(dots({ size: 2 })));
  world.update(0.05);
  assert.deepEqual(new Set(world.particles().map(({ size }) => size)), new Set([2]));
  world.unload(small);
  assert.deepEqual(
    instances.map((instance) => instance.alive()),
    [false, true],
  );
});

test("an effect that has played is let go once the program has dropped it, and not before", async () => {
  const world = await createWorld();
  const plain = await world.load(dots());
  const held = [await world.load(dots({ sprite: { image: "atlas/testdata/orange.webp" } }), { baseUrl: `${root}/` })];
  world.play(held[0]);
  world.update(0.05);
  const { sheet } = world.batches()[0].material;
  world.clear();
  const disposedLater = async () => {
    for (let i = 0; i < 3; i++) {
      // Other instances take the place of the one that ended, and so of the world's hold on its effect.
      for (let k = 0; k < 3; k++) world.play(plain);
      world.clear();
      world.update(0.05);
      await collectGarbage();
      await world.load(dots());
    }
    return sheet?.disposed;
  };
  assert.equal(await disposedLater(), false);
  held.pop();
  assert.equal(await disposedLater(), true);
});

test("an effect that a snapshot may name stays, though the program has dropped it", async () => {
  const world = await createWorld();
  world.play(await world.load({ ...dots({ size: 7 }), name: "seven" }));
  world.update(0.05);
  const snapshot = world.snapshot();
  world.clear();
  for (let i = 0; i < 3; i++) {
    await memoryOf(world);
    await collectGarbage();
  }
  world.restore(snapshot);
  assert.equal(world.stats().active, 5);
});
