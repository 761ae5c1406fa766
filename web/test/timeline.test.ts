// Restores, poses, and calls that the world refuses.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld, type World } from "motefx";

const dots = (more: object = {}, name: string = "dots") => ({
  version: 1,
  name,
  emitters: [{ name: "a", bursts: [{ time: 0, count: 5 }], lifetime: 9, size: 10, space: "local", ...more }],
});

/** Counts the entries that have both a size and a colour. */
const visible = (world: World): number =>
  world.batches().flatMap(({ width, color }) => [...width].filter((w, i) => w !== 0 && color[i] !== 0)).length;

test("the first parameters reach the first burst", async () => {
  const world = await createWorld();
  const fx = await world.load({ ...dots({ scaleBy: { size: "power" } }), parameters: { power: 1, spare: 1 } });
  world.play(fx, { parameters: { spare: 7, power: 3 } });
  world.play(fx, { parameters: { spare: 2 } });
  world.update(0.05);
  assert.deepEqual(new Set(world.particles().map(({ size }) => size)), new Set([30, 10]));
  assert.throws(() => world.play(fx, { parameters: { powr: 3 } }), /powr/);
  assert.throws(() => world.play(fx, { parameters: { power: "high" as never } }), /power must be a number/);
});

test("an event has the same step when a restore repeats it", async () => {
  const world = await createWorld();
  world.play(await world.load(dots({ lifetime: 0.1 })));
  const snapshot = world.snapshot();
  const steps = [0, 1].map(() => {
    world.restore(snapshot);
    world.update(0.25);
    return world.events().map(({ step }) => step);
  });
  assert.deepEqual(steps[0], steps[1]);
  assert.ok(steps[0].length === 1 && Math.abs(steps[0][0] - 6) <= 2, String(steps[0]));
});

test("a call that can only be a mistake throws its cause, and a full world does not", async () => {
  const world = await createWorld({ layers: [{ name: "sky" }], maxInstances: 1 });
  const fx = await world.load(dots());
  const solid = await (await createWorld({ dimensions: 3 })).load({ ...dots({}, "solid"), dimensions: 3 });
  assert.throws(() => world.play(solid), /3D.*2D/);
  assert.throws(() => world.play(fx, { layer: "skye" }), /skye/);
  assert.throws(() => world.select({}, { layer: "skye" }), /skye/);
  assert.throws(() => world.setLayerVisible("skye", false), /skye/);
  assert.throws(() => world.clearLayer("skye"), /skye/);
  assert.deepEqual([world.play(fx).alive(), world.play(fx).alive()], [true, false]);
  assert.match(String(world.err()), /instance/i);
  assert.equal(world.err(), null);
  const [instance] = world.instances();
  assert.throws(() => instance.burst("b", 1), /no emitter named "b"/);
  instance.setScale(Number.NaN);
  world.select({}, { layer: "sky" });
  assert.match(String(world.err()), /SetScale.*not finite/);
  const plain = await createWorld();
  assert.throws(() => plain.select({}, { layer: "sky" }), /sky/);
});

test("a selection takes either bound alone, and 0 is a bound", async () => {
  const world = await createWorld();
  const fx = await world.load(dots());
  for (const sortKey of [-1, 0, 1]) world.play(fx, { sortKey });
  world.update(0.05);
  const counts = [{}, { from: 0 }, { to: 0 }, { from: 0, to: 1 }, { from: 0, to: 0 }].map((selection) =>
    world.select({}, selection).reduce((sum, batch) => sum + batch.length, 0),
  );
  assert.deepEqual(counts, [15, 10, 5, 5, 0]);
});

test("an instance that a restore has undone does not control the one that takes its id", async () => {
  const world = await createWorld();
  const fx = await world.load(dots());
  const old = world.play(fx);
  const snapshot = world.snapshot();
  const undone = world.play(fx);
  old.kill();
  world.restore(snapshot);
  const fresh = world.play(fx);
  undone.kill();
  world.update(0.05);
  assert.equal(fresh.id, undone.id);
  assert.deepEqual([old.alive(), undone.alive(), fresh.alive()], [true, false, true]);
  assert.equal(world.instance(fresh.id), fresh);
  assert.equal(world.select({}, { instance: undone }).length, 0);
});

test("a restore takes a changed effect, reports what it lost, and keeps the player's settings", async () => {
  const before = await createWorld();
  for (const name of ["kept", "gone"]) before.play(await before.load(dots({}, name)));
  before.update(0.05);
  const after = await createWorld({ reducedMotion: true, quality: "low" });
  const kept = await after.load({ ...dots({ color: "#f00" }, "kept"), description: "patched" });
  after.restore(before.snapshot());
  assert.deepEqual(
    after.lost().map(({ effect, instances, particles }) => [effect, instances, particles]),
    [["gone", 1, 5]],
  );
  assert.deepEqual([after.stats().active, after.reducedMotion(), after.quality()], [5, true, "low"]);
  assert.equal(after.instances()[0].effect(), kept);
});

test("a scale or a tint of zero draws nothing", async () => {
  const world = await createWorld();
  const instance = world.play(await world.load(dots()));
  const changes = [
    () => {},
    () => instance.setScale(0),
    () => instance.setScale(1),
    () => instance.setTint("#00000000"),
    () => instance.setTint("#fff"),
  ];
  const counts = changes.map((change) => {
    change();
    world.update(0.05);
    return visible(world);
  });
  assert.deepEqual(counts, [5, 0, 5, 0, 5]);
});
