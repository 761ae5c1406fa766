// Stereo rendering in an emulated headset. Each eye is 200 pixels square, so at a depth of 1 m a metre spans 100.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { session } from "./pixels/hosts.ts";
import { assertClose, kitOf } from "./three/host.ts";

const page = await session.open(undefined, { viewport: { width: 400, height: 200 } });
const kit = await kitOf(page);
const vr = await kit.evaluateHandle(async (k, path) => {
  const { install, present }: typeof import("./three/headset.ts") = await import(path);
  const device = install();
  const rig = await k.rig({ sprites: { white: k.whiteTexture() } }, k.createRenderer());
  rig.renderer.setClearColor(0, 1);
  rig.renderer.setSize(400, 200, false); // the emulator draws on the canvas
  const frame = await present(rig);
  const draw = () => frame(() => rig.draw());
  const eyes = async () => {
    const pixels = await draw();
    return [k.extent(pixels, 400, 0, 200), k.extent(pixels, 400, 200, 400)];
  };
  /** The red in the middle of the left eye, and of the right. */
  const middles = async () => {
    const pixels = await draw();
    return [100, 300].map((x) => pixels[4 * (400 * 100 + x)]);
  };
  const turn = (x: number, y: number, z: number) => {
    const q = new k.THREE.Quaternion().setFromEuler(new k.THREE.Euler(x, y, z, "YXZ"));
    device.quaternion.set(q.x, q.y, q.z, q.w);
  };
  return { k, device, rig, frame, eyes, middles, turn, white: { sprite: { name: "white" } } };
}, "/web/test/three/headset.ts");

beforeEach(() =>
  vr.evaluate(({ rig, device, turn }) => {
    rig.world.clear();
    rig.scene.background = null;
    device.position.set(0, 0, 0);
    turn(0, 0, 0);
  }),
);

test("each eye sees a sprite at its size, with the parallax of its depth, from one filling of the batches", async () => {
  const { eyes, fills, hashes } = await vr.evaluate(async ({ rig, eyes, white }) => {
    await rig.add({ ...white, size: 0.32, height: 0.16 }, { z: -0.8 });
    const { world } = rig;
    const before = world.hash();
    const batches = world.batches.bind(world);
    let fills = 0;
    world.batches = (camera) => {
      fills++;
      return batches(camera);
    };
    return { eyes: await eyes(), fills, hashes: [before, world.hash()] };
  });
  const size = { y: 100, width: 40, height: 20 };
  assert.deepEqual(eyes, [
    { x: 104, ...size },
    { x: 96, ...size },
  ]);
  assert.equal(fills, 1);
  assert.equal(hashes[0], hashes[1]);
});

test("when the head rolls, sprites stay upright in the world", async () => {
  const [quarter, eighth] = await vr.evaluate(async ({ rig, eyes, turn, white }) => {
    await rig.add({ ...white, size: 0.8, height: 0.2 }, { z: -1 });
    turn(0, 0, Math.PI / 2);
    const quarter = await eyes();
    turn(0, 0, Math.PI / 4);
    return [quarter, await eyes()];
  });
  for (const { width, height } of quarter) assertClose([width, height], [20, 80], 1);
  for (const { width, height } of eighth) assertClose([width, height], [100 * Math.SQRT1_2, 100 * Math.SQRT1_2], 2);
});

test("both eyes see one orientation, even of a sprite almost straight overhead", async () => {
  // It lies 1 cm ahead of the point between the eyes. Facing each eye would turn it 73 degrees, in opposite ways.
  const eyes = await vr.evaluate(async ({ rig, eyes, turn, white }) => {
    await rig.add({ ...white, size: 0.8, height: 0.2 }, { y: 1, z: -0.01 });
    turn(Math.PI / 2, 0, 0);
    return eyes();
  });
  for (const { width, height } of eyes) assertClose([width, height], [80, 20], 1);
});

test("the head's place counts from the camera's parent, and what only one eye sees is drawn", async () => {
  const [left, right] = await vr.evaluate(async ({ k, rig, device, eyes, white }) => {
    const player = new k.THREE.Group().add(rig.camera);
    player.position.set(10, 0, 0);
    device.position.set(0, 1.6, 0);
    await rig.add({ ...white, size: 0.012 }, { x: 10.515, y: 1.6, z: -0.5 });
    const seen = await eyes();
    player.remove(rig.camera);
    return seen;
  });
  assert.equal(left.width, 0);
  assertClose([right.x], [100 + (100 * (0.515 - 0.032)) / 0.5], 1);
});

test("particles fade, and meshes shrink, before they touch the eyes", async () => {
  const { sprite, sheet, meshes } = await vr.evaluate(async ({ k, rig, middles, eyes, white }) => {
    const at = async (emitter: object, z: number, more = {}) => {
      rig.world.clear();
      await rig.add(emitter, { z, ...more });
      return middles();
    };
    const sprite = [await at(white, -0.6), await at(white, -0.325), await at(white, -0.14)];
    // A wide flat sprite, whose centre is far away.
    const orientation = { x: 1, y: 0, z: 0, w: 1 };
    const sheet = await at({ ...white, facing: "plane", size: 10 }, -0.14, { x: 3, orientation });
    const meshes = [];
    for (const hosts of [{}, { cube: { material: new k.THREE.MeshBasicMaterial() } }]) {
      rig.mote.meshes = hosts;
      for (const z of [-0.6, -0.14]) {
        await at({ mesh: "cube", size: 0.1 }, z);
        meshes.push((await eyes())[0].height);
      }
    }
    return { sprite, sheet, meshes };
  });
  assertClose(sprite.flat(), [255, 255, 127.5, 127.5, 0, 0], 1.5);
  assert.deepEqual(sheet, [0, 0]);
  assertClose(meshes, [10 / 0.55, 0, 10 / 0.55, 0], 1);
});

test("overlay reads each eye's own picture", async () => {
  const reds = await vr.evaluate(async ({ rig, middles, white }) => {
    await rig.add({ ...white, color: "#c0c0c0", blend: "overlay" }, { z: -1 });
    const walls = ["#404040", "#202020"].map((color) => rig.wall(-2, color));
    for (const [eye, wall] of walls.entries()) wall.layers.set(eye + 1);
    const reds = await middles();
    rig.scene.remove(...walls);
    return reds;
  });
  assertClose(reds, [(2 * 0xc0 * 0x40) / 255, (2 * 0xc0 * 0x20) / 255], 1);
});

test("screen-space emitters are not drawn in the headset, and come back after it", async () => {
  const [inside, after] = await vr.evaluate(async ({ rig, middles, white }) => {
    await rig.add({ ...white, space: "screen", size: 2000 }, {}, 2);
    const inside = await middles();
    await rig.renderer.xr.getSession()?.end();
    return [inside, [...rig.draw().subarray(0, 4)]];
  });
  assert.deepEqual(inside, [0, 0]);
  assert.deepEqual(after, [255, 255, 255, 255]);
});
