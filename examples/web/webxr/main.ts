// A yard to shoot and throw things in, with a headset or a mouse.
import { createWorld } from "motefx";
import { MoteObject } from "motefx/three";
import * as THREE from "three";
import { VRButton } from "three/addons/webxr/VRButton.js";
import { startGame } from "./game.ts";
import { useController, useMouse } from "./input.ts";
import { buildYard } from "./yard.ts";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.xr.enabled = true;
const camera = new THREE.PerspectiveCamera(55, 1, 0.05, 40);
const yard = buildYard();

export const world = await createWorld({ dimensions: 3, policy: "replace" });
const game = await startGame(world, yard);
const lit = { material: new THREE.MeshLambertMaterial() };
const mote = new MoteObject(world, { meshes: { cube: lit, shard: lit } });
yard.scene.add(mote);
renderer.compile(yard.scene, camera); // now, and not at the first shot

const hands = [0, 1].map((i) => renderer.xr.getController(i));
yard.scene.add(...hands);
const trackers = hands.map((hand) => useController(hand, game));
useMouse(canvas, camera, game);
document.body.append(VRButton.createButton(renderer));

function resize(): void {
  if (renderer.xr.isPresenting) return;
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
function standUp(): void {
  camera.position.set(0, 1.6, 0.6);
  camera.rotation.set(-0.1, 0, 0);
  resize();
}
addEventListener("resize", resize);
renderer.xr.addEventListener("sessionend", standUp);
standUp();

// The loop runs once a frame, and render draws both eyes.
const timer = new THREE.Timer();
renderer.setAnimationLoop((now) => {
  const seconds = THREE.MathUtils.clamp(timer.update(now).getDelta(), 0, 0.1);
  for (const track of trackers) track(seconds);
  game.update(seconds);
  world.update(seconds);
  mote.update(renderer, camera);
  renderer.render(yard.scene, camera);
});
