// A few simulated minutes of random play. `make soak` sets $MOTE_SOAK_HOURS to 24.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createWorld, type Effect, presetNames, presetSource, type World } from "motefx";

const minutes = 60 * Number(process.env.MOTE_SOAK_HOURS ?? 0.1);

setFlagsFromString("--expose-gc");
const collect: () => void = runInNewContext("gc");

let state = 1;
function below(n: number): number {
  state = (state * 48271) % 0x7fffffff;
  return state % n;
}
const pick = <T>(choices: readonly T[]): T => choices[below(choices.length)];
const place = () => ({ x: below(800), y: below(600) });

/** Cuts a minute into random frames, each short enough to be simulated whole. */
function* frames(): Generator<number> {
  for (let left = 60_000; left > 0; ) {
    const ms = Math.min(left, below(200));
    left -= ms;
    yield ms / 1000;
  }
}

function roundTrip(world: World): void {
  const [hash, snapshot] = [world.hash(), world.snapshot()];
  world.update(0.1);
  world.restore(snapshot);
  assert.equal(world.hash(), hash);
}

function act(world: World, effects: Effect[]): void {
  if (below(4) === 0) world.play(pick(effects), { ...place(), scale: pick([0.5, 1, 2]), layer: pick(["", "back"]) });
  if (below(200) === 0) world.setFrozen(below(8) === 0);
  if (below(200) === 0) world.setQuality(pick(["high", "medium", "low"] as const));
  if (below(200) === 0) roundTrip(world);
  // A game that makes up names must not fill the memory.
  const name = `gust ${below(1e9)}`;
  world.setForce(name, { type: "wind", axis: { x: 1 }, strength: 50 });
  world.removeForce(name);
  const instance = pick(world.instances());
  if (!instance) return;
  const calls = [
    () => instance.moveTo(place()),
    () => instance.teleport(place()),
    () => instance.stop(),
    () => instance.kill(),
    () => instance.pause(),
    () => instance.resume(),
    () => instance.burst("", below(30)),
    () => instance.setTimeScale(pick([0.5, 1, 3])),
  ];
  if (below(2) === 0) pick(calls)();
}

/** Checks that all is finite, and returns the size of the core's memory if anything is drawn. */
function inspect(world: World): number {
  const [particles, { active, capacity }] = [world.particles(), world.stats()];
  assert.equal(particles.length, active);
  assert.ok(active <= 400 && capacity <= 400);
  for (const { position: p, velocity: v, age, size, rotation } of particles) {
    assert.ok(Number.isFinite(p.x + p.y + v.x + v.y + age + size + rotation));
  }
  const batches = world.batches();
  for (const { x, y, width } of batches) assert.ok([x, y, width].every((column) => column.every(Number.isFinite)));
  return batches[0]?.floats.byteLength ?? 0;
}

test("random starts, stops, moves, reloads, snapshots and pauses leave a world sound", async (t) => {
  const world = await createWorld({ capacity: 400, maxInstances: 12, policy: "replace", layers: [{ name: "back" }] });
  const sources = await Promise.all((await presetNames()).map(presetSource));
  // Text and images are left out: Node reads them in a second module, which is not under test.
  const flat = sources.map((text) => JSON.parse(text ?? "")).filter((def) => def.dimensions !== 3);
  const definitions = flat.filter((def) => !/"(text|glyphs|image)":/.test(JSON.stringify(def)));
  const effects: Effect[] = [];
  for (let i = 0; i < 4; i++) effects.push(await world.load(pick(definitions)));

  const peaks = [0, 1].map(() => ({ core: 0, script: 0 })); // in each half of the time
  for (let minute = 0; minute < minutes; minute++) {
    for (const seconds of frames()) {
      act(world, effects);
      world.update(seconds);
      world.events();
      if (below(8) === 0) world.batches({ ...place(), width: 800, height: 600 });
    }
    const peak = peaks[minute < minutes / 2 ? 0 : 1];
    peak.core = Math.max(peak.core, inspect(world));
    const [i, updated] = [below(effects.length), await world.load(pick(definitions))];
    world.reload(effects[i], updated);
    effects[i] = updated;
    if (minute % 30 === 0) {
      collect();
      peak.script = Math.max(peak.script, process.memoryUsage().heapUsed);
    }
  }
  const { emitted, steps } = world.stats();
  assert.ok(emitted > 100 * minutes && steps > 1800 * minutes, `${emitted} births in ${steps} steps`);
  t.diagnostic(`${emitted} births in ${steps} steps; the most bytes in each half: ${JSON.stringify(peaks)}`);
  await t.test("memory stays flat", { skip: minutes < 120 && "it takes hours to settle" }, () => {
    for (const kind of ["core", "script"] as const) assert.ok(peaks[1][kind] < 1.1 * peaks[0][kind], kind);
  });
});

test("rates are exact in every minute, also once the births have passed 2^32", async () => {
  const world = await createWorld({ capacity: 100 });
  const rates = [12.5, 10_000_000];
  const effects: Effect[] = [];
  for (const rate of rates) {
    effects.push(await world.load({ version: 1, emitters: [{ rate, lifetime: 0.5, maxParticles: 20 }] }));
    world.play(effects[effects.length - 1]);
  }
  for (let minute = 0; minute < Math.max(minutes, 9); minute++) {
    world.resetStats();
    for (let i = 0; i < 3600; i++) world.step();
    const asked = effects.map((effect) => world.effectStats(effect)).map(({ emitted, dropped }) => emitted + dropped);
    assert.deepEqual({ minute, asked }, { minute, asked: rates.map((rate) => 60 * rate) });
    roundTrip(world);
  }
});
