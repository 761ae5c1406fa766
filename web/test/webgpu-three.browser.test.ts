// motefx/three/webgpu in a scene, on both backends of WebGPURenderer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { kit, session } from "./webgpu/host.ts";

function assertClose(actual: readonly number[], expected: readonly number[], what: string = ""): void {
  const isClose = expected.every((value, i) => Math.abs(actual[i] - value) <= 2);
  assert.ok(isClose, `${what} got ${actual.join(", ")}, want ${expected.join(", ")}`);
}

/** The sRGB transfer function of IEC 61966-2-1, from linear light to a level of 255. */
const toLevel = (light: number): number => 255 * (1.055 * light ** (1 / 2.4) - 0.055);

for (const forceWebGL of [false, true]) {
  const backend = forceWebGL ? "forceWebGL" : "WebGPU";

  test(`${backend}: in a pass, brightness above 1 reaches bloom, and edges are soft`, async () => {
    const { dim, bright, soft } = await kit.evaluate(async (k, forceWebGL) => {
      const rig = await k.rig({ forceWebGL });
      const { pass, mrt, output, emissive } = k.TSL;
      const scene = pass(rig.scene, rig.camera).setMRT(mrt({ output, emissive }));
      const color = scene.getTextureNode("output");
      const glow = k.bloom(color, 1, 0, 1.1);
      const pipeline = new k.THREE.RenderPipeline(rig.renderer, color.add(glow));
      const pixel = async (right: number) => {
        await new Promise(requestAnimationFrame); // a pass renders once a frame
        return (await rig.pixel(right, 0, () => pipeline.render()))[0];
      };
      rig.wall(-2.25, "black");
      await rig.add({}, { z: -2 });
      const dim = await pixel(22);
      rig.mote.softness = 1;
      const soft = await pixel(0);
      rig.mote.softness = 0;
      await rig.add({ blend: "add", brightness: 4 }, { z: -2 });
      return { dim, soft, bright: await pixel(22) };
    }, forceWebGL);
    assertClose([dim, soft], [0, toLevel(0.25)]);
    assert.ok(bright > 100, `beside the bright sprite, the level is ${bright}`);
  });

  test(`${backend}: on a canvas particles blend in sRGB, and leave the scene as it was`, async () => {
    const pixels = await kit.evaluate(async (k, forceWebGL) => {
      const rig = await k.rig({ forceWebGL });
      rig.wall(-5, "#204080");
      await rig.add({ color: "#ffffff80" }, { z: -2 });
      const pixels = [await rig.pixel(), await rig.pixel(40)];
      const twin = rig.mote.clone();
      rig.scene.add(twin);
      twin.update(rig.renderer, rig.camera);
      pixels.push(await rig.pixel(), await rig.pixel(40));
      twin.removeFromParent().dispose();
      rig.wall(-4, "black");
      rig.mote.linear = true;
      pixels.push(await rig.pixel());

      rig.mote.linear = false;
      rig.world.clear();
      for (let i = 0; i < 3; i++) await rig.add({ blend: "add" }, { z: -2 });
      await rig.add({ color: "#00000080" }, { z: -1 });
      return [...pixels, await rig.pixel()];
    }, forceWebGL);
    const wall = [0x20, 0x40, 0x80];
    const under = (share: number) => wall.map((level) => 255 + (level - 255) * share);
    const expected = [under(0.5), wall, under(0.25), wall, [toLevel(0.5)], [127]];
    for (const [i, pixel] of pixels.entries()) assertClose(pixel, expected[i], `picture ${i}:`);
  });

  test(`${backend}: particles follow fog, a fog node and clipping planes`, async () => {
    const pixels = await kit.evaluate(async (k, forceWebGL) => {
      const { THREE, TSL } = k;
      const rig = await k.rig({ forceWebGL });
      rig.renderer.setClearColor(0, 1);
      await rig.add({ color: "#ff0000" }, { x: -1, z: -2 });
      await rig.add({ color: "#ff0000", blend: "add" }, { x: 1, z: -2 });
      const both = async () => [await rig.pixel(-30), await rig.pixel(30)];
      rig.scene.fog = new THREE.Fog("#0000c0", 1, 3);
      const pixels = await both();
      rig.scene.fog = null;
      rig.scene.fogNode = TSL.fog(TSL.color("#00ff00"), TSL.step(0, TSL.positionWorld.x).oneMinus());
      pixels.push(...(await both()));
      rig.scene.fogNode = null;
      const group = new THREE.ClippingGroup().add(rig.mote);
      group.clippingPlanes = [new THREE.Plane(new THREE.Vector3(1, 0, 0), 0)];
      rig.scene.add(group);
      return [...pixels, ...(await both())];
    }, forceWebGL);
    // biome-ignore format: a row for each scene
    const expected = [
      [128, 0, 96], [128, 0, 0],
      [0, 255, 0], [255, 0, 0],
      [0, 0, 0], [255, 0, 0],
    ];
    for (const [i, pixel] of pixels.entries()) assertClose(pixel, expected[i], `pixel ${i}:`);
  });

  test(`${backend}: it draws the game's meshes and textures, upright`, async () => {
    const pixels = await kit.evaluate(async (k, forceWebGL) => {
      const { THREE } = k;
      const rig = await k.rig({ forceWebGL });
      const picture = new THREE.RenderTarget(16, 16);
      const wall = rig.wall(-1, "#ff8000").translateY(50);
      rig.renderer.setRenderTarget(picture);
      rig.renderer.render(rig.scene, rig.camera);
      rig.renderer.setRenderTarget(null);
      wall.removeFromParent();
      rig.mote.sprites = { picture: picture.texture };
      rig.mote.meshes = { cube: { material: new THREE.MeshBasicMaterial({ transparent: true }) } };
      await rig.add({ sprite: { name: "picture" } }, { z: -2 });
      await rig.add({ mesh: "cube", color: "#4080c0" }, { x: 2, z: -3 });
      return [await rig.pixel(0, -8), await rig.pixel(0, 8), await rig.pixel(40)];
    }, forceWebGL);
    assertClose(pixels.flat(), [255, 128, 0, 255, 0, 0, 0, 0, 0x40, 0x80, 0xc0, 255]);
  });

  test(`${backend}: a mirror shows what is behind the camera, also after a resize`, async () => {
    const pixels = await kit.evaluate(async (k, forceWebGL) => {
      const rig = await k.rig({ forceWebGL }, { softness: 0.1 });
      const reflection = k.TSL.reflector();
      const mirror = rig.wall(-1, "black").add(reflection.target);
      mirror.material = new k.THREE.MeshBasicNodeMaterial({ colorNode: reflection });
      await rig.add({ color: "#4080c0" }, { z: 1 });
      await rig.add({ color: "#c08040", size: 0.1 }, { x: 0.25, z: -0.5 });
      rig.renderer.setSize(80, 60, false);
      await rig.draw();
      rig.renderer.setSize(160, 120, false);
      await new Promise(requestAnimationFrame); // a mirror renders once a frame
      return [await rig.pixel(), await rig.pixel(30)];
    }, forceWebGL);
    assertClose(pixels.flat(), [0x40, 0x80, 0xc0, 255, 0xc0, 0x80, 0x40, 255]);
  });

  test(`${backend}: dispose frees all that an object has made`, async () => {
    const counts = await kit.evaluate(async (k, forceWebGL) => {
      const counts = [];
      for (let i = 0; i < 3; i++) {
        const rig = await k.rig({ forceWebGL }, { softness: 1 });
        for (const look of [{ blend: "add" }, { blend: "overlay" }, { mesh: "cube" }, { material: { dissolve: {} } }]) {
          await rig.add(look, { z: -2 });
        }
        await rig.draw();
        rig.mote.dispose();
        rig.world.dispose();
        await rig.draw();
        counts.push({ ...rig.renderer.info.memory });
      }
      return counts;
    }, forceWebGL);
    assert.deepEqual(counts[2], counts[0]);
  });
}

