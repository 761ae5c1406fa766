// Prints the web's rows as JSON, for `go run ./bench --from`. Name rows to run only those.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import * as baseline from "./baseline.ts";
import { contest, type Frame } from "./contest.ts";
import * as mote from "./mote.ts";

type Row = [particles: number, enter: (particles: number) => Promise<Record<string, Frame>>];

const fountain: Row[1] = async (n) => ({ baseline: baseline.fountain(n), mote: await mote.fountain(n) });

const peers: Row[1] = async (n) => ({
  mote: await mote.fountain(n),
  "three.quarks": (await import("./quarks.ts")).fountain(n),
  "@pixi/particle-emitter": (await import("./pixi.ts")).fountain(n),
  "Babylon.js": (await import("./babylon.ts")).fountain(n),
});

const rows: Record<string, Row> = {
  "fountain-2k": [2_000, fountain],
  "fountain-100k": [100_000, fountain],
  "fountain-1m": [1_000_000, fountain],
  swarm: [50_000, async () => ({ baseline: baseline.swarm(), mote: await mote.swarm() })],
  "peers-2k": [2_000, peers],
  "peers-100k": [100_000, peers],
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { row: { type: "string" } } });

if (values.row) {
  if (!(values.row in rows)) throw new Error(`there is no row ${values.row}: try ${Object.keys(rows).join(", ")}`);
  const [particles, enter] = rows[values.row];
  const cost = enter === peers;
  console.log(JSON.stringify({ name: values.row, cost, entries: contest(await enter(particles), particles, cost) }));
} else {
  // Each row has a process of its own, so that the JIT specialises each loop as it would in a game.
  const measured = (positionals.length > 0 ? positionals : Object.keys(rows)).map((name) => {
    console.error("timing", name);
    const args = [...process.execArgv, process.argv[1], "--row", name];
    const output = execFileSync(process.execPath, args, { encoding: "utf8" });
    return JSON.parse(output.slice(output.indexOf('{"name"'))); // peers print banners
  });
  const machine = `${cpus()[0].model}, in Node ${process.versions.node}`;
  console.log(JSON.stringify({ section: "web", machine, rows: measured }));
}
