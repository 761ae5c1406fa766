import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { createWorld, type EffectSource, type World } from "motefx";
import { root, run } from "../tools/project.ts";

const folder = mkdtempSync(join(tmpdir(), "mote-"));
after(() => rmSync(folder, { recursive: true }));

const effect = (emitter: object) => ({ version: 1, emitters: [emitter] });
const burst = (count: number, more: object = {}) => effect({ bursts: [{ time: 0, count }], ...more });
const orange = readFileSync(join(root, "atlas/testdata/orange.webp"));
const orangeUri = `data:image/webp;base64,${orange.toString("base64")}`;

async function playing(definition: EffectSource): Promise<World> {
  const world = await createWorld();
  world.play(await world.load(definition), { x: 40, y: 30 });
  world.update(0.05);
  return world;
}

test("a batch carries its material's shading, with the sheets of its masks", async () => {
  const shadingOf = async (more: object) => (await playing(burst(1, more))).batches()[0].material.shading;
  assert.equal(await shadingOf({}), null);
  const mapping = { tiles: [1, 1], scroll: [0, 0], randomOffset: [0, 0], repeat: [false, false] };
  assert.deepEqual(await shadingOf({ material: { scroll: [0, 2], shader: "mine" } }), {
    mapping: { ...mapping, scroll: [0, 2], repeat: [false, true] },
    mask: null,
    gradient: null,
    dissolve: null,
    shader: "mine",
  });
  const dissolve = { mask: { name: "holes", grid: [2, 1], frames: [1] }, softness: 0.5 };
  const shading = await shadingOf({ material: { mask: { image: orangeUri }, gradient: [[0, "blue"]], dissolve } });
  assert.ok(shading?.mask?.sheet.image());
  assert.deepEqual(shading?.gradient, Array(32).fill([0, 0, 1, 1]).flat());
  const { mask, ...rest } = shading?.dissolve ?? {};
  assert.deepEqual([mask?.sheet.name, mask?.frame, mask?.filter], ["holes", 1, "linear"]);
  assert.deepEqual(rest, { mapping, softness: 0.5, edgeWidth: 0, edgeColor: [0, 0, 0, 0] });
});

test("a second is 60 steps at any frame rate, and senseless times are ignored", async () => {
  for (const hz of [30, 60, 144, 997]) {
    const world = await createWorld();
    for (const senseless of [Number.NaN, -1, Infinity]) world.update(senseless);
    for (let i = 0; i < hz; i++) world.update(1 / hz);
    assert.equal(world.stats().steps, 60);
  }
});

test("an hour in a hidden tab costs a quarter of a second", async () => {
  const world = await createWorld();
  world.update(3600);
  assert.equal(world.stats().steps, 15);
});

test("batches are views of the core's memory, in objects that are used again", async () => {
  const world = await playing(burst(3, { size: 12, color: "#ff000080", blend: "add" }));
  const [batch] = world.batches({ x: 10, width: 200, height: 100, zoom: 2 });
  assert.deepEqual([...batch.x, ...batch.y, ...batch.width], [40, 40, 40, 30, 30, 30, 12, 12, 12]);
  assert.deepEqual([batch.color[0], batch.z, batch.material.blend], [0x80000080, null, "add"]);
  assert.deepEqual([...batch.view.matrix].map(Math.abs), [2, 0, 0, 2, 80, 50]);
  assert.equal(batch.view.layer, "default");
  assert.equal(batch.x.buffer, batch.floats.buffer);
  assert.equal(world.batches()[0], batch);
});

test("an effect saved as UTF-16 loads from a file, an address and bytes", async () => {
  const definition = { name: "é🔥", ...burst(1) };
  const little = Buffer.from(`\ufeff${JSON.stringify(definition)}\r\n`, "utf16le");
  const world = await createWorld();
  for (const bytes of [little, Buffer.from(little).swap16()]) {
    const path = join(folder, "wide.mote.json");
    writeFileSync(path, bytes);
    for (const source of [path, `data:application/json;base64,${bytes.toString("base64")}`, bytes]) {
      const fx = await world.load(source);
      assert.deepEqual([fx.name, fx.definition()], ["é🔥", definition]);
    }
  }
});

test("a crowd's colours, which are looked up, are within 1 of the gradient's", async () => {
  const world = await createWorld();
  // A particle's width is its share of its life, and its colour has a corner at a half.
  // biome-ignore format: a curve to a line
  world.play(await world.load(effect({
    rate: 2000, size: 1, blend: "add", sizeOverLife: [[0, 0], [1, 1]],
    colorOverLife: [[0, "#ff0000"], [0.5, "#00ff00"], [1, "#0000ff00"]],
  })));
  for (let i = 0; i < 70; i++) world.update(1 / 60);
  const [{ width, color, length }] = world.batches();
  assert.ok(length > 1900);
  for (const [i, t] of width.entries()) {
    const alpha = Math.min(1, 2 - 2 * t);
    const expected = [Math.max(0, 1 - 2 * t), Math.min(2 * t, 2 - 2 * t), Math.max(0, 2 * t - 1), 1];
    const errors = expected.map((value, k) => Math.abs(255 * value * alpha - ((color[i] >>> (8 * k)) & 255)));
    assert.ok(Math.max(...errors) <= 1.01, `at ${t} the errors are ${errors}`);
  }
});

