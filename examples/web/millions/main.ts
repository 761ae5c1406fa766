// Up to ten million particles, which never leave the GPU. The script's work is the same for any number.
import { GPUWorld, type Instance } from "motefx/gpu/webgl";
// The examples' server compiles this, as the Vite plug-in would. So does `mote compile`.
import flow from "./flow.mote.json?gpu";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const slider = document.querySelector("input") as HTMLInputElement;
const label = document.querySelector("span") as HTMLSpanElement;
const output = document.querySelector("output") as HTMLOutputElement;
const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false }) as WebGL2RenderingContext;
if (!gl) output.value = "This browser has no WebGL 2.";

const world = new GPUWorld(gl, { restoreState: false });
const camera = { width: 0, height: 0, zoom: 1 };
let dust: Instance | undefined;

function resize(): void {
  camera.width = canvas.width = innerWidth * devicePixelRatio;
  camera.height = canvas.height = innerHeight * devicePixelRatio;
  camera.zoom = Math.min(camera.width, camera.height) / 760;
}
addEventListener("resize", resize);
resize();

function setCount(): void {
  const count = Number((10 ** slider.valueAsNumber).toPrecision(2));
  const density = count / 10_000;
  label.textContent = `${count.toLocaleString()} particles`;
  if (!dust?.alive()) {
    dust = world.play(flow);
    dust.finished.catch((error) => {
      label.textContent = error.message;
    });
  }
  dust.setParameter("density", density);
  // More particles are smaller and fainter, or their light would add up to white. None is under a pixel wide.
  const size = Math.max(density ** -0.22, 0.4 / camera.zoom);
  dust.setParameter("size", size);
  dust.setOpacity(density ** -0.8 / size ** 2);
}
slider.addEventListener("input", setCount);
addEventListener("resize", setCount);
setCount();

const sums = { frames: 0, frameTime: 0, scriptTime: 0 };
let last: number | undefined;
requestAnimationFrame(function frame(now) {
  const elapsed = now - (last ?? now);
  const began = performance.now();
  last = now;
  // A GPU that falls behind plays slowly. More steps in each frame would only put it further behind.
  world.update(Math.min(elapsed / 1000, 1 / 60));
  gl.viewport(0, 0, canvas.width, canvas.height);
  gl.clearColor(0.02, 0.02, 0.06, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  world.draw(camera);

  sums.frames++;
  sums.frameTime += elapsed;
  sums.scriptTime += performance.now() - began;
  if (sums.frameTime > 500) {
    const mean = (sum: number): string => (sum / sums.frames).toFixed(1);
    output.value = `${mean(sums.frameTime)} ms a frame, of which ${mean(sums.scriptTime)} ms is script`;
    sums.frames = sums.frameTime = sums.scriptTime = 0;
  }
  requestAnimationFrame(frame);
});
