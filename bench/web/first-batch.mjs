// Usage: node first-batch.mjs DIST
// Plays confetti in a world of 1,000 particles. Prints the processor time, over all threads, from createWorld to the
// first batch, and the core's memory once the confetti has fallen. It is not TypeScript, so that no loader is timed.
import { pathToFileURL } from "node:url";

const { createWorld } = await import(pathToFileURL(`${process.argv[2]}/index.js`).href);

const before = process.cpuUsage();
const world = await createWorld({ capacity: 1000 });
const confetti = world.play(await world.load("confetti"));
do world.update(1 / 60);
while (world.batches().length === 0);
const { user, system } = process.cpuUsage(before);

let bytes = 0;
while (confetti.alive()) {
  world.update(1 / 60);
  bytes = world.batches()[0]?.floats.byteLength ?? bytes;
}
console.log(JSON.stringify({ ms: (user + system) / 1000, bytes }));
