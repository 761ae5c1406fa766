// Two layers of particles, drawn between the page's own shapes.
import { createWorld } from "motefx";
import { CanvasRenderer } from "motefx/canvas";
import { drawHills, drawLogs, drawSky } from "./scenery.ts";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const context = canvas.getContext("2d") as CanvasRenderingContext2D;
const renderer = new CanvasRenderer(context);

// The origin is the campfire, and the view is 720 units high.
const world = await createWorld({ layers: [{ name: "sky" }, { name: "camp" }] });
const firework = await world.load("firework");
world.play(await world.load("fire"), { layer: "camp" }).seek(2);
world.play(firework, { x: 300, y: -110, layer: "sky" });

function resize(): void {
  canvas.width = innerWidth * devicePixelRatio;
  canvas.height = innerHeight * devicePixelRatio;
  const scale = canvas.height / 720;
  context.setTransform(scale, 0, 0, scale, canvas.width / 2, 620 * scale);
}
addEventListener("resize", resize);
resize();

canvas.addEventListener("pointerdown", (event) => {
  const pixel = { x: event.x * devicePixelRatio, y: event.y * devicePixelRatio };
  const { x } = context.getTransform().inverse().transformPoint(pixel);
  world.play(firework, { x, y: -110, layer: "sky" });
});

const camera = {};
let last: number | undefined;
requestAnimationFrame(function frame(now) {
  world.update((now - (last ?? now)) / 1000);
  last = now;
  const reach = (360 * canvas.width) / canvas.height;
  drawSky(context, reach);
  renderer.draw(world.select(camera, { layer: "sky" }));
  drawHills(context, reach);
  renderer.draw(world.select(camera, { layer: "camp" }));
  drawLogs(context);
  requestAnimationFrame(frame);
});