test("batches and calls survive the memory's growth", async () => {
  const world = await createWorld({ capacity: 10, maxCapacity: 1e6, policy: "grow" });
  world.play(await world.load(burst(5)));
  world.update(0.05);
  const before = world.batches()[0].floats.length;
  world.play(await world.load(burst(500_000)), { x: 7 });
  world.update(0.05);
  const [batch] = world.batches();
  assert.ok(batch.floats.length > before);
  assert.deepEqual([batch.length, batch.x[500_004]], [500_005, 7]);
});

test("a world works through proxies, as when Vue makes it reactive", async () => {
  const reactive = <T>(value: T): T => {
    const plain = Array.isArray(value) || Object.prototype.toString.call(value) === "[object Object]";
    if (!plain || !Object.isExtensible(value)) return value;
    return new Proxy(value as object, { get: (target, key, proxy) => reactive(Reflect.get(target, key, proxy)) }) as T;
  };
  const world = reactive(await createWorld());
  world.play(await world.load({ version: 1, emitters: [{ bursts: [{ time: 0, count: 2 }] }] }), { x: 7 });
  world.update(0.1);
  assert.deepEqual([...world.batches()[0].x], [7, 7]);
});

test("an event names the very instance that play gave, even once its slot is taken", async () => {
  const world = await createWorld();
  const fx = await world.load(burst(1));
  const first = world.play(fx);
  world.update(0.05);
  first.kill();
  world.batches();
  const second = world.play(fx);
  world.update(0.05);
  assert.equal(world.events().length, 1);
  assert.equal(world.events()[0].kind, "finished");
  assert.equal(world.events()[0].instance, first);
  assert.equal(world.particles()[0].instance, second);
  assert.equal(world.instances()[0], second);
  assert.deepEqual([first.effect(), second.effect()], [null, fx]);
});

test("an effect plays in another world, and again after it is unloaded", async () => {
  const [home, away] = [await createWorld(), await createWorld()];
  const fx = await home.load(burst(4, { sprite: { image: orangeUri } }));
  home.dispose();
  for (let round = 0; round < 2; round++) {
    away.play(fx);
    away.update(0.05);
    const [{ length, material }] = away.batches();
    assert.deepEqual([length, material.sheet?.disposed], [4, false]);
    away.unload(fx);
    assert.deepEqual([away.stats().active, material.sheet?.disposed], [0, true]);
  }
});

test("every version of a reloaded effect means the newest", async () => {
  const world = await createWorld();
  const versions = [await world.load(burst(1, { size: 1 }))];
  const instance = world.play(versions[0]);
  for (const size of [2, 3, 4]) {
    versions.push(await world.load(burst(1, { size })));
    world.reload(versions[size - 2], versions[size - 1]);
  }
  for (const version of versions) world.play(version);
  world.update(0.05);
  assert.deepEqual([...world.batches()[0].width], [4, 4, 4, 4, 4]);
  assert.equal(instance.effect(), versions[3]);
});

test("a snapshot goes on alike in another world, and a corrupt one changes nothing", async () => {
  const definition = effect({ rate: 100, speed: [10, 90], spread: 360 });
  const [one, other] = [await playing(definition), await createWorld()];
  await other.load(definition);
  other.restore(one.snapshot());
  assert.throws(() => other.restore(one.snapshot().subarray(0, 50)), /snapshot/);
  for (const world of [one, other]) world.update(0.2);
  assert.equal(other.hash(), one.hash());
});

test("names made up without end keep their meaning", async () => {
  const world = await playing(effect({ name: "named" }));
  const [instance] = world.instances();
  for (let i = 0; i < 10_000; i++) {
    world.removeForce(`force ${i}`);
    if (i % 1000 === 0) instance.burst("named", 1);
    world.update(0);
  }
  assert.equal(instance.active(), 10);
});

test("images lie relative to the effect's file, which may have a byte-order mark", async () => {
  writeFileSync(join(folder, "a #1.webp"), orange);
  writeFileSync(join(folder, "a.mote.json"), `\ufeff${JSON.stringify(burst(1, { sprite: { image: "a #1.webp" } }))}`);
  const world = await createWorld({ baseUrl: pathToFileURL(`${folder}/`) });
  world.play(await world.load("a.mote.json"));
  world.update(0.05);
  assert.ok(
    world
      .batches()[0]
      .material.sheet?.image()
      ?.data.some((byte) => byte > 0),
  );
});

