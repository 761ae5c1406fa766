// What is misspelt or misshapen works as meant, or throws with its name.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld, type World } from "motefx";
import { CanvasRenderer, overlay } from "motefx/canvas";
import { formatEffect, importPixi } from "motefx/import";
import { MoteObject } from "motefx/three";
import { WebGLRenderer } from "motefx/webgl";
import { Quaternion, Vector3 } from "three";

/** Lets a test pass what the types forbid, as a program in JavaScript can. */
const loose = (value: unknown) => value as never;

const waiting = { version: 1, emitters: [{ name: "dots", lifetime: 9, collidesWith: ["walls"], speed: 600 }] };

async function start() {
  const world = await createWorld();
  const fx = await world.load(waiting);
  return { world, fx, instance: world.play(fx) };
}

test("a bad option of createWorld is named, with the nearest right one", async () => {
  const cases: [unknown, RegExp][] = [
    [{ capasity: 5 }, /no field "capasity"; did you mean "capacity"/],
    [{ baseURL: "/" }, /did you mean "baseUrl"/],
    [{ wasmUrl: "/a.wasm" }, /did you mean "wasm"/],
    [{ zebra: 1 }, /its fields are capacity, seed/],
    [{ stepRate: 59.94 }, /stepRate must be a whole number, got 59.94; did you mean 60/],
    [{ maxParticles: 5 }, /its fields are capacity/],
    [{ stepRate: 1 / 60 }, /stepRate must be a whole number, got [\d.]+$/],
    [{ capacity: Number.NaN }, /capacity must be a finite number, got NaN/],
    [{ wasm: new URL("../dist/tools.wasm", import.meta.url) }, /is not this version's: copy it/],
    [{ catchUp: "fastForward" }, /did you mean "fast-forward"/],
    [{ dimensions: "3d" }, /dimensions must be a number, got "3d"/],
    [{ timed: "false" }, /timed must be true or false/],
    [{ layers: ["sky"] }, /layers: an item must be an object, got "sky"/],
    [{ layers: { name: "sky" } }, /layers must be an array/],
    [{ layers: [{ name: "sky", projecton: 1 }] }, /did you mean "projection"/],
    [{ wasm: {} }, /wasm must be a string or a URL/],
    [5000, /config must be an object, got 5000/],
  ];
  for (const [config, message] of cases) await assert.rejects(createWorld(loose(config)), message);
});

test("a bad argument is named, and changes nothing", async () => {
  const { world, fx, instance } = await start();
  const before = world.hash();
  const cases: [() => unknown, RegExp][] = [
    [() => world.play(fx, loose({ position: { x: 1, y: 2 } })), /"position"; put x, y and z in the object itself/],
    [() => world.play(fx, loose({ x: 1, y: 2, scael: 2 })), /did you mean "scale"/],
    [() => world.play(fx, loose([1, 2])), /options must be an object.*got \[1,2\]/],
    [() => world.play(fx, loose({ scale: { x: 2, y: 2 } })), /scale must be a number, got \{ x, y \}/],
    [() => world.play(fx, loose({ orientation: { x: 0, y: 1, z: 0 } })), /orientation must be a quaternion/],
    [() => world.play(loose("fire")), /world\.load.*got "fire"/],
    [() => Reflect.apply(world.play, world, [fx, { x: 1 }, { scale: 2 }]), /the place and the options in one object/],
    [() => world.unload(loose("fire")), /world\.load/],
    [() => world.batches(loose({ position: { x: 1 } })), /camera has no field "position"/],
    [() => world.batches(loose({ widht: 5 })), /did you mean "width"/],
    [() => world.select({}, loose("sky")), /selection must be an object/],
    [() => world.select({}, loose({ layers: "sky" })), /did you mean "layer"/],
    [() => world.select({}, loose({ instance: instance.id })), /an instance that play gave/],
    [() => world.update(loose(undefined)), /update: seconds must be a number/],
    [() => world.setFrozen(loose(undefined)), /setFrozen: frozen must be true or false/],
    [() => world.setQuality(loose("hihg")), /did you mean "high"/],
    [() => world.setForce("f", loose({ type: "wind", strenght: 1 })), /did you mean "strength"/],
    [() => world.setCollider("c", loose({ type: "box", centre: {} })), /did you mean "center"/],
    [() => world.setTile("t", 1, 2, loose(true), loose(undefined)), /setTile: z must be a number, got true/],
    [() => world.setTile("t", 1.5, 2, 0, true), /x must be a whole number/],
    [() => instance.moveTo(loose({ clientX: 1, clientY: 2 })), /moveTo: to has no field "clientX"/],
    [() => instance.moveTo(loose({ x: 1, Y: 2 })), /did you mean "y"/],
    [() => instance.burst(loose("dots")), /burst: count must be a number/],
    [() => instance.burst(loose(10), loose("dots")), /burst: emitter must be a string/],
    [() => instance.setTargets(loose([[1, 2]])), /must be a point/],
    [() => instance.setParameter(loose({ heat: 1 }), loose(undefined)), /name must be a string/],
  ];
  for (const [call, message] of cases) assert.throws(call, message);
  await assert.rejects(world.load("fire", loose({ base: "/" })), /did you mean "baseUrl"/);
  await assert.rejects(world.load(loose(Promise.resolve("fire"))), /await/);
  await assert.rejects(world.points(loose({ text: "A", size: 9, space: 1 })), /did you mean "spacing"/);
  assert.equal(world.hash(), before);
});

test("other shapes of a call do what the plain one does", async () => {
  type Call = (started: Awaited<ReturnType<typeof start>>) => unknown;
  const wall = { type: "plane", point: { y: -20 }, normal: { y: 1 } } as const;
  const pairs: [Call, Call][] = [
    [({ instance }) => instance.burst(10), ({ instance }) => instance.burst("", 10)],
    [
      ({ world }) => world.setCollider("c", wall, ["a", "walls"]),
      ({ world }) => world.setCollider("c", wall, "a", "walls"),
    ],
    [({ instance }) => instance.setScale(loose("2.5")), ({ instance }) => instance.setScale(2.5)],
    [({ world, fx }) => world.play(fx, new Vector3(1, 2, 0)), ({ world, fx }) => world.play(fx, { x: 1, y: 2 })],
    [
      ({ instance }) => instance.teleport(loose({ x: 1, y: 2, health: 3 })),
      ({ instance }) => instance.teleport({ x: 1, y: 2 }),
    ],
  ];
  const hashAfter = async (call: Call) => {
    const started = await start();
    started.instance.setOrientation(new Quaternion());
    call(started);
    started.instance.burst("dots", 1);
    started.world.update(0.2);
    return started.world.hash();
  };
  const untouched = await hashAfter(() => {});
  for (const [loosely, plainly] of pairs) {
    const expected = await hashAfter(plainly);
    assert.notEqual(expected, untouched);
    assert.equal(await hashAfter(loosely), expected, String(loosely));
  }
});

test("the other entry points check their options too", async () => {
  const world: World = await createWorld({ dimensions: 3 });
  const context = loose({ drawImage() {}, texStorage2D() {} });
  assert.throws(() => new CanvasRenderer(context, loose({ sprite: {} })), /did you mean "sprites"/);
  assert.throws(() => new WebGLRenderer(context, loose({ devicePixelRatio: 2 })), /did you mean "pixelRatio"/);
  assert.throws(() => new MoteObject(world, loose({ softness: true })), /softness must be a number/);
  assert.throws(() => new MoteObject(world, loose({ meshes: { cubes: {} } })), /did you mean "cube"/);
  await assert.rejects(overlay(loose({ zindex: 1 })), /did you mean "zIndex"/);
  await assert.rejects(importPixi({}, loose({ texture: "a" })), /did you mean "textures"/);
  await assert.rejects(formatEffect({}, loose({ toolsWasm: "a" })), /did you mean "wasm"/);
});
