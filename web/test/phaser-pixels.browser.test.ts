// With WebGL 1, Phaser draws every scene that PixiJS draws.
import { page } from "./phaser/host.ts";
import { type Suite, testScenes } from "./pixels/compare.ts";
import { suites } from "./pixels/suites.ts";

const twins: Record<string, string> = { pixi: "phaser", pixiOpaque: "phaserOpaque", canvas: "phaserCanvas" };

/** Phaser's Canvas renderer leaves the drawing to motefx/canvas, so it needs only the scenes of cameras and frames. */
const onCanvas = /turned camera|named|3D billboards/;

function twinsOf(suite: Suite): Suite[] {
  const twin = twins[suite.drawer.split("#")[1]];
  const scenes = suite.scenes.filter(({ name }) => twin !== "phaserCanvas" || onCanvas.test(name));
  return twin ? [{ ...suite, scenes, drawer: `/web/test/phaser/kit.ts#${twin}` }] : [];
}

testScenes("Chromium", () => page, suites.flatMap(twinsOf));
