// Prints the web's rows as JSON, for `go run ./bench --from`. Name rows to run only those.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import * as baseline from "./baseline.ts";
import { contest, type Frame, plainCopy, type Result } from "./contest.ts";
import * as mote from "./mote.ts";

function against(reference: Frame, engine: Frame, particles: number, bytes: number): Result {
  const contestants = { baseline: reference, mote: engine, "plain copy": plainCopy(particles, bytes) };
  return { entries: contest(contestants, particles).map((e) => (e.name === "mote" ? { ...e, bytes } : e)) };
}

async function fountain(n: number): Promise<Result> {
  return against(baseline.fountain(n), await mote.fountain(n), n, await mote.bytesEach("fountain"));
}

async function swarm(): Promise<Result> {
  return against(baseline.swarm(), await mote.swarm(), 50_000, await mote.bytesEach("spark"));
}

async function peers(n: number): Promise<Result> {
  const contestants = {
    mote: await mote.fountain(n),
    "three.quarks": (await import("./quarks.ts")).fountain(n),
    "@pixi/particle-emitter": (await import("./pixi.ts")).fountain(n),
    "Babylon.js": (await import("./babylon.ts")).fountain(n),
  };
  return { cost: true, entries: contest(contestants, n, true) };
}

async function canvas(n: number): Promise<Result> {
  const { launch } = await import("../../web/test/browser.ts");
  const session = await launch(["--js-flags=--expose-gc", "--enable-precise-memory-info"]);
  try {
    const page = await session.open();
    return await page.evaluate(`import("/bench/web/canvas.ts").then(({ measure }) => measure(${n}))`);
  } finally {
    await session.close();
  }
}

const rows: Record<string, () => Promise<Result>> = {
  "fountain-2k": () => fountain(2_000),
  "fountain-100k": () => fountain(100_000),
  "fountain-1m": () => fountain(1_000_000),
  swarm,
  "canvas-2k": () => canvas(2_000),
  "peers-2k": () => peers(2_000),
  "peers-100k": () => peers(100_000),
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { row: { type: "string" } } });

if (values.row) {
  if (!(values.row in rows)) throw new Error(`there is no row ${values.row}: try ${Object.keys(rows).join(", ")}`);
  console.log(JSON.stringify({ name: values.row, ...(await rows[values.row]()) }));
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
