// 100,000 particles in one draw call, with a force that follows the pointer.
import { createWorld } from "motefx";
import { WebGLRenderer } from "motefx/webgl";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const output = document.querySelector("output") as HTMLOutputElement;
const gl = canvas.getContext("webgl2", { alpha: false, antialias: false }) as WebGL2RenderingContext;
const renderer = new WebGLRenderer(gl);

const world = await createWorld({ capacity: 110_000 });
const galaxy = world.play(await world.load("galaxy.mote.json"));

let angle = 0;
function advance(seconds: number): void {
  angle += 27 * seconds;
  galaxy.setRotation(angle);
  world.update(seconds);
}
// Seeking would not turn it, so the arms are wound by playing.
for (let i = 0; i < 18 * 20; i++) advance(1 / 20);

const camera = { width: 0, height: 0, zoom: 1 };
function resize(): void {
  camera.width = canvas.width = innerWidth * devicePixelRatio;
  camera.height = canvas.height = innerHeight * devicePixelRatio;
  camera.zoom = Math.min(camera.width, camera.height) / 680;
}
addEventListener("resize", resize);
resize();

function pull(event: PointerEvent): void {
  const position = world.toWorld(camera, { x: event.x * devicePixelRatio, y: event.y * devicePixelRatio });
  if (event.buttons) world.setForce("pointer", { type: "attractor", position, strength: 400, radius: 60 });
  else world.removeForce("pointer");
}
for (const type of ["pointerdown", "pointermove", "pointerup"] as const) addEventListener(type, pull);

setInterval(() => {
  output.value = `${galaxy.active().toLocaleString()} particles`;
}, 500);

let last: number | undefined;
requestAnimationFrame(function frame(now) {
  advance(Math.min((now - (last ?? now)) / 1000, 0.1));
  last = now;
  gl.viewport(0, 0, canvas.width, canvas.height);
  gl.clearColor(0.02, 0.02, 0.06, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  renderer.draw(world.batches(camera));
  requestAnimationFrame(frame);
});
