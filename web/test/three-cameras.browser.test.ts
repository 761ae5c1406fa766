// Cameras that render the scene without being given to MoteObject.update.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "./pixels/compare.ts";
import { together } from "./pixels/hosts.ts";
import { assertClose, kit, upright } from "./three/host.ts";

test("a mirror shows a sprite facing it, also one that the main camera cannot see", async () => {
  const { direct, mirrored, behind } = await kit.evaluate(async (k) => {
    const rig = await k.rig({ sprites: { white: k.whiteTexture() } });
    const mirror = new k.Reflector(new k.THREE.PlaneGeometry(1.5, 3), { color: "#bcbcbc", multisample: 0 });
    // The mirror is turned 45 degrees, so the point (x, y, z) appears at (z + 2, y, x - 2).
    rig.scene.add(mirror.translateZ(-2).rotateY(Math.PI / 4));
    rig.renderer.setClearColor(0, 1);
    const white = { sprite: { name: "white" }, size: 0.8 };
    await rig.add({ ...white, space: "screen", size: 4, offset: [150, 5] }, {}, 2);
    await rig.add(white, { x: 2, z: -2 });
    const pixels = rig.draw();
    const [mirrored, direct] = [k.extent(pixels, 160, 50, 110), k.extent(pixels, 160, 110, 160)];
    rig.world.clear();
    await rig.add(white, { x: 6, z: -2 });
    return { direct, mirrored, behind: k.extent(rig.draw()) };
  });
  assertClose([mirrored.x, mirrored.y, mirrored.width, mirrored.height], [30, 60, 12, 12], 1);
  assertClose([behind.x, behind.y, behind.width, behind.height], [80, 60, 6, 6], 1);
  assert.ok(direct.width > 24, `the main camera's own sprite is ${direct.width} wide`);
});

test("another camera, a moved one and each of an ArrayCamera draw as if update had been given them", async () => {
  const shown = upright(together("sprites of all sizes", "ribbons of paint"));
  const { expected, drawn } = await kit.evaluate(async (k, scene) => {
    const rig = k.rigOf(await k.stage(scene));
    const { renderer, mote } = rig;
    const front = rig.camera as InstanceType<typeof k.THREE.PerspectiveCamera>;
    const side = front.clone();
    side.position.set(1, 0.3, 0.4);
    side.lookAt(0, 0, 0);
    rig.camera = side;
    const expected = rig.draw();

    const after = (given: typeof front, camera: typeof front, change = () => {}) => {
      mote.update(renderer, given);
      change();
      renderer.render(rig.scene, camera);
      return k.readGL(renderer.getContext() as WebGL2RenderingContext, 160, 120);
    };
    const moved = front.clone();
    const drawn = [after(front, side), after(moved, moved, () => moved.copy(side))];
    const halves = [side, front].map((camera, i) =>
      Object.assign(camera.clone(), { viewport: new k.THREE.Vector4(160 * i, 0, 160, 120) }),
    );
    for (const half of halves) half.updateMatrixWorld();
    drawn.push(after(front, new k.THREE.ArrayCamera(halves)));
    renderer.setViewport(0, 0, 160, 120);
    return { expected, drawn };
  }, shown);
  for (const pixels of drawn) assertNear(shown, pixels, expected, { mean: 0.01, outliers: 0 });
});

test("each face of a CubeCamera sees the sprite in front of it", async () => {
  const sizes = await kit.evaluate(async (k) => {
    const rig = await k.rig({ sprites: { white: k.whiteTexture() } });
    const places = [{ x: 2 }, { x: -2 }, { y: 2 }, { y: -2 }, { z: 2 }, { z: -2 }];
    for (const at of places) await rig.add({ sprite: { name: "white" } }, at);
    const target = new k.THREE.WebGLCubeRenderTarget(32);
    rig.camera.position.set(5, 0, 3);
    rig.mote.update(rig.renderer, rig.camera);
    new k.THREE.CubeCamera(0.1, 10, target).update(rig.renderer, rig.scene);
    return places.map((_, face) => {
      const pixels = new Uint8Array(4 * 32 * 32);
      rig.renderer.readRenderTargetPixels(target, 0, 0, 32, 32, pixels, face);
      const { width, height } = k.extent(pixels, 32);
      return [width, height];
    });
  });
  assert.deepEqual(sizes, Array(6).fill([8, 8]));
});
