// An effect in a three.js scene: with bloom, fog, soft edges, and the page's own texture and debris.
import { createWorld } from "motefx";
import { MoteObject } from "motefx/three";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import { UnrealBloomPass } from "three/addons/postprocessing/UnrealBloomPass.js";
import { buildShrine, drawRunes } from "./shrine.ts";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const renderer = new THREE.WebGLRenderer({ canvas });
renderer.toneMapping = THREE.ACESFilmicToneMapping;
renderer.shadowMap.enabled = true;

const fog = new THREE.FogExp2("#2a3050", 0.075);
const scene = buildShrine();
scene.background = fog.color;
const camera = new THREE.PerspectiveCamera(45, 1, 0.1, 60);
camera.position.set(1.5, 2.1, 5);
const controls = new OrbitControls(camera, canvas);
Object.assign(controls, { maxPolarAngle: 1.55, minDistance: 2, maxDistance: 14, enablePan: false });
controls.target.set(0, 1.1, 0);

const world = await createWorld({ dimensions: 3 });
world.play(await world.load("shrine.mote.json"));
const mote = new MoteObject(world, {
  sprites: { runes: drawRunes() },
  meshes: {
    shard: {
      geometry: new THREE.OctahedronGeometry(0.5).scale(0.5, 1, 0.5),
      material: new THREE.MeshStandardMaterial({ roughness: 0.3, emissive: "#0c2c58", flatShading: true }),
    },
  },
});
mote.castShadow = true;
scene.add(mote);

// Half floats carry brightness above 1 to the bloom, and the depth texture gives the mist its soft edges.
const depthTexture = new THREE.DepthTexture(1, 1);
const target = new THREE.WebGLRenderTarget(1, 1, { type: THREE.HalfFloatType, samples: 4, depthTexture });
const composer = new EffectComposer(renderer, target);
const bloom = new UnrealBloomPass(new THREE.Vector2(1, 1), 0.35, 0.5, 1);
for (const pass of [new RenderPass(scene, camera), bloom, new OutputPass()]) composer.addPass(pass);

function resize(): void {
  for (const surface of [renderer, composer]) {
    surface.setPixelRatio(Math.min(devicePixelRatio, 2));
    surface.setSize(innerWidth, innerHeight);
  }
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", resize);
resize();

const isOn = (name: string): boolean => document.querySelector(`[name=${name}]:checked`) !== null;
const timer = new THREE.Timer();

renderer.setAnimationLoop((now) => {
  bloom.enabled = isOn("bloom");
  mote.softness = isOn("soft") ? 0.5 : 0;
  scene.fog = isOn("fog") ? fog : null;
  controls.update();
  world.update(timer.update(now).getDelta());
  mote.update(renderer, camera);
  composer.render();
});
