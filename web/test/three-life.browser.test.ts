// What a MoteObject holds, frees and refuses.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNoLeak, scene, together } from "./pixels/hosts.ts";
import { kit, upright } from "./three/host.ts";

test("100,000 quads are all drawn, in one call", async () => {
  const drawn = await kit.evaluate(async (k) => {
    const world = await k.createWorld({ dimensions: 3, capacity: 100_000 });
    const rig = new k.Rig(world);
    await rig.add({ bursts: [{ time: 0, count: 100_000 }], size: 1.2 }, { z: -1 });
    rig.camera = new k.THREE.OrthographicCamera(0, 400, 260, 0, 0, 10);
    rig.renderer.setSize(400, 260, false);
    rig.mote.update(rig.renderer, rig.camera);
    // The object is handed the same batch again, with each quad moved to a pixel of its own.
    const batches = world.batches(rig.mote.view);
    const { x, y } = batches[0];
    for (let i = 0; i < x.length; i++) [x[i], y[i]] = [(i % 400) + 0.5, Math.floor(i / 400) + 0.5];
    world.batches = () => batches;
    const lit = rig.draw().filter((level, i) => i % 4 === 3 && level > 0).length;
    return { lit, calls: rig.renderer.info.render.calls };
  });
  assert.deepEqual(drawn, { lit: 100_000, calls: 1 });
});

test("a steady effect compiles nothing after the renderer's compile, and makes no GPU object once it is under way", async () => {
  const { compiled, made, draws } = await kit.evaluate(async (k) => {
    const rig = await k.rig({}, k.createRenderer());
    const calls = k.spy(rig.renderer.getContext());
    rig.renderer.compile(rig.scene, rig.camera);
    const programs = calls.createProgram;
    await rig.add({ mesh: "shard" }, { z: -3 });
    rig.world.play(await rig.world.load("trail-3d"), { y: -1, z: -3 });
    const creations = (frames: number) => {
      for (let i = 0; i < frames; i++) {
        rig.world.update(0.25);
        rig.render();
      }
      return calls.createBuffer + calls.createTexture + calls.createVertexArray;
    };
    const warm = creations(36);
    return {
      made: creations(12) - warm,
      compiled: calls.createProgram - programs,
      draws: rig.renderer.info.render.calls,
    };
  });
  assert.deepEqual({ compiled, made }, { compiled: 0, made: 0 });
  assert.ok(draws >= 4);
});

test("objects share the built-in sheet, and an unloaded effect's textures are freed", async () => {
  const [first, cloned, loaded, last] = await kit.evaluate(async (k, scene) => {
    const rig = await k.rig();
    const count = () => {
      rig.world.update(0.1);
      rig.render();
      return rig.renderer.info.memory.textures;
    };
    await rig.add({}, { z: -2 });
    const counts = [count()];
    const twin = rig.mote.clone();
    rig.scene.add(twin);
    twin.update(rig.renderer, rig.camera);
    counts.push(count());
    const effect = await rig.world.load(scene.effect);
    rig.world.play(effect, { z: -2 });
    counts.push(count());
    rig.world.unload(effect);
    return [...counts, count()];
  }, scene("flipbook from an image"));
  assert.deepEqual([cloned, loaded, last], [first, first + 2, first]);
});

test("mistakes are named, and a disposed world or object draws nothing", async () => {
  const { messages, pixels, hits } = await kit.evaluate(async (k) => {
    const flat = await k.createWorld();
    const rig = await k.rig();
    await rig.add({ sprite: { name: "constructor" } }, { z: -1 });
    await rig.add({ color: "#ff0000" }, { z: -1 });
    const messages = [
      k.thrown(() => new k.MoteObject(flat)),
      k.thrown(() => rig.mote.update(rig.camera as never, rig.renderer as never)),
      ...k.reported(() => [1, 2].map(() => rig.mote.update(rig.renderer, rig.camera))),
    ];
    rig.renderer.render(rig.scene, rig.camera);
    const pixels = [
      [
        ...k
          .read(rig.renderer)
          .subarray(4 * (160 * 60 + 80))
          .subarray(0, 4),
      ],
    ];
    const hits = new k.THREE.Raycaster().intersectObject(rig.scene).length;
    rig.world.dispose();
    pixels.push(rig.pixel());
    const other = await k.rig();
    await other.add({}, { z: -1 });
    other.render();
    other.mote.dispose();
    other.mote.dispose();
    return { messages, hits, pixels: [...pixels, other.pixel()] };
  });
  assert.match(messages[0], /needs a world from createWorld\(\{ dimensions: 3 \}\)/);
  assert.match(messages[1], /needs a WebGLRenderer, and then a camera/);
  assert.match(messages[2], /the sprite "constructor", which is not in the renderer's sprites/);
  assert.equal(messages.length, 3);
  assert.deepEqual(pixels, [
    [255, 0, 0, 255],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ]);
  assert.equal(hits, 0);
});

test("1,000 objects leave no memory, listener or GPU object behind", async () => {
  const busy = upright(together("blend overlay on opaque", "ribbons of light", "named grid", "flipbook from an image"));
  const host = await kit.evaluateHandle(async (k, scene) => {
    const rig = k.rigOf(await k.stage(scene), k.createRenderer());
    for (const mesh of ["cube", "shard"]) await rig.add({ mesh, size: 0.1 }, {});
    rig.mote.meshes = { cube: { material: new k.THREE.MeshBasicMaterial() } };
    // This object keeps the shaders compiled, which is slow in software. It is then hidden.
    rig.render();
    rig.mote.visible = false;
    rig.renderer.setSize(16, 12, false);
    return { rig, calls: k.spy(rig.renderer.getContext()) };
  }, busy);
  const cycle = async (rounds: number) => {
    const { live, draws } = await kit.evaluate(
      (k, [{ rig, calls }, rounds]) => {
        for (let i = 0; i < rounds; i++) {
          const object = new k.MoteObject(rig.world, rig.mote);
          rig.scene.add(object);
          object.update(rig.renderer, rig.camera);
          if (i % 10 === 0) rig.renderer.render(rig.scene, rig.camera);
          object.removeFromParent().dispose();
        }
        return { live: k.liveObjects(calls), draws: rig.renderer.info.render.calls };
      },
      [host, rounds] as const,
    );
    assert.ok(draws >= 6);
    assert.equal(live, 0);
  };
  await cycle(900); // until the browser has finished compiling three.js, which takes memory too
  await assertNoLeak(1000, cycle);
});
