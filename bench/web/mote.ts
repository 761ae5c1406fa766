import { readFileSync } from "node:fs";
import type * as Core from "../../web/src/index.ts";
import { random } from "./baseline.ts";
import type { Frame } from "./contest.ts";

const { createWorld }: typeof Core = await import(new URL("../../web/dist/index.js", import.meta.url).href);

const workload = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../internal/workload/${name}.mote.json`, import.meta.url), "utf8"));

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

export async function swarm(): Promise<Frame> {
  const world = await createWorld({ capacity: 1 << 16 });
  const spark = await world.load(workload("spark"));
  return () => {
    for (let i = 0; i < 100; i++) world.play(spark, { x: 1024 * random(), y: 1024 * random() });
    return advance(world);
  };
}
