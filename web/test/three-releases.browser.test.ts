// Releases of three.js reverse depth in three ways: r170 to r178 in a uniform alone, later ones in the camera, and
// r185 also by reversing its list of objects.
import assert from "node:assert/strict";
import { test } from "node:test";
import { session } from "./pixels/hosts.ts";
import { blankPage } from "./site.ts";
import { assertClose, kitOf } from "./three/host.ts";

for (const release of ["three-r170", "three-r185", "three"]) {
  test(`${release}: reversed depth changes no softness, order or blend`, async () => {
    session.site.files.set("/release.html", blankPage({ three: `/node_modules/${release}/build/three.module.js` }));
    const page = await session.open("/release.html");
    const { reversed, soft, ordered, multiplied } = await (await kitOf(page)).evaluate(async (k) => {
      const { THREE } = k;
      const options = { reverseDepthBuffer: true, reversedDepthBuffer: true };
      const rig = await k.rig({ softness: 1 }, k.createRenderer(options));
      rig.renderer.getContext().clearDepth(0); // before r175, three.js leaves this to the game
      const twice = <T>(draw: () => T) => [draw(), draw()]; // a camera is reversed only once it has rendered
      await rig.add({}, { z: -2 });
      const wall = rig.wall(-2.25, "black");
      const softened = () => rig.light({ depthTexture: new THREE.DepthTexture(160, 120) })[0];
      const { camera } = rig;
      const soft = twice(softened);
      rig.camera = new THREE.OrthographicCamera(-2, 2, 1.5, -1.5, 0.1, 20);
      soft.push(...twice(softened));

      rig.camera = camera.clone();
      wall.removeFromParent();
      rig.world.clear();
      await rig.add({ mesh: "cube", color: "#000000" }, { z: -3 });
      await rig.add({ color: "#ff0000" }, { z: -2 });
      await rig.add({ color: "#0000ff80", sprite: { builtin: "square", filter: "nearest" } }, { z: -1 });
      const ordered = twice(() => rig.pixel());

      rig.world.clear();
      await rig.add({ color: "#804020", blend: "multiply" }, { z: -1 });
      return { reversed: rig.renderer.state.buffers.depth.getReversed(), soft, ordered, multiplied: rig.pixel() };
    });
    await page.close();
    assert.ok(reversed);
    assertClose(soft, [0.25, 0.25, 0.25, 0.25], 0.01, "softness:");
    for (const pixel of ordered) assertClose(pixel, [127, 0, 128, 255], 1, "order:");
    assertClose(multiplied, [0x80, 0x40, 0x20, 255], 1, "multiply on a clear canvas:");
  });
}
