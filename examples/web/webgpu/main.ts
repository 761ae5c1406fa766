// The shrine of the three.js example, with WebGPURenderer: soft edges and bloom. Without WebGPU, it uses WebGL 2.
import { createWorld } from "motefx";
import { MoteObject } from "motefx/three/webgpu";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { bloom } from "three/addons/tsl/display/BloomNode.js";
import { pass } from "three/tsl";
import * as THREE from "three/webgpu";
import { buildShrine, drawRunes } from "../three/shrine.ts";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const renderer = await new THREE.WebGPURenderer({ canvas, antialias: true }).init();
renderer.toneMapping = THREE.ACESFilmicToneMapping;
renderer.shadowMap.enabled = true;
document.querySelector("output")?.append("isWebGPUBackend" in renderer.backend ? "WebGPU" : "WebGL 2");

const scene = buildShrine();
scene.fog = new THREE.FogExp2("#2a3050", 0.075);
scene.background = scene.fog.color;
const camera = new THREE.PerspectiveCamera(45, 1, 0.1, 60);
camera.position.set(1.5, 2.1, 5);
const controls = new OrbitControls(camera, canvas);
Object.assign(controls, { maxPolarAngle: 1.55, minDistance: 2, maxDistance: 14, enablePan: false });
controls.target.set(0, 1.1, 0);

const world = await createWorld({ dimensions: 3 });
world.play(await world.load("../three/shrine.mote.json"));
const mote = new MoteObject(world, {
  sprites: { runes: drawRunes() },
  meshes: { shard: { material: new THREE.MeshStandardMaterial({ roughness: 0.3, emissive: "#0c2c58" }) } },
});
mote.castShadow = true;
scene.add(mote);

const color = pass(scene, camera).getTextureNode();
const glow = bloom(color, 0.35, 0.5, 1);
const pipeline = new THREE.RenderPipeline(renderer, color.add(glow));

function resize(): void {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", resize);
resize();

const isOn = (name: string): boolean => document.querySelector(`[name=${name}]:checked`) !== null;
const timer = new THREE.Timer();

renderer.setAnimationLoop((now) => {
  glow.strength.value = isOn("bloom") ? 0.35 : 0;
  mote.softness = isOn("soft") ? 0.5 : 0;
  controls.update();
  world.update(timer.update(now).getDelta());
  mote.update(renderer, camera);
  pipeline.render();
});
