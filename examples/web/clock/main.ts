// Tells the time in drifting numerals. It only says where the digits are: the Go example's effect does the rest.
import { createWorld } from "motefx";
import { CanvasRenderer } from "motefx/canvas";
import { face } from "./face.ts";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
const renderer = new CanvasRenderer(context, { snap: true });

// The light mode has a quarter of the numerals, at 20 frames a second. Phones start in it.
const toggle = document.querySelector("input") as HTMLInputElement;
const asked = new URLSearchParams(location.search).get("light");
toggle.checked = asked ? asked === "true" : matchMedia("(pointer: coarse)").matches;
toggle.addEventListener("change", () => location.replace(`?light=${toggle.checked}`));
const { detail, rate } = toggle.checked ? { detail: 1, rate: 20 } : { detail: 2, rate: 60 };

const world = await createWorld({ capacity: 1300 * detail ** 2, stepRate: rate });
const effect = await world.load("../../clock/clock.mote.json");

const camera = { width: 0, height: 0, zoom: 1 };
function resize(): void {
  camera.width = canvas.width = innerWidth * devicePixelRatio;
  camera.height = canvas.height = innerHeight * devicePixelRatio;
  // The field is 1280 by 720. It covers the window, unless that would cut off the face.
  camera.zoom = Math.min(Math.max(camera.width / 1280, camera.height / 720), camera.width / 820);
}
addEventListener("resize", resize);
resize();

const numerals = world.play(effect);
numerals.setParameter("crowd", detail ** 2 / 4);
numerals.setParameter("size", 2 / detail);
numerals.seek(20); // start with a full screen

let [last, shown] = [0, -1];
requestAnimationFrame(function frame(now) {
  requestAnimationFrame(frame);
  if (now - last < 1000 / rate - 4) return;
  const time = new Date();
  if (time.getSeconds() !== shown) numerals.setTargets(face(time, detail));
  world.update(last && (now - last) / 1000);
  [last, shown] = [now, time.getSeconds()];
  context.fillStyle = "#020610";
  context.fillRect(0, 0, canvas.width, canvas.height);
  renderer.draw(world.batches(camera));
});