test("a missing sprite is reported once, and the rest is drawn", async () => {
  const pixel = await kit.evaluate(async (k) => {
    const rig = await k.rig({});
    await rig.add({ sprite: { name: "coin" } }, { z: -1 });
    await rig.add({ color: "#ff0000" }, { z: -2 });
    await rig.draw();
    return rig.pixel();
  });
  assertClose(pixel, [255, 0, 0, 255]);
  assert.deepEqual(session.errors.splice(0), [
    `mote: an effect uses the sprite "coin", which is not in the renderer's sprites`,
  ]);
});

test("each entry point, given the other's renderer, names the other", async () => {
  const [forWebGL, forWebGPU] = await kit.evaluate(async (k) => {
    const { world, renderer, camera, mote } = await k.rig({});
    const { MoteObject, sharedRenderer } = await k.importWebGLKit();
    return [
      k.thrown(() => new MoteObject(world).update(renderer as never, camera)),
      k.thrown(() => mote.update(sharedRenderer() as never, camera)),
    ];
  });
  assert.match(forWebGL, /For a WebGPURenderer, import MoteObject from "motefx\/three\/webgpu"/);
  assert.match(forWebGPU, /For a WebGLRenderer, import MoteObject from "motefx\/three"/);
});

// Reversed depth comes last, since it also reverses a camera that all of three.js's renderers share.
for (const more of [
  {},
  { antialias: true, stencil: true },
  { logarithmicDepthBuffer: true },
  { reversedDepthBuffer: true },
]) {
  for (const forceWebGL of [false, true]) {
    test(`${JSON.stringify({ forceWebGL, ...more })}: a sprite fades by its distance from the scene, which hides what is behind`, async () => {
      const levels = await kit.evaluate(
        async (k, options) => {
          const rig = await k.rig(options, { softness: 1 });
          await rig.add({}, { z: -2 });
          const wall = rig.wall(-2.25, "black");
          const levels = [(await rig.pixel())[0]];
          rig.camera = new k.THREE.OrthographicCamera(-2, 2, 1.5, -1.5, 0.1, 20);
          wall.position.z = -2.5;
          levels.push((await rig.pixel())[0]);
          rig.mote.softness = 0;
          levels.push((await rig.pixel())[0]);
          wall.position.z = -1.5;
          return [...levels, (await rig.pixel())[0]];
        },
        { forceWebGL, ...more },
      );
      assertClose(levels, [255 / 4, 255 / 2, 255, 0]);
    });
  }
}

test("the example draws", async () => {
  const page = await session.open(undefined, { viewport: { width: 160, height: 120 } });
  await page.addInitScript(() => {
    const { drawIndexed } = GPURenderPassEncoder.prototype;
    GPURenderPassEncoder.prototype.drawIndexed = function (indices, instances = 1, ...rest) {
      if (indices === 6 && instances > 1) document.title = "sprites";
      drawIndexed.call(this, indices, instances, ...rest);
    };
  });
  await page.goto(`${session.site.url}/examples/web/webgpu/`);
  await page.waitForFunction(() => document.title === "sprites");
  assert.equal(await page.locator("output").textContent(), "WebGPU");
  await page.close();
});
