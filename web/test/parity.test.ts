// The core in WebAssembly against the same Go code built for this machine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld, EffectError, presetNames } from "motefx";
import { run } from "../tools/project.ts";
import { sum, tour } from "./native/tour.ts";

interface Native {
  runs: { name: string; text: string; dimensions: 2 | 3; hash: string; drawn: number }[];
  tour: object[];
  badEffect: string;
  fault: string;
  worldMethods: string[];
  instanceMethods: string[];
  effectMethods: string[];
}

const lowerKeys = (json: string) => json.replace(/(?<=[{,])"[A-Z]/g, (start) => start.toLowerCase());
const native: Native = JSON.parse(lowerKeys(run("go", ["run", "./web/test/native"])));

test("the package has every preset", async () => {
  const names = native.runs.filter(({ text }) => text === "").map(({ name }) => name);
  assert.deepEqual(await presetNames(), names.toSorted());
});

test("presets and random effects have the native hashes, and draw the same bits", async () => {
  for (const { name, text, dimensions, hash, drawn } of native.runs) {
    const world = await createWorld({ capacity: 5000, seed: 1, dimensions });
    const instance = world.play(await world.load(text || name));
    for (let i = 0; i < 40; i++) {
      instance.moveTo({ x: i / 8 });
      world.update(0.025);
    }
    assert.deepEqual({ name, hash: world.hash(), drawn: sum(world.batches()) }, { name, hash, drawn });
    world.dispose();
  }
});

test("every method in Go is here under its name", async () => {
  const world = await createWorld();
  const effect = await world.load("fire");
  const renamed: Record<string, string> = { close: "dispose", iD: "id" };
  const missing = (from: object, names: string[]) =>
    names.map((name) => name[0].toLowerCase() + name.slice(1)).filter((name) => !((renamed[name] ?? name) in from));
  assert.deepEqual(missing(world, native.worldMethods), []);
  assert.deepEqual(missing(world.play(effect), native.instanceMethods), []);
  assert.deepEqual(missing(effect, native.effectMethods), []);
});

test("every call does what it does in Go", async () => {
  let count = 0;
  for await (const [call, stop] of tour()) assert.deepEqual({ call, ...stop }, { call, ...native.tour[count++] });
  assert.equal(count, native.tour.length);
});

test("a bad effect throws Go's message, and the world lives on", async () => {
  const world = await createWorld();
  const error = await world.load(native.badEffect, { name: "bad.mote.json" }).catch((thrown) => thrown);
  assert.ok(error instanceof EffectError);
  assert.equal(error.message, native.fault);
  assert.deepEqual(
    error.errors.map(({ line, path }) => `${line} ${path}`),
    ["2 emitters[0].rat", "2 emitters[0].lifetime"],
  );
  assert.ok(world.play(await world.load("fire")).alive());
});
