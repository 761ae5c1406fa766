// Runs in a page: a campfire updated and drawn on Canvas 2D, by mote and by a pooled loop of arc calls.
import { createWorld } from "motefx";
import { CanvasRenderer } from "motefx/canvas";
import { random } from "./baseline.ts";
import { contest, type Frame, type Result } from "./contest.ts";

const [width, height] = [800, 600];
const dt = 1 / 60;
const meanLife = 0.75;

const campfire = (particles: number) => ({
  version: 1,
  emitters: [
    // biome-ignore format: a topic to a line
    {
      rate: particles / meanLife, shape: { type: "circle", radius: 10 },
      direction: -90, spread: 25, speed: [120, 240], lifetime: [0.5, 1], drag: 0.5,
      size: [16, 32], sizeOverLife: [[0, 0.6], [0.2, 1], [1, 0]],
      colorOverLife: [[0, "#fff2b0"], [0.4, "#ff7a1a"], [1, "#80100000"]],
      sprite: "fire", blend: "add",
    },
  ],
});

function newContext(): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

type Scene = (context: CanvasRenderingContext2D) => Frame;

async function mote(particles: number): Promise<Scene> {
  const world = await createWorld({ reducedMotion: false });
  const fire = world.play(await world.load(campfire(particles)), { x: width / 2, y: 400 });
  return (context) => {
    const renderer = new CanvasRenderer(context);
    return () => {
      world.update(dt);
      context.clearRect(0, 0, width, height);
      renderer.draw(world.batches());
      return fire.active();
    };
  };
}

function arcs(particles: number): Scene {
  const styles = Array.from({ length: 64 }, (_, i) => {
    const t = (i + 0.5) / 64;
    const [early, late] = [Math.min(t / 0.4, 1), Math.max((t - 0.4) / 0.6, 0)];
    return `rgba(${255 - 127 * late}, ${242 - 120 * early - 106 * late}, ${176 - 150 * early - 26 * late}, ${1 - late})`;
  });
  const pool = Array.from({ length: 2 * particles }, () => ({ x: 0, y: 0, vx: 0, vy: 0, t: 0, pace: 0, radius: 0 }));
  const keep = Math.exp(-0.5 * dt);
  let [live, due] = [0, 0];
  return (context) => () => {
    for (due += (particles / meanLife) * dt; due >= 1; due--) {
      const p = pool[live++];
      const [place, distance] = [2 * Math.PI * random(), 10 * Math.sqrt(random())];
      const [aim, speed] = [((25 * (random() - 0.5) - 90) * Math.PI) / 180, 120 + 120 * random()];
      p.x = width / 2 + distance * Math.cos(place);
      p.y = 400 + distance * Math.sin(place);
      p.vx = speed * Math.cos(aim);
      p.vy = speed * Math.sin(aim);
      p.t = 0;
      p.pace = dt / (0.5 + 0.5 * random());
      p.radius = 8 + 8 * random();
    }
    context.clearRect(0, 0, width, height);
    context.globalCompositeOperation = "lighter";
    for (let i = live - 1; i >= 0; i--) {
      const p = pool[i];
      p.t += p.pace;
      if (p.t >= 1) {
        pool[i] = pool[--live];
        pool[live] = p;
        continue;
      }
      p.vx *= keep;
      p.vy *= keep;
      p.x += p.vx * dt;
      p.y += p.vy * dt;
      context.fillStyle = styles[(p.t * styles.length) | 0];
      context.beginPath();
      context.arc(p.x, p.y, p.radius * (p.t < 0.2 ? 0.6 + 2 * p.t : (1 - p.t) / 0.8), 0, 2 * Math.PI);
      context.fill();
    }
    return live;
  };
}

/** A canvas only records calls until its pixels are wanted, so each timed frame reads one. */
function painted(scene: Scene): Frame {
  const context = newContext();
  const frame = scene(context);
  return () => {
    const live = frame();
    context.getImageData(0, 0, 1, 1);
    return live;
  };
}

/** Plays a minute, and says what the JavaScript heap did. It shrinks only in a collection. */
function garbage(frame: Frame): string {
  const page = globalThis as unknown as { gc(): void; performance: { memory: { usedJSHeapSize: number } } };
  for (let i = 0; i < 600; i++) frame();
  page.gc();
  let [last, grown, collections] = [page.performance.memory.usedJSHeapSize, 0, 0];
  for (let second = 0; second < 60; second++) {
    for (let i = 0; i < 60; i++) frame();
    const used = page.performance.memory.usedJSHeapSize;
    if (used < last) collections++;
    else grown += used - last;
    last = used;
  }
  return `In a minute on Canvas 2D the JavaScript heap grew by ${Math.round(grown / 1000)} kB, and was collected in ${collections} of the 60 seconds.`;
}

export async function measure(particles: number): Promise<Result> {
  const scene = await mote(particles);
  const entries = contest({ "arc calls": painted(arcs(particles)), mote: painted(scene) }, particles);
  return { entries, note: garbage(scene(newContext())) };
}
