// One world in three places of a scene graph: behind everything, inside a rocket, and in front.
import { createWorld } from "motefx";
import { MoteContainer } from "motefx/pixi";
import { Application, Container } from "pixi.js";
import { drawPlanet, drawRocket, loadSheet } from "./art.ts";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const app = new Application();
await app.init({ canvas, resizeTo: window, resolution: devicePixelRatio, antialias: true, background: "#0a0d1f" });
const sheet = await loadSheet();

const world = await createWorld({ layers: [{ name: "back" }, { name: "front" }] });
const coins = await world.load("coins.mote.json");
const star = { lifetime: "forever", size: [3, 9], color: ["#8fa8ff60", "#ffffff"], blend: "add" };
const stars = { ...star, bursts: [{ time: 0, count: 900 }], shape: { type: "rect", size: [2400, 2400] } };
world.play(await world.load({ version: 1, emitters: [stars] }), { layer: "back" });
const exhaust = world.play(await world.load("rocket-fire"), { apart: true });
world.play(coins, { y: -130, layer: "front" });

const rocket = new Container({ children: [new MoteContainer(world, { instance: exhaust }), drawRocket()] });
const scene = app.stage.addChild(new Container({ sortableChildren: true }));
scene.addChild(
  new MoteContainer(world, { layer: "back", zIndex: -2 }),
  drawPlanet(),
  rocket,
  new MoteContainer(world, { layer: "front", zIndex: 2, sprites: sheet.textures }),
);

canvas.addEventListener("pointerdown", (event) => {
  const { x, y } = scene.toLocal(event);
  world.play(coins, { x, y, layer: "front" });
});

let angle = 0.6;
app.ticker.add(({ deltaMS }) => {
  const { width, height } = app.screen;
  scene.position.set(width / 2, height / 2);
  scene.scale = Math.min(width / 860, height / 640);

  angle += deltaMS / (world.reducedMotion() ? 6000 : 1500);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  rocket.position.set(330 * cos, 120 * sin - 60 * cos);
  rocket.rotation = Math.atan2(-330 * sin, -120 * cos - 60 * sin);
  rocket.scale = 0.8 + 0.25 * sin;
  rocket.zIndex = Math.sign(sin);
  world.update(deltaMS / 1000);
});
