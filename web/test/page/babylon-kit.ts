// The page's half of the test of the Babylon.js example: a red wall at z = 0, seen from above and to one side.
import { ArcRotateCamera } from "@babylonjs/core/Cameras/arcRotateCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createWorld } from "motefx";
import { addParticles } from "../../../examples/web/babylon/particles.ts";
import { canvasOf, readGL } from "../pixels/stage.ts";

const [width, height] = [160, 120];

const places = {
  inFront: new Vector3(0.6, 0.5, 1),
  justInFront: new Vector3(-0.6, 0.5, 0.05),
  justBehind: new Vector3(0, -0.5, -0.05),
  beside: new Vector3(2.4, 0, -1),
};

/** Returns the colour where each particle should be, and how many values differ once the particles have gone. */
export async function play(): Promise<Record<string, unknown>> {
  const canvas = canvasOf(width, height);
  const scene = new Scene(new Engine(canvas, false));
  scene.useRightHandedSystem = true;
  const camera = new ArcRotateCamera("camera", 1.3, 1.3, 5, Vector3.Zero(), scene);
  // The wall's colour comes from a texture, since Babylon remembers which one it has bound.
  const material = Object.assign(new StandardMaterial("red", scene), { disableLighting: true });
  material.emissiveTexture = RawTexture.CreateRGBATexture(Uint8Array.of(255, 0, 0, 255), 1, 1, scene);
  CreateBox("wall", { width: 2, height: 2, depth: 0.01 }, scene).material = material;
  await scene.whenReadyAsync();

  const render = (): Uint8Array => {
    scene.render();
    return readGL(canvas.getContext("webgl2") as WebGL2RenderingContext, width, height);
  };
  const before = render();
  const world = await createWorld({ dimensions: 3 });
  const emitter = { bursts: [{ time: 0, count: 1 }], lifetime: 10, size: 0.2, sprite: "square", color: "#0f0" };
  const effect = await world.load({ version: 1, dimensions: 3, emitters: [emitter] });
  for (const { x, y, z } of Object.values(places)) world.play(effect, { x, y, z });
  world.update(0.02);
  addParticles(scene, world);
  render();
  const pixels = render();

  const result: Record<string, unknown> = {};
  for (const [name, place] of Object.entries(places)) {
    const viewport = camera.viewport.toGlobal(width, height);
    const { x, y } = Vector3.Project(place, Matrix.Identity(), scene.getTransformMatrix(), viewport);
    const start = 4 * (width * Math.floor(y) + Math.floor(x));
    result[name] = Array.from(pixels.slice(start, start + 3));
  }
  world.clear();
  result.changedAfterwards = render().filter((value, i) => value !== before[i]).length;
  scene.dispose();
  return result;
}
