// Heat haze and lit smoke, each with a shader of the game's own.
import { createWorld } from "motefx";
import { WebGLRenderer } from "motefx/webgl";
import { haze, litSmoke } from "./shaders.ts";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const gl = canvas.getContext("webgl2", { alpha: false, antialias: false }) as WebGL2RenderingContext;
const renderer = new WebGLRenderer(gl, { shaders: { haze, litSmoke } });

// The haze is in a later layer, so that the fire is behind it.
const world = await createWorld({ layers: [{ name: "default" }, { name: "air" }] });
world.play(await world.load("fire"), { x: -150, y: 150, scale: 1.3 });
world.play(await world.load("heat.mote.json"), { x: -150, y: 70, layer: "air" });
world.play(await world.load("smoke.mote.json"), { x: 150, y: 160 });
const bulb = {
  bursts: [{ time: 0, count: 1 }],
  lifetime: "forever",
  size: 50,
  color: "#ffd9a0",
  brightness: 3,
} as const;
const lamp = world.play(await world.load({ version: 1, emitters: [{ ...bulb, space: "local", blend: "add" }] }));

const camera = { width: 0, height: 0, zoom: 1 };
function resize(): void {
  camera.width = canvas.width = innerWidth * devicePixelRatio;
  camera.height = canvas.height = innerHeight * devicePixelRatio;
  camera.zoom = Math.min(camera.width / 640, camera.height / 440);
  haze.uniforms.uPixels = 24 * camera.zoom;
}
addEventListener("resize", resize);
resize();

function moveLamp({ x, y }: { x: number; y: number }): void {
  lamp.moveTo({ x, y });
  litSmoke.uniforms.uLamp = [x, y, 0];
}
litSmoke.uniforms.uReach = 170;
moveLamp({ x: 20, y: -40 });
addEventListener("pointermove", ({ x, y }) => {
  moveLamp(world.toWorld(camera, { x: x * devicePixelRatio, y: y * devicePixelRatio }));
});

/** Draws a wall of tiles, whose straight joints show the haze. */
function drawWall(): void {
  const pitch = Math.ceil(24 * camera.zoom);
  const joint = Math.ceil(2 * camera.zoom);
  gl.clearColor(0.07, 0.08, 0.12, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.clearColor(0.22, 0.23, 0.3, 1);
  gl.enable(gl.SCISSOR_TEST);
  for (let at = 0; at < Math.max(canvas.width, canvas.height); at += pitch) {
    gl.scissor(at, 0, joint, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.scissor(0, at, canvas.width, joint);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }
  gl.disable(gl.SCISSOR_TEST);
}

let last: number | undefined;
requestAnimationFrame(function frame(now) {
  world.update((now - (last ?? now)) / 1000);
  last = now;
  gl.viewport(0, 0, canvas.width, canvas.height);
  drawWall();
  renderer.draw(world.batches(camera));
  requestAnimationFrame(frame);
});
