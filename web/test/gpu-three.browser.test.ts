// Compiled effects in a three.js scene. At a depth of 1 m, a metre spans 100 pixels.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { WebGLRendererParameters } from "three";
import { assertNear, kitOf, provide, square } from "./gpu/host.ts";
import { session } from "./pixels/hosts.ts";

await provide(
  {
    solid: { ...square, size: 0.4, color: "#800000" },
    arm: { ...square, size: 0.2, offset: [0.5, 0, 0], space: "local" },
    glow: { ...square, size: 0.2, blend: "add" },
    riser: { ...square, size: 0.2, direction: [0, 1, 0], speed: 1 },
  },
  { dimensions: 3 },
);
await provide({ flat: { ...square, offset: [30, 20] } });

const page = await session.open(undefined, { viewport: { width: 400, height: 200 } });
const kit = await kitOf(page);
const host = await kit.evaluateHandle(async (k) => {
  const THREE = await import("three");
  const { GPUObject } = await import("motefx/gpu/three");
  function rig(parameters: WebGLRendererParameters = {}) {
    const renderer = new THREE.WebGLRenderer(parameters);
    renderer.setSize(400, 200, false);
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const camera = new THREE.PerspectiveCamera(90, 2, 0.05, 100);
    const mote = new GPUObject(renderer);
    const scene = new THREE.Scene().add(mote);
    const after = (steps: number) => {
      for (let i = 0; i < steps; i++) mote.update(1 / 60, camera);
      renderer.render(scene, camera);
      return k.look(gl);
    };
    return { renderer, gl, camera, mote, scene, after };
  }
  return { k, THREE, rig };
});

test("3D and 2D effects stand where they are played, in the object's coordinates", async () => {
  const seen = await host.evaluate(async ({ k, rig }) => {
    const { mote, after } = rig();
    const once = async (name: string, options: object) => {
      const instance = mote.play(await k.load(name), options);
      const picture = after(2);
      instance.kill();
      return picture;
    };
    const [turned, flat] = [
      await once("arm", { z: -1, orientation: { x: 0, y: 0, z: Math.SQRT1_2, w: Math.SQRT1_2 } }),
      await once("flat", { x: -0.5, y: 0.5, z: -1 }),
    ];
    const rotated = await once("arm", { z: -1, rotation: 90 });
    mote.position.set(1, 0, -2);
    mote.scale.setScalar(2);
    return { turned, rotated, flat, carried: await once("solid", { x: -0.5 }) };
  });
  assertNear(seen.turned, { x: 200, y: 50 }, 2);
  assertNear(seen.rotated, { x: 200, y: 150 }, 2);
  assertNear(seen.flat, { x: 180, y: 70, width: 20, height: 20 }, 2);
  assertNear(seen.carried, { x: 200, y: 100, width: 40, height: 40 }, 2);
});

for (const parameters of [{}, { logarithmicDepthBuffer: true }, { reversedDepthBuffer: true }]) {
  test(`a wall hides what is behind it and nothing in front, with ${JSON.stringify(parameters)}`, async () => {
    const seen = await host.evaluate(async ({ k, THREE, rig }, parameters) => {
      const { mote, scene, gl, after } = rig(parameters);
      const wall = new THREE.Mesh(new THREE.PlaneGeometry(1, 1), new THREE.MeshBasicMaterial({ color: 0 }));
      scene.add(wall);
      mote.play(await k.load("solid"), { z: -1 });
      const pictures = [-0.95, -1.05].map((z) => {
        wall.position.set(0.5, 0, z);
        return after(2);
      });
      return { pictures, error: gl.getError() };
    }, parameters);
    assertNear(seen.pictures[0], { x: 190, width: 20, height: 40 }, 2);
    assertNear(seen.pictures[1], { x: 200, width: 40, height: 40 }, 2);
    assert.equal(seen.error, 0);
  });
}

test("a canvas gets sRGB, a render target linear light, and a pass with another material nothing", async () => {
  const seen = await host.evaluate(async ({ k, THREE, rig }) => {
    const { mote, renderer, scene, camera, after } = rig();
    mote.play(await k.load("solid"), { z: -1 });
    const canvas = after(2).red;
    const [target, pixel] = [new THREE.WebGLRenderTarget(40, 20), new Uint8Array(4)];
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.readRenderTargetPixels(target, 20, 10, 1, 1, pixel);
    renderer.setRenderTarget(null);
    scene.overrideMaterial = new THREE.MeshNormalMaterial();
    return { canvas, target: pixel[0], overridden: after(0).area };
  });
  // 128 of 255 in sRGB is 0.216 in linear light.
  assertNear(seen, { canvas: 128, target: 55, overridden: 0 });
});

test("the scene's other objects are drawn as they would be without it", async () => {
  const seen = await host.evaluate(async ({ k, THREE, rig }) => {
    const { mote, scene, gl, after } = rig();
    const pane = (color: number, z: number, more: object) => {
      const mesh = new THREE.Mesh(new THREE.PlaneGeometry(1, 1), new THREE.MeshBasicMaterial({ color, ...more }));
      scene.add(mesh.translateZ(z));
      return mesh;
    };
    pane(0x00ff00, -1.5, {});
    pane(0xff0000, -2, {}).renderOrder = 1; // only the depth buffer hides it
    pane(0x0000ff, -1, { transparent: true, opacity: 0.5 }).renderOrder = 1;
    const middle = () =>
      after(2) && [
        ...k
          .pixelsOf(gl)
          .subarray(4 * (400 * 100 + 200))
          .subarray(0, 3),
      ];
    const without = middle();
    mote.play(await k.load("glow"), { x: 1, z: -1 });
    return { without, frames: [middle(), middle()], red: after(0).red };
  });
  assertNear(seen.without, { 0: 0, 1: 128, 2: 128 });
  assert.deepEqual([seen.frames, seen.red], [[seen.without, seen.without], 255]);
});

test("in a headset each eye has its parallax, and both see the same moment", async () => {
  const eyes = await host.evaluate(async ({ k, rig }, path) => {
    const { install, present }: typeof import("./three/headset.ts") = await import(path);
    install().position.set(0, 0, 0);
    const { mote, renderer, gl, after } = rig();
    const frame = await present({ renderer });
    mote.play(await k.load("riser"), { z: -0.8, y: -0.5 });
    return frame(() => {
      after(31);
      return [k.look(gl, 0, 200), k.look(gl, 200, 400)];
    });
  }, "/web/test/three/headset.ts");
  assertNear(eyes[0], { x: 104, y: 100, width: 25, height: 25 }, 1.5);
  assertNear(eyes[1], { x: 96, y: 100, width: 25, height: 25 }, 1.5);
});