test("a path is not read as a URL", async () => {
  const world = await createWorld({ baseUrl: `${folder}/` });
  writeFileSync(join(folder, "100% #1?.mote.json"), JSON.stringify({ ...burst(1), name: "odd" }));
  for (const path of ["100% #1?.mote.json", join(folder, "100% #1?.mote.json")]) {
    assert.equal((await world.load(path)).name, "odd");
  }
  await assert.rejects(world.load("C:\\fx\\gone.mote.json"), /ENOENT.*C:.fx.gone/);
});

test("effects and snapshots are read from buffers and from their views", async () => {
  const bytes = new TextEncoder().encode(JSON.stringify(burst(3)));
  const [one, other] = [await playing(Buffer.from(bytes)), await createWorld()];
  await other.load(bytes.buffer);
  other.restore(new Uint8Array(one.snapshot()).buffer);
  assert.deepEqual([other.stats().active, other.hash()], [3, one.hash()]);
  assert.throws(() => other.restore(undefined as never), /must be text or bytes/);
});

test("what is not a point or a seed is refused, and not read as 0", async () => {
  const world = await playing(burst(1));
  const [instance] = world.instances();
  const before = world.hash();
  assert.throws(() => instance.teleport(10 as never), /teleport: to must be a point.*got 10/);
  const center = [0, 300] as never;
  assert.throws(() => world.setCollider("ball", { type: "sphere", center, radius: 5 }), /got \[0,300\]/);
  await assert.rejects(createWorld({ seed: "level 1" as never }), /seed must be a number/);
  assert.equal(world.hash(), before);
});

test("bad input names its cause", async () => {
  const world = await createWorld();
  const image = (ref: string) => world.load(burst(1, { sprite: { image: ref } }));
  await assert.rejects(image("gone.png"), /emitters\[0\]\.sprite.*gone\.png: cannot be loaded: ENOENT/);
  await assert.rejects(image("LICENSE"), /LICENSE: is not a PNG/);
  await assert.rejects(world.load("gone.mote.json"), /gone\.mote\.json: cannot be loaded/);
  await assert.rejects(world.load("fier"), /no preset named "fier".*fire/);
  await assert.rejects(world.load("impact-3d"), /is 3D, and the world is 2D/);
  await assert.rejects(createWorld({ capacity: -1 }), /Capacity must be from 1/);
  await assert.rejects(createWorld({ policy: "evict" as "drop" }), /policy must be one of drop, replace, grow/);
  await assert.rejects(createWorld({ wasm: "LICENSE" }), /LICENSE: cannot be compiled/);
  assert.throws(() => world.setForce("f", { type: "attractor", strength: 1 }), /needs a radius/);
  const loading = world.load("fire");
  assert.throws(() => world.play(loading as never), /await/);
  const fire = await loading;
  assert.throws(() => world.play(fire, { tint: "reddish" }), /#rrggbb/);
  assert.deepEqual([world.play(fire, { x: Number.NaN }).alive(), world.play(fire).alive()], [false, true]);
});

test("running out of memory ends one world, with a message", () => {
  const program = `
    import { createWorld } from "motefx";
    const load = async (capacity) => (await createWorld({ capacity })).load("fire");
    await load(10_000_000).catch((error) => console.log(error.message));
    console.log((await load(100)).name);`;
  const printed = run("node", ["--wasm-max-mem-pages=1000", "--input-type=module", "--eval", program]);
  assert.match(printed, /^mote has stopped: .*out of memory.*\nfire\n$/s);
});

test("disposing while an effect loads is safe", async () => {
  const world = await playing(burst(1));
  const [instance] = world.instances();
  const loading = world.load("fire");
  world.dispose();
  world.dispose();
  world.play(await loading).moveTo({ x: 1 });
  world.update(1);
  const left = [world.batches().length, world.events().length, world.stats().active, world.debugLines().length];
  assert.deepEqual([instance.alive(), ...left], [false, 0, 0, 0, 0]);
  assert.throws(() => world.hash(), /disposed/);
});

test("the helpers for cameras and rotations follow their formulas", async () => {
  const world = await createWorld();
  const camera = { x: 10, y: 20, width: 200, height: 100, zoom: 2 };
  assert.deepEqual(world.toScreen(camera, { x: 15, y: 21 }), { x: 110, y: 52, z: 0 });
  assert.deepEqual(world.toWorld(camera, { x: 110, y: 52 }), { x: 15, y: 21, z: 0 });
  for (const q of [world.axisAngle({ z: -1 }, 90), world.toNormal({ x: 1 })]) {
    assert.ok(Math.hypot(q.x, q.y, q.z + Math.SQRT1_2, q.w - Math.SQRT1_2) < 1e-6);
  }
});
