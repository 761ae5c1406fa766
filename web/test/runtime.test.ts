// What the core does for itself, or has JavaScript do, in the place of Go's runtime and library.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld, type Pixels, type Sheet, type World } from "motefx";

const burst = (more: object) => ({
  version: 1,
  emitters: [{ bursts: [{ time: 0, count: 10 }], lifetime: 100, ...more }],
});

async function play(world: World, more: object): Promise<void> {
  world.play(await world.load(burst(more)));
  world.update(0.05);
}

const memoryOf = (world: World) => world.batches()[0].floats.byteLength;

/** Returns the alpha at the middle of a frame. */
function middle(sheet: Sheet, frame: number): number {
  const { width, height, data } = sheet.image() as Pixels;
  const { u0, v0, u1, v1 } = sheet.frames[frame];
  return data[4 * (Math.floor(((v0 + v1) / 2) * height) * width + Math.floor(((u0 + u1) / 2) * width)) + 3];
}

test("a built-in sprite is painted when any world first loads it", async () => {
  const [circle, square] = [17, 21];
  const [first, second] = [await createWorld(), await createWorld()];
  await play(first, { sprite: "circle" });
  const before = first.batches()[0].material.sheet as Sheet;
  assert.deepEqual([middle(before, circle), middle(before, square)], [255, 0]);

  await play(second, { sprite: "circle", size: 3 });
  assert.equal(second.batches()[0].material.sheet, before);

  await second.load(burst({ sprite: "square" }));
  const after = first.batches()[0].material.sheet as Sheet;
  assert.deepEqual([before.disposed, after.disposed], [true, false]);
  assert.deepEqual([middle(after, circle), middle(after, square)], [255, 255]);

  for (let level = 1; level <= 4; level++) {
    const [large, small] = [after.image(level - 1), after.image(level)] as Pixels[];
    const halved = small.data.map((_, i) => {
      const [x, y] = [(i >> 2) % small.width, Math.floor((i >> 2) / small.width)];
      const at = (dx: number, dy: number) => large.data[4 * ((2 * y + dy) * large.width + 2 * x + dx) + (i & 3)];
      return (at(0, 0) + at(1, 0) + at(0, 1) + at(1, 1) + 2) >> 2;
    });
    assert.ok(Buffer.from(halved).equals(small.data), `level ${level} is not half of the one before`);
  }
});

test("numbers are written as Go writes them", async () => {
  const world = await createWorld();
  const texts = [
    ["-9e-7", "-9e-07"],
    ["-1e-6", "-0.000001"],
    ["-0.30000000000000004", "-0.30000000000000004"],
    ["-1.5E-100", "-1.5e-100"],
    ["-1e20", "-100000000000000000000"],
    ["-1e21", "-1e+21"],
    ["-1e999", "-Inf"],
  ];
  for (const [given, written] of texts) {
    const error = await world.load(`{"version": 1, "emitters": [{"rate": ${given}}]}`).catch((thrown) => thrown);
    assert.equal(error.message.split("got ")[1], written);
  }
});

test("garbage is collected, and what is alive is left as it was", async () => {
  const config = { capacity: 100, maxInstances: 16, seed: 1 };
  const [world, undisturbed] = [await createWorld(config), await createWorld(config)];
  for (const w of [world, undisturbed]) await play(w, { speed: [10, 90], spread: 360, noise: {} });
  const sizes: number[] = [];
  for (let i = 0; i < 150; i++) {
    world.restore(world.snapshot());
    world.setTiles("ground", { columns: 300, rows: 300, cellSize: 1 });
    await world.load(burst({ size: -i - 1 })).catch(() => {});
    for (const w of [world, undisturbed]) w.update(0.05);
    sizes.push(memoryOf(world));
  }
  assert.equal(sizes[149], sizes[50]);
  const places = (w: World) => w.particles().map(({ position }) => position);
  assert.equal(places(world).length, 10);
  assert.deepEqual(places(world), places(undisturbed));
});

test("the room of a large effect is used again once it is unloaded", async () => {
  const world = await createWorld({ capacity: 200_000 });
  const sizes: number[] = [];
  for (let i = 0; i < 12; i++) {
    const effect = await world.load(burst({ rate: 1000 + i }));
    world.play(effect);
    world.update(0.05);
    sizes.push(memoryOf(world));
    world.unload(effect);
  }
  assert.equal(sizes[11], sizes[2]);
});

test("batches stay as they are while later calls enlarge the memory", async () => {
  const world = await createWorld({ capacity: 50_000 });
  const effect = await world.load(burst({ speed: [10, 90], spread: 360, color: ["red", "blue"] }));
  const first = world.play(effect);
  world.update(0.05);
  const [batch] = world.batches();
  const read = () => [[...batch.x], [...batch.color], batch.floats[batch.at.y], batch.words[batch.at.color]];
  const drawn = read();
  const calls = {
    play: () => Array.from({ length: 3000 }, () => world.play(effect)),
    burst: () => first.burst(49_000),
    snapshot: () => world.snapshot(),
  };
  for (const [name, call] of Object.entries(calls)) {
    const before = batch.floats.length;
    call();
    assert.ok(batch.floats.length > before, `${name} did not enlarge the memory`);
    assert.deepEqual(read(), drawn, name);
  }
});

test("a trap ends one world, with its cause", async () => {
  const [world, other] = [await createWorld(), await createWorld()];
  for (const w of [world, other]) await play(w, {});
  // No public call traps, so this asks the core for a material that it does not have.
  const { link } = world as unknown as { link: { args: Float64Array; go: Record<string, () => void> } };
  link.args[0] = 1000;
  assert.throws(() => link.go.material(), /^Error: mote has stopped: a bug in mote: unreachable$/);
  world.update(0.05);
  assert.deepEqual([world.batches().length, other.batches().length], [0, 1]);
  await assert.rejects(world.load(burst({})), /mote has stopped: a bug in mote/);
});
