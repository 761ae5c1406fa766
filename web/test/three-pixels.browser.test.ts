// The tolerance here is the one that docs/web-renderers.md states.
import { test } from "node:test";
import { assertNear, reference } from "./pixels/compare.ts";
import { together } from "./pixels/hosts.ts";
import { kit, upright } from "./three/host.ts";

const close = { mean: 2, outliers: 0.005 };
const busy = upright(together("blend overlay on opaque", "ribbons of light", "named grid"));
const dense = { ...busy, camera: { ...busy.camera, width: 320, height: 240 } };
const [expected, expectedDense] = reference([busy, dense]);

test("it draws at a pixel ratio, and on a smoothed canvas", async () => {
  const [doubled, smoothed] = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const rig = k.rigOf(stage);
    rig.renderer.setPixelRatio(2);
    return [rig.draw(), k.rigOf(stage, k.createRenderer({ antialias: true })).draw()];
  }, busy);
  assertNear(dense, doubled, expectedDense, close);
  assertNear(busy, smoothed, expected, { mean: 3, outliers: 0.04 });
});

test("the world moves, turns and scales with the object's parents", async () => {
  const drawn = await kit.evaluate(async (k, scene) => {
    const rig = k.rigOf(await k.stage(scene));
    const parent = new k.THREE.Group().add(rig.mote, rig.camera);
    parent.position.set(5, -3, 2);
    parent.rotation.set(1, 2, 3);
    parent.scale.setScalar(2);
    rig.scene.add(parent);
    return rig.draw();
  }, busy);
  assertNear(busy, drawn, expected, close);
});

test("drawing resumes after the context is lost and restored", async () => {
  const drawn = await kit.evaluate(async (k, scene) => {
    const stage = await k.stage(scene);
    const rig = k.rigOf(stage, k.createRenderer());
    rig.render();
    await k.loseContext(rig.renderer.getContext() as WebGL2RenderingContext, () => rig.render());
    k.rigOf(stage, rig.renderer); // three.js forgets the clear colour
    return rig.draw();
  }, busy);
  assertNear(busy, drawn, expected, close);
});
