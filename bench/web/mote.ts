import { readFileSync } from "node:fs";
import type * as Core from "../../web/src/index.ts";
import { random } from "./baseline.ts";
import type { Frame } from "./contest.ts";

const { createWorld }: typeof Core = await import(new URL("../../web/dist/index.js", import.meta.url).href);

const workload = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../internal/dev/workload/${name}.mote.json`, import.meta.url), "utf8"));

function advance(world: Core.World): number {
  world.update(1 / 60);
  let drawn = 0;
  for (const batch of world.batches()) drawn += batch.length;
  return drawn;
}

export async function fountain(particles: number): Promise<Frame> {
  const world = await createWorld({ capacity: Math.ceil(particles * 1.1) });
  const definition = workload("fountain");
  definition.emitters[0].rate = particles / 2;
  world.play(await world.load(definition));
  return () => advance(world);
}

/** Returns the core's memory for each place of capacity, from the difference between two large worlds. */
export async function bytesEach(name: string): Promise<number> {
  const weigh = async (capacity: number) => {
    const world = await createWorld({ capacity });
    world.play(await world.load(workload(name)));
    world.update(0.1);
    return world.batches()[0].floats.byteLength;
  };
  return ((await weigh(3e6)) - (await weigh(1e6))) / 2e6;
}

export async function swarm(): Promise<Frame> {
  const world = await createWorld({ capacity: 1 << 16 });
  const spark = await world.load(workload("spark"));
  return () => {
    for (let i = 0; i < 100; i++) world.play(spark, { x: 1024 * random(), y: 1024 * random() });
    return advance(world);
  };
}
