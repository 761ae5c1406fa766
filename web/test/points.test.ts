// The game's points to be born at, and the helpers that take them from images and meshes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld, type EffectDefinition } from "motefx";
import { imagePoints, meshPoints } from "motefx/points";
import { BoxGeometry, DataTexture, Float32BufferAttribute, PlaneGeometry } from "three";

const dust: EffectDefinition = {
  version: 1,
  emitters: [
    {
      bursts: [{ count: 1 }],
      lifetime: 9,
      direction: "outward",
      speed: 60,
      shape: { type: "points", points: [[0, 0]], perPoint: true, order: "sequence" },
    },
  ],
};

test("setPoints gives places, normals and colours, which a snapshot keeps", async () => {
  const world = await createWorld({ maxPoints: 3 });
  const instance = world.play(await world.load(dust), { x: 100 });
  const points = [
    { x: 1, y: 2, normal: { x: 0, y: -3 }, color: 0x102030 },
    { x: 5, y: 0, color: "#ff000080" },
    { x: -5, y: 0, color: 0 },
  ];
  assert.equal(instance.setPoints(points), true);
  assert.equal(instance.setPoints([...points, { x: 0, y: 0 }]), false);
  assert.equal(instance.setPoints([{ x: Number.NaN, y: 0 }]), false);
  assert.throws(() => instance.setPoints([{ x: 0, y: 0, color: 0.5 }]), /color/);
  world.restore(world.snapshot());
  world.step();
  assert.deepEqual(
    world.particles().map(({ position, color }) => [Math.round(position.x), Math.round(position.y), color]),
    [
      [101, 1, "#102030ff"],
      [106, 0, "#ff000080"],
      [94, 0, "#000000ff"],
    ],
  );
});

test("imagePoints takes a frame's opaque pixels", () => {
  const sheet = { width: 4, height: 2, data: new Uint8Array(32) };
  sheet.data.set([9, 9, 9, 255], 0);
  sheet.data.set([255, 0, 0, 255], 4 * 3);
  sheet.data.set([0, 0, 255, 200, 1, 1, 1, 100], 4 * 6);
  assert.deepEqual(imagePoints(sheet, { frame: { x: 2, y: 0, width: 2, height: 2 }, size: 8, yUp: true }), [
    { x: 2, y: 2, color: 0xff0000 },
    { x: -2, y: -2, color: "#0000ffc8" },
  ]);
  assert.throws(() => imagePoints(sheet, { frame: { x: 3, y: 0, width: 2, height: 2 } }), /within the image/);
  assert.throws(() => imagePoints(sheet, { spacing: 0 }), /above 0/);
  assert.throws(() => imagePoints({ ...sheet, width: 5 }), /four bytes each/);
});

test("meshPoints covers a three.js geometry by area", () => {
  const faces = new Map<string, number>();
  for (const { x = 0, y = 0, z = 0, normal } of meshPoints(new BoxGeometry(1, 2, 3), 2200)) {
    const n = [normal?.x, normal?.y, normal?.z].map((part) => Math.round(part as number));
    assert.ok(Math.abs((2 * x * n[0]) / 1 + (2 * y * n[1]) / 2 + (2 * z * n[2]) / 3 - 1) < 1e-9);
    faces.set(`${n}`, (faces.get(`${n}`) ?? 0) + 1);
  }
  assert.deepEqual([...faces.values()], [600, 600, 300, 300, 200, 200]);
});

test("meshPoints takes colours from the vertices and a texture, and plain arrays too", () => {
  const plane = new PlaneGeometry(2, 2);
  plane.setAttribute("color", new Float32BufferAttribute(Array(12).fill(0.2159), 3)); // 128 in sRGB
  const texture = new DataTexture(new Uint8Array([255, 0, 0, 255, 0, 0, 255, 255]), 1, 2);
  for (const { y = 0, color } of meshPoints(plane, 40, texture)) assert.equal(color, y < 0 ? 0x800000 : 0x000080);

  const position = [0, 0, 0, 1, 0, 0, 0, 1, 0];
  assert.deepEqual(meshPoints({ attributes: { position } }, 1)[0].normal, { x: 0, y: 0, z: 1 });
  assert.throws(() => meshPoints({ attributes: { position }, index: [0, 1, 3] }, 1), /positions exist/);
  assert.throws(() => meshPoints({ attributes: { position } }, 1, texture), /uv for a texture/);
});
