// The shaders and effects of ../shaders, in a three.js scene whose lamp circles the smoke.
import { createWorld } from "motefx";
import { MoteObject } from "motefx/three";
import * as THREE from "three";
import { haze, litSmoke } from "../shaders/shaders.ts";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.toneMapping = THREE.ACESFilmicToneMapping;
const camera = new THREE.PerspectiveCamera(45, 1, 0.1, 60);
camera.position.set(0, 1.7, 5.5);

const scene = new THREE.Scene();
scene.background = new THREE.Color("#141828");
const stone = new THREE.MeshStandardMaterial({ color: "#a8a8b8" });
scene.add(new THREE.Mesh(new THREE.PlaneGeometry(40, 40).rotateX(-Math.PI / 2), stone));
const post = new THREE.BoxGeometry(0.1, 8, 0.1);
for (let x = -6; x <= 6; x += 0.25) scene.add(new THREE.Mesh(post, stone).translateX(x).translateZ(-2));
const lamp = new THREE.PointLight("#ffd9a0", 5);
lamp.add(new THREE.Mesh(new THREE.SphereGeometry(0.06), new THREE.MeshBasicMaterial({ toneMapped: false })));
scene.add(lamp, new THREE.HemisphereLight("#8090c0", "#302820", 1));

// The haze is in a later layer, so that the fire is behind it.
const world = await createWorld({ dimensions: 3, layers: [{ name: "default" }, { name: "air" }] });
world.play(await world.load("fire"), { x: -1.3, y: 0.2 });
world.play(await world.load("../shaders/heat.mote.json"), { x: -1.3, y: 0.8, layer: "air" });
world.play(await world.load("../shaders/smoke.mote.json"), { x: 1.3, y: 0.2 });
const mote = new MoteObject(world, { shaders: { haze, litSmoke } });
scene.add(mote);

function resize(): void {
  renderer.setDrawingBufferSize(innerWidth, innerHeight, devicePixelRatio);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
  haze.uniforms.uPixels = canvas.height / 22;
}
addEventListener("resize", resize);
resize();

litSmoke.uniforms.uReach = 1.7;
let last: number | undefined;
renderer.setAnimationLoop((now) => {
  world.update((now - (last ?? now)) / 1000);
  last = now;
  lamp.position.set(1.3 + 1.3 * Math.cos(now / 1500), 1.9, 1.3 * Math.sin(now / 1500));
  lamp.position.toArray(litSmoke.uniforms.uLamp);
  mote.update(renderer, camera);
  renderer.render(scene, camera);
});
