// On WebGPU, PixiJS and three.js draw every scene that they draw on WebGL.
import { type Suite, testScenes } from "./pixels/compare.ts";
import { suites } from "./pixels/suites.ts";
import { page } from "./webgpu/host.ts";

const twins: Record<string, string[]> = {
  pixi: ["pixiWebGPU"],
  pixiOpaque: ["pixiOpaqueWebGPU"],
  three: ["threeWebGPU", "threeForceWebGL"],
  threeOpaque: ["threeOpaqueWebGPU", "threeOpaqueForceWebGL"],
};

function twinsOf({ drawer, scenes, tolerance }: Suite): Suite[] {
  return (twins[drawer.split("#")[1]] ?? []).map((name) => ({
    drawer: `/web/test/webgpu/kit.ts#${name}`,
    scenes,
    tolerance(scene, browser) {
      // WebGPURenderer's frame holds floats, so within one batch a sum that passes white is not limited.
      const passesWhite = name.startsWith("three") && /factors (dst-color, src-color|one, src-alpha)/.test(scene.name);
      return { ...tolerance(scene, browser), ...(passesWhite && { outliers: 0.02 }) };
    },
  }));
}

testScenes("Chromium", () => page, suites.flatMap(twinsOf));
