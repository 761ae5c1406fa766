// The workloads of internal/dev/workload, for any build of the web package.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type * as Core from "../../web/src/index.ts";
import type { Frame } from "./contest.ts";

export type Engine = typeof Core;

/** Imports the package that was built into a folder. */
export const load = (dist: string): Promise<Engine> => import(pathToFileURL(`${dist}/index.js`).href);

export interface Workload {
  /** About how many are alive. */
  particles: number;
  capacity: number;
  /** So many instances are kept playing, and so many more start in each frame. Each takes the next effect of its list. */
  keep?: number;
  kept?: object[];
  start?: number;
  started?: object[];
  /** The size of the rectangle that instances are scattered over. */
  area?: [number, number];
  /** The range of the kept instances' scales. */
  scale?: [number, number];
  /** The frames over which the kept instances start. */
  stagger?: number;
  /** The kept instances move and turn in every frame. */
  moving?: boolean;
  camera?: Core.Camera;
}

const definition = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../internal/dev/workload/${name}.mote.json`, import.meta.url), "utf8"));

/** One instance of fountain or rich, with some fields of its first emitter changed. */
export function steady(name: string, particles: number, fields: object = {}): Workload {
  const effect = definition(name);
  Object.assign(effect.emitters[0], { rate: (effect.emitters[0].rate * particles) / 100_000 }, fields);
  return { particles, capacity: Math.ceil(particles * 1.05) + 100, keep: 1, kept: [effect] };
}

const presets = (names: string) => names.split(" ").map((name) => definition(`game/${name}`));

export const workloads: Record<string, Workload> = {
  game: {
    particles: 28_000,
    capacity: 60_000,
    keep: 160,
    kept: presets("fire smoke magic missile portal rocket-fire sparkle"),
    start: 4,
    started: presets("explosion hit-spark dust"),
    area: [1920, 1080],
    scale: [0.6, 1.4],
    stagger: 180,
    moving: true,
    camera: { x: 960, y: 540, width: 1920, height: 1080 },
  },
  "fountain-2k": steady("fountain", 2_000),
  "fountain-100k": steady("fountain", 100_000),
  "fountain-1m": steady("fountain", 1_000_000),
  limit: steady("fountain", 100_000, { maxSpeed: 900 }),
  noise: steady("fountain", 100_000, { noise: { strength: 200, scale: 80 } }),
  scaled: { ...steady("fountain", 100_000), scale: [1.25, 1.25] },
  floor: steady("fountain", 100_000, { colliders: definition("rich").emitters[0].colliders }),
  rich: steady("rich", 100_000),
  swarm: { particles: 50_000, capacity: 55_000, start: 100, started: [definition("spark")], area: [1024, 1024] },
};

/** Starts a workload in a new world. Its frames count the particles in the batches, or in the world if a camera culls. */
export async function play(engine: Engine, workload: Workload): Promise<Frame> {
  const { keep = 0, start = 0, area = [0, 0], scale = [1, 1], stagger = 0, moving, camera } = workload;
  const world = await engine.createWorld({ capacity: workload.capacity });
  const loadAll = (effects: object[] = []) =>
    Promise.all(effects.map((effect) => world.load(effect as Core.EffectDefinition)));
  const [kept, started] = [await loadAll(workload.kept), await loadAll(workload.started)];

  // The multiples of these two numbers cover a square evenly, and are the same for every engine.
  let places = 0;
  const somewhere = () => {
    places++;
    return { x: area[0] * ((places * 0.7548776662) % 1), y: area[1] * ((places * 0.569840291) % 1) };
  };
  const keepers = Array.from({ length: keep }, (_, i) => {
    const share = i / Math.max(keep - 1, 1);
    const options = { ...somewhere(), scale: scale[0] + (scale[1] - scale[0]) * share };
    return { options, first: Math.floor(share * stagger), instance: undefined as Core.Instance | undefined };
  });

  const to = { x: 0, y: 0 };
  let [frames, starts] = [0, 0];
  return () => {
    for (let i = 0; i < start; i++) world.play(started[starts++ % started.length], somewhere());
    for (let i = 0; i < keep && frames >= keepers[i].first; i++) {
      const keeper = keepers[i];
      if (!keeper.instance?.alive()) keeper.instance = world.play(kept[i % kept.length], keeper.options);
      if (!moving) continue;
      const angle = i + frames / 60;
      to.x = keeper.options.x + 60 * Math.cos(angle);
      to.y = keeper.options.y + 60 * Math.sin(angle);
      keeper.instance.moveTo(to);
      keeper.instance.setRotation((angle * 180) / Math.PI);
    }
    frames++;
    world.update(1 / 60);
    let drawn = 0;
    for (const batch of world.batches(camera)) drawn += batch.length;
    return camera ? world.stats().active : drawn;
  };
}

/** Returns the core's memory for each place of capacity, from the difference between two large, full worlds. */
export async function bytesEach(engine: Engine, { kept = [], started = [] }: Workload): Promise<number> {
  const weigh = async (capacity: number) => {
    const world = await engine.createWorld({ capacity });
    for (const effect of [...kept, ...started])
      world.play(await world.load(effect as Core.EffectDefinition)).burst(capacity);
    world.update(0.1);
    const bytes = world.batches()[0].floats.byteLength;
    world.dispose();
    return bytes;
  };
  return ((await weigh(3e6)) - (await weigh(1e6))) / 2e6;
}
