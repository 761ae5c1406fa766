// A Babylon.js scene, with particles drawn by motefx/webgl. particles.ts joins the two.
import { ArcRotateCamera } from "@babylonjs/core/Cameras/arcRotateCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateCylinder } from "@babylonjs/core/Meshes/Builders/cylinderBuilder.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createWorld } from "motefx";
import { addParticles } from "./particles.ts";

const engine = new Engine(document.querySelector("canvas"), true, {}, true);
addEventListener("resize", () => engine.resize());

const scene = new Scene(engine);
scene.useRightHandedSystem = true;
scene.clearColor.set(0.04, 0.05, 0.1, 1);

const camera = new ArcRotateCamera("camera", 1.12, 1.25, 6, new Vector3(0, 0.9, 0), scene);
Object.assign(camera, { minZ: 0.1, maxZ: 100, lowerRadiusLimit: 3, upperRadiusLimit: 20, wheelPrecision: 40 });
camera.attachControl();
new HemisphericLight("sky", new Vector3(0, 1, 0), scene).diffuse.set(0.2, 0.24, 0.4);
new PointLight("fire", new Vector3(0, 0.9, 0), scene).diffuse.set(1, 0.6, 0.3);

const stone = new StandardMaterial("stone", scene);
stone.diffuseColor.set(0.6, 0.58, 0.56);
stone.specularColor.setAll(0);

function addCylinder(diameter: number, height: number, x: number, y: number, z: number): void {
  const mesh = CreateCylinder("stone", { diameter, height, tessellation: 48 }, scene);
  mesh.position.set(x, y, z);
  mesh.material = stone;
}
addCylinder(5.6, 0.2, 0, -0.1, 0);
addCylinder(0.9, 0.3, 0, 0.15, 0);
for (let i = 0; i < 6; i++) {
  addCylinder(0.3, 1.8, 1.6 * Math.cos((i * Math.PI) / 3), 0.9, 1.6 * Math.sin((i * Math.PI) / 3));
}

const world = await createWorld({ dimensions: 3 });
world.play(await world.load("fire"), { y: 0.4, scale: 1.6 });
const wisp = world.play(await world.load("magic"));
addParticles(scene, world);

let angle = 0;
engine.runRenderLoop(() => {
  const seconds = Math.min(engine.getDeltaTime() / 1000, 0.1);
  angle += seconds * (world.reducedMotion() ? 0.3 : 1.2);
  wisp.moveTo({ x: 2.2 * Math.cos(angle), y: 1 + 0.3 * Math.sin(3 * angle), z: 2.2 * Math.sin(angle) });
  world.update(seconds);
  scene.render();
});
